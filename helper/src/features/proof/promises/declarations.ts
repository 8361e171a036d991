import { join } from 'node:path';
import { sha256 } from '../../../core/hash.ts';
import { once, onceEach } from '../../../core/once.ts';
import { isTestFile } from '../../../core/process/layout.ts';
import type { Fingerprint } from '../../../core/process/record/promises.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { escapePattern } from '../../../core/text/words.ts';
import { readTyped, unlessUnreadable } from '../../../repo/files/disk.ts';
import { besides, fields, git } from '../../../repo/git/git.ts';
import { isSourceFile } from '../../../testing/file-kinds.ts';
import { squeezed } from '../challenge/change.ts';
import { withFixedStrings } from '../challenge/literals.ts';
import { declaredNames, listAssertions, listDeclaredTests, listTableTests } from '../challenge/test-source.ts';

/** The tests that some files declare. `all` may read every test file, so it is asked only for a test that is linked or lost. */
export interface TestSources {
  inFile: (file: string) => readonly Declaration[];
  all: () => readonly Declaration[];
  exists: (file: string) => boolean;
}

const MOST_ASSERTS = 6;
const MOST_OTHERS = 24;
const DECORATOR = /^\s*(@|#\[)/;
/** What a computed title has in place of a value: `%s`, `$name` or `${name}`. */
const PLACEHOLDER = /%[sdifjop#$]|\$\{[^{}]{0,200}\}|\$[\w.#]+/;

/** A test as its file declares it. */
export interface Declaration extends Fingerprint {
  file: string;
  /** The lines that open the suites or classes around it. */
  openers: string;
}

/** The same after a formatter, and with any comments. */
function digestOf(file: string, code: string): string {
  return sha256(squeezed(withFixedStrings(file, code)).replace(/\((\w+)\)=>/g, '$1=>')).slice(0, 8);
}

/** For each line, the nearest one above it that is indented less, or -1. */
function findParents(lines: readonly string[]): number[] {
  const open: number[] = [];
  return lines.map((line, at) => {
    const indent = line.search(/\S/);
    if (indent < 0 || /^\s*([)\]}{]|\/\/|#|\/?\*)/.test(line)) return open.at(-1) ?? -1;
    while (open.length > 0 && (lines[open.at(-1) ?? 0] ?? '').search(/\S/) >= indent) open.pop();
    return open[open.push(at) - 2] ?? -1;
  });
}

/** The decorators above a declaration, which hold the cases of a parameterised test. */
function decoratorsAbove(lines: readonly string[], line: number): string[] {
  const indent = (lines[line - 1] ?? '').search(/\S/);
  let first = line - 1;
  for (let at = line - 2; at >= 0 && lines[at]?.trim(); at--) {
    const text = lines[at] ?? '';
    if (text.search(/\S/) > indent || /^\s*([)\]]|\/\/|#(?!\[))/.test(text)) continue;
    if (!DECORATOR.test(text)) break;
    first = at;
  }
  return lines.slice(first, line - 1);
}

export function listDeclarations(file: string, text: string): Declaration[] {
  const lines = text.split('\n');
  const parents = findParents(lines);
  const openersOf = (at: number): string => (at < 0 ? '' : `${openersOf(parents[at] ?? -1)}${lines[at]}\n`);
  return [...listDeclaredTests(text), ...listTableTests(text)].map(({ name, line, body, untitled }) => {
    const openers = openersOf(parents[line - 1] ?? -1);
    const source = [...decoratorsAbove(lines, line), untitled].join('\n');
    return {
      file,
      name,
      openers,
      within: digestOf(file, openers),
      body: digestOf(file, source),
      asserts: listAssertions(body)
        .slice(0, MOST_ASSERTS)
        .map((each) => digestOf(file, each.text)),
    };
  });
}

/** Whether a computed title could have become this one. It must have words of its own. */
export function fitsTemplate(template: string, title: string): boolean {
  const parts = template.split(PLACEHOLDER);
  if (parts.length < 2 || !/\p{L}/u.test(parts.join(''))) return false;
  const own = declaredNames(title)[0] ?? '';
  let at = 0;
  const isInOrder = parts.every((part) => (at = own.indexOf(part, at)) >= 0 && (at += part.length) >= 0);
  return isInOrder && own.startsWith(parts[0] ?? '') && own.endsWith(parts.at(-1) ?? '');
}

/** The declaration of a reported test. Of namesakes, it is the one inside the suites that the title names. */
export function pickDeclaration(declarations: readonly Declaration[], title: string): Declaration | undefined {
  const plain = declaredNames(title).find((each) => declarations.some((test) => test.name === each));
  const templates = new Set(
    plain ? [] : declarations.map(({ name }) => name).filter((each) => fitsTemplate(each, title)),
  );
  const name = plain ?? (templates.size === 1 ? [...templates][0] : undefined);
  const suites = title.slice(0, title.lastIndexOf(plain ?? declaredNames(title)[0] ?? '')).split(/ > | › |::/);
  const fit = ({ openers }: Declaration): number =>
    suites.filter((suite) => suite && new RegExp(`(?<!\\w)${escapePattern(suite)}(?!\\w)`).test(openers)).length;
  return declarations
    .filter((test) => test.name === name)
    .toSorted((a, b) => fit(b) - fit(a) || a.openers.length - b.openers.length)[0];
}

/** Tells a test from `own`, by as little as it takes, so that it is still known after most moves. */
export function distinguisherOf(test: Declaration, own: Pick<Fingerprint, 'name' | 'within'>): string {
  const place = test.name !== own.name ? '' : test.within !== own.within ? test.within : test.file;
  return sha256(`${test.name}\n${place}`).slice(0, 8);
}

/** `all` are the repository's tests. Those with the same title or code are noted, so that none is later taken for it. */
export function fingerprintOf(own: Declaration, all: readonly Declaration[]): Fingerprint {
  const { file, name, within, body, asserts } = own;
  const isOwn = (test: Declaration): boolean => test.file === file && test.name === name && test.within === within;
  const alike = all.filter((test) => !isOwn(test) && (test.name === name || test.body === body));
  const rank = (test: Declaration): number => Number(test.body === body) * 2 + Number(test.file === file);
  const marks = alike.toSorted((a, b) => rank(b) - rank(a)).map((test) => distinguisherOf(test, own));
  const namesakes = alike.filter((test) => test.file === file && test.name === name).length;
  return {
    name,
    within,
    body,
    asserts,
    ...(marks.length > 0 && { others: [...new Set(marks)].slice(0, MOST_OTHERS) }),
    ...(namesakes > 0 && { namesakes }),
  };
}

/** The tests as this checkout declares them. */
export function readSources({ root, specDir }: Workspace, results: readonly { file?: string | null }[]): TestSources {
  const textOf = onceEach((file) => (file ? unlessUnreadable(() => readTyped(join(root, file))) : undefined));
  const inFile = onceEach((file) => listDeclarations(file, textOf(file) ?? ''));
  const all = once(() => {
    const listed = fields(
      git(root, besides(specDir, ['ls-files', '--cached', '--others', '--exclude-standard', '-z'])),
    );
    const tests = listed.filter((path) => path.endsWith('.rs') || (isTestFile(path) && isSourceFile(path)));
    return [...new Set([...results.flatMap(({ file }) => file ?? []), ...tests])].flatMap(inFile);
  });
  return { inFile, all, exists: (file) => textOf(file) !== undefined };
}
