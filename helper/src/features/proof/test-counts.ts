import { stripVTControlCharacters } from 'node:util';
import type { TestCounts } from '../../core/process/record.ts';

/** One entry for each summary of its runner. None when that runner did not speak. */
type Reader = (output: string) => TestCounts[];

const NONE: TestCounts = { passed: 0, failed: 0, skipped: 0 };

const all = (text: string, pattern: RegExp): RegExpExecArray[] => [...text.matchAll(pattern)];

/** Without colours, and without the `package:test: ` that monorepo tools put before each line. */
const plain = (output: string): string =>
  stripVTControlCharacters(output)
    .replace(/\r\n?/g, '\n')
    .replace(/^(?:[\w@./-]{1,100}[: ]test[\w:-]{0,40}: |\[\d{1,2}\] )/gm, '');

const add = (a: TestCounts, b: TestCounts): TestCounts => ({
  passed: a.passed + b.passed,
  failed: a.failed + b.failed,
  skipped: a.skipped + b.skipped,
});

/** Reads a list such as `1 failed, 2 passed`. */
function readTally(tally: string): TestCounts {
  const sum = (words: string): number =>
    all(tally, new RegExp(`\\b(\\d+) (?:${words})\\b`, 'g')).reduce((total, [, n]) => total + Number(n), 0);
  return {
    passed: sum('passed|xpassed'),
    failed: sum('failed|errors?'),
    skipped: sum('skipped|todo|ignored|xfailed'),
  };
}

const NODE_SUMMARY = /^[#ℹ] pass (\d+)\n[#ℹ] fail (\d+)\n[#ℹ] cancelled (\d+)\n[#ℹ] skipped (\d+)\n[#ℹ] todo (\d+)$/gm;
const NODE_PASSED_FILE = /^(?:ok \d+ - |✔ )(.{1,500}\.[cm]?[jt]sx?)(?: \([\d.]+ms\))?$/gm;
const TEST_FILE = /^(?:\/|[A-Z]:\\)|^\S*(?:[._-](?:test|spec)\.\w+|(?<![^/\\])test(?:s?[/\\]\S+|-\S+|\.\w+))$/;

/** Node reports a file with no test in it as one passing test, named by the file's path. */
const readNode: Reader = (output) => {
  let from = 0;
  return all(output, NODE_SUMMARY).map((summary) => {
    const [pass = 0, fail = 0, cancelled = 0, skipped = 0, todo = 0] = summary.slice(1).map(Number);
    const empty = all(output.slice(from, summary.index), NODE_PASSED_FILE).filter(([, name = '']) =>
      TEST_FILE.test(name),
    );
    from = summary.index;
    return { passed: Math.max(0, pass - empty.length), failed: fail + cancelled, skipped: skipped + todo };
  });
};

const tallies =
  (pattern: RegExp): Reader =>
  (output) =>
    all(output, pattern).map(([line]) => readTally(line));

const readJest = tallies(/^Tests: +(?:\d+ \w+, )*\d+ total$|^No tests found(?:, exiting| related)/gm);
const readVitest = tallies(/^ +Tests {2}(?:no tests|\d+ [\w |]+ \(\d+\))$|^No test files found/gm);
const readPytest = tallies(
  /^(?:=+ )?(?:no tests ran|\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?)(?:, \d+ [a-z ]+)*) in [\d.]+s\b/gm,
);
const readCargo = tallies(/^test result: (?:ok|FAILED)\. \d+ passed; \d+ failed; \d+ ignored/gm);

const GO_PACKAGE = /^(?:ok {2}|FAIL|\? {3})\t\S+[\t ].*$/gm;

/** A test with subtests counts through them, because go calls it passed even when all of them were skipped. */
function readGoTests(output: string): TestCounts {
  const tests = all(output, /^ *--- (PASS|FAIL|SKIP): (\S+) \(/gm);
  const parents = new Set(tests.map(([, , name = '']) => name.slice(0, Math.max(0, name.lastIndexOf('/')))));
  const count = (result: string): number =>
    tests.filter(([, said, name = '']) => said === result && !parents.has(name)).length;
  const failed = count('FAIL') || Number(tests.some(([, said]) => said === 'FAIL'));
  return { passed: count('PASS'), failed, skipped: count('SKIP') };
}

/** Without -v, go names no passing test: the count is then unknown, unless every package says that it ran none. */
function readGo(output: string): TestCounts[] | undefined {
  const packages = all(output, GO_PACKAGE);
  if (packages.length === 0) return /^\t\S+\t+coverage: 0\.0% of statements$/m.test(output) ? [NONE] : [];
  if (/^=== RUN /m.test(output)) return [readGoTests(output)];
  if (packages.length === 1 && /^testing: warning: no tests to run$/m.test(output)) return [NONE];
  const ranNone = /\[(?:no test files|no tests to run|build failed|setup failed)\]/;
  return packages.every(([line]) => ranNone.test(line)) ? [NONE] : undefined;
}

/** The sum over every runner's summary in a command's output, or undefined when the count is unknown. */
export function countTests(output: string): TestCounts | undefined {
  const text = plain(output);
  const go = readGo(text);
  if (!go) return undefined;
  const found = [...go, ...[readNode, readJest, readVitest, readPytest, readCargo].flatMap((read) => read(text))];
  return found.length > 0 ? found.reduce(add) : undefined;
}

/** Counts the test cases themselves: the totals on suites are optional, and repeat where suites nest. */
export function countJUnit(xml: string): TestCounts | undefined {
  const markup = xml.replace(/<!\[CDATA\[[^]*?(?:\]\]>|$)|<!--[^]*?(?:-->|$)/g, '');
  // A report that was cut short may have lost its failures.
  if (!/(?:<\/testsuites?>|<testsuites?(?:\s[^<>]*)?\/>)\s*$/.test(markup)) return undefined;
  const counts = { ...NONE };
  for (const test of markup.split(/<testcase(?=[\s/>])/).slice(1)) {
    const [body = ''] = test.split(/<\/testcase>|<\/?testsuite/, 1);
    if (/<skipped[\s/>]/.test(body)) counts.skipped++;
    else if (/<(?:failure|error)[\s/>]/.test(body)) counts.failed++;
    else counts.passed++;
  }
  return counts;
}

/** A file or a package that never got as far as its tests. */
const NOT_LOADED = [
  /^ *● Test suite failed to run/m,
  /^ FAIL .{1,500} \[ .{1,500} \]$/m,
  /^_+ ERROR collecting |^ImportError while loading conftest|Interrupted: \d+ errors? during collection/m,
  /^FAIL\t\S+ \[(?:build|setup) failed\]/m,
  /^error: could not compile /m,
];

/** An import that failed, be it inside a test, or a syntax error that Node's loader or Python's met. */
const BAD_SOURCE = [
  /^[# ]*(?:\w*Error(?: \[\w+\])?: |error: ["'])?Cannot find (?:module|package) '/m,
  /^(?:E +)?(?:ModuleNotFound|Import|Indentation|Tab)Error: /m,
  /^[# ]*\^[\^ ]*\n(?:[# ]*\n)?[# ]*SyntaxError: /m,
  /^[# ]*(?:Error(?: \[\w+\])?: Transform failed|(?:Syntax|Type)Error \[ERR_\w*(?:TYPESCRIPT|FILE_EXTENSION)\w*\])/m,
];

const ASSERTION = /\bAssertionError\b|\bERR_ASSERTION\b|^ +expect\(.*\)\.|^E +assert |^ *--- FAIL: |^test .* FAILED$/m;

/** Whether a run failed by a syntax, import or compile error, with no assertion failing beside it. */
export function isLoadError(output: string): boolean {
  const text = plain(output);
  return [...NOT_LOADED, ...BAD_SOURCE].some((sign) => sign.test(text)) && !ASSERTION.test(text);
}
