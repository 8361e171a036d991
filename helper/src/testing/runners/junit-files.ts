import { existsSync, readdirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { pythonPlace, startOf, title, type Found } from './found.ts';

/** Runners copy colour codes into their reports, though XML allows no control character. */
const FORBIDDEN =
  // oxlint-disable-next-line no-control-regex
  /(?:\x1b|&#(?:27|x1b);)\[[\d;]{0,40}m|[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|&#(?:x0{0,3}1?[\da-f]|[12]?\d|3[01]);/gi;
const LINE_END = /^&#(?:10|x0*a);$/i;
const PATH = /[/\\]|\.(?:[cm]?[jt]sx?|py|rb|php)$/;

const elementsOf = ({ children }: XmlElement): XmlElement[] => children.filter((child) => child instanceof XmlElement);

function outcomeOf(test: XmlElement, isPytest: boolean): Pick<Found, 'result' | 'message'> {
  const child = (name: string): XmlElement | undefined => elementsOf(test).find((each) => each.name === name);
  const fault = child('failure') ?? child('error');
  if (child('skipped') && (!fault || child('skipped')?.attributes.type === 'todo')) return { result: 'skipped' };
  if (!fault)
    return { result: /^(?:skipped|disabled|notrun)$/.test(test.attributes.status ?? '') ? 'skipped' : 'passed' };
  // Java's runners say `error` for any exception that is no assertion. The trace tells whether the test's body threw it.
  const method = /^\w+/.exec(test.attributes.name ?? '')?.[0];
  // Playwright and PHPUnit, whose tests are named by their files, say it for all that a test's own body throws.
  const isByFile = PATH.test(test.attributes.file ?? test.attributes.classname ?? '');
  const isInBody = !isPytest && (isByFile || (method !== undefined && fault.text.includes(`.${method}(`)));
  const said = fault.attributes.message;
  const message =
    said === 'collection failure'
      ? (/^E +\w.*/m.exec(fault.text)?.[0] ?? said)
      : said || fault.text || (fault.attributes.type ?? '');
  return { result: fault.name === 'failure' || isInBody ? 'failed' : 'error', message: startOf(message) };
}

function placeOf({ attributes }: XmlElement, suites: string[], isPytest: boolean): Omit<Found, 'result'> {
  const { name = '', classname = '', file } = attributes;
  if (isPytest) {
    const { classes, guesses } = pythonPlace(classname || name);
    return { name: title([...classes, name]), guesses };
  }
  if (PATH.test(classname)) return { name, file: file ?? classname };
  // Node's reporter gives every test the class `test`, and nests its suites.
  if (classname === 'test' || classname === '') return { name: title([...suites, name]), file };
  const path = classname.replace(/\$.*/, '').replaceAll('.', '/');
  const simple = /^[\w.$]+$/.test(classname) ? classname.slice(classname.lastIndexOf('.') + 1).split('$') : [classname];
  return {
    name: name.startsWith(`${classname.trim()} `) || name === classname ? name : title([...simple, name]),
    file,
    guesses: [`${path}.java`, `${path}.kt`],
  };
}

function casesIn(element: XmlElement, suites: string[], isPytest: boolean): Found[] {
  if (element.name === 'testcase') return [{ ...placeOf(element, suites, isPytest), ...outcomeOf(element, isPytest) }];
  const name = element.name === 'testsuite' ? (element.attributes.name ?? '') : '';
  const inner = PATH.test(name) ? suites : [...suites, name];
  return elementsOf(element).flatMap((child) => casesIn(child, inner, isPytest || name === 'pytest'));
}

/**
 * Reads the cases themselves, since the totals on suites are optional and sometimes wrong.
 * Other XML gives nothing, and so does a report that was cut short, which may have lost its failures.
 */
export function readJUnit(xml: string, isPytest = false): Found[] | undefined {
  if (!xml.includes('<testsuite')) return undefined;
  try {
    // The parser would change these line ends too, but it copies the whole text for each.
    const allowed = xml.replace(/\r\n?/g, '\n').replace(FORBIDDEN, (found) => (LINE_END.test(found) ? found : ''));
    const { root } = parseXml(allowed.trimStart(), { ignoreUndefinedEntities: true });
    return root && /^testsuites?$/.test(root.name) ? casesIn(root, [], isPytest) : undefined;
  } catch {
    return undefined;
  }
}

const LARGEST = 32 * 1024 * 1024;
const NAMED = /"([^"\n]{1,500}\.xml)"|'([^'\n]{1,500}\.xml)'|(?<![^\s"'=<>:])([^\s"'=<>]{1,500}\.xml)\b/gi;
const USUAL = ['reports', 'test-results', 'test-reports', 'junit', 'build/reports/junit', 'target/nextest'];
const OF_JAVA = ['target/surefire-reports', 'target/failsafe-reports', 'build/test-results'];
const JAVA_BUILDS = ['pom.xml', 'build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

const entriesOf = (folder: string): Dirent[] =>
  (existsSync(folder) && unlessUnreadable(() => readdirSync(folder, { withFileTypes: true }))) || [];

function xmlIn(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isDirectory()) return depth > 0 ? xmlIn(join(folder, entry.name), depth - 1) : [];
    return entry.name.endsWith('.xml') ? join(folder, entry.name) : [];
  });
}

function modulesIn(folder: string, depth: number): string[] {
  const inner = entriesOf(folder).filter(
    (entry) => entry.isDirectory() && !/^(?:\..*|src|target|build|node_modules)$/.test(entry.name),
  );
  return [folder, ...(depth > 0 ? inner.flatMap(({ name }) => modulesIn(join(folder, name), depth - 1)) : [])];
}

function versionOf(path: string): string | undefined {
  const stats = unlessUnreadable(() => statSync(path, { throwIfNoEntry: false }));
  return stats?.isFile() && stats.size <= LARGEST ? `${stats.mtimeMs} ${stats.size}` : undefined;
}

export function readJUnitFile(path: string, isPytest?: boolean): Found[] | undefined {
  return versionOf(path) ? readJUnit(unlessUnreadable(() => readFileSync(path, 'utf8')) ?? '', isPytest) : undefined;
}

/** Call it before the run, and its result after: only a JUnit file that was written in between is read. */
export function watchJUnitFiles(folders: readonly string[], recipe: string): () => Found[][] {
  const named = [...recipe.matchAll(NAMED)].flatMap((match) => {
    const name = match[1] ?? match[2] ?? match[3] ?? '';
    return [name, name.replace(/.*[\s=]/, '')];
  });
  const isJava = /\b(?:mvnw?|gradlew?)\b/.test(recipe);
  const modules = folders.flatMap((folder) =>
    isJava || JAVA_BUILDS.some((name) => existsSync(join(folder, name))) ? modulesIn(folder, 3) : [folder],
  );
  const candidates = (): string[] => [
    ...folders.flatMap((folder) => [
      ...named.map((name) => resolve(folder, name)),
      ...xmlIn(folder, 0),
      ...USUAL.flatMap((place) => xmlIn(join(folder, place), 2)),
    ]),
    ...modules.flatMap((module) => OF_JAVA.flatMap((place) => xmlIn(join(module, place), 1))),
  ];
  const before = new Map(candidates().map((path) => [path, versionOf(path)]));
  return () =>
    [...new Set(candidates())]
      .filter((path) => versionOf(path) !== before.get(path))
      .map((path) => readJUnitFile(path))
      .filter((tests) => tests !== undefined);
}
