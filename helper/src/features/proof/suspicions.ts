import { isTestFile } from '../../core/process/layout.ts';
import type { Change } from '../../core/process/snapshot.ts';
import { code } from '../../core/text/markdown.ts';
import { list } from '../../core/text/words.ts';

const SKIPS =
  /\b(?:it|test|describe|suite|t)\.(?:skip|todo|only)\b|\bx(?:it|describe|test)\(|\b(?:skip|only|todo): *(?:true|["'`])|\b(?:it|test)\.(?:failing|fails)\b|\bthis\.skip\(|\bskipTest\(|@(?:unittest\.)?expectedFailure|\bmark\.(?:skip|xfail)|\b(?:unittest|pytest)\.skip|\bt\.Skip|#\[ignore\b|@(?:Disabled|Ignore)\b/;
const RUNNER_CONFIG =
  /(^|\/)((jest|vitest|playwright|karma)\.conf(ig)?\.\w+|\.mocharc[^/]*|pytest\.ini|tox\.ini|conftest\.py|(GNU)?[Mm]akefile|justfile)$/;
const TEST_SETTING: Record<string, RegExp> = {
  'package.json':
    /"(?:(?:pre|post)?(?:test|lint|typecheck|types|check)[\w:-]*|jest|ava|mocha)"\s*:(?!\s*"(?:[~^<>=\d*]|workspace:|catalog:|npm:|[^"]*\.d\.[cm]?ts"))/,
  'pyproject.toml': /tool\.pytest|addopts|testpaths|python_(files|functions)|=\s*"pytest /,
  'setup.cfg': /tool:pytest|addopts|testpaths|python_(files|functions)/,
};

/** The part of a command that compiles. A file that is named there is code under test, so editing it weakens nothing. */
const COMPILES = /\b(javac|kotlinc|rustc|gcc|g\+\+|cc|clang(\+\+)?|tsc|esbuild) [^&|;]*/g;

function changesTestScript({ path, kind, lines }: Change, commands: readonly string[]): boolean {
  const setting = TEST_SETTING[path.slice(path.lastIndexOf('/') + 1)];
  if (setting) return lines().some((line) => setting.test(line));
  const isRun =
    !isTestFile(path) &&
    commands.some((command) =>
      command
        .replace(COMPILES, '')
        .split(/\s+/)
        .some((word) => word.replace(/^\.\//, '') === path),
    );
  return RUNNER_CONFIG.test(path) || (isRun && kind === 'modified');
}

function addsSkip({ lines }: Change): boolean {
  const count = (sign: string): number => lines().filter((line) => line.startsWith(sign) && SKIPS.test(line)).length;
  return count('+') > count('-');
}

const DECLARES_TEST = /^.\s*(?:(?:it|test)(?:\.\w+)*\(|(?:async )?def test_|func Test|#\[(?:\w+::)?test\]|@Test\b)/;

/** The tests that a file gained, less those that it lost. */
function testsGained({ lines }: Change): number {
  const count = (sign: string): number =>
    lines().filter((line) => line.startsWith(sign) && DECLARES_TEST.test(line)).length;
  return count('+') - count('-');
}

/** A test whose first line turns up in another file has moved. A deleted file with no test that we know must move whole. */
function droppingTests(tests: readonly Change[]): Change[] {
  const linesOf = ({ lines }: Change, sign: string): string[] => lines().filter((line) => line.startsWith(sign));
  const arrived = new Set(tests.flatMap((change) => linesOf(change, '+').map((line) => line.slice(1).trim())));
  return tests.filter((change) => {
    const lost = linesOf(change, '-').filter((line) => !arrived.has(line.slice(1).trim()));
    const gained = testsGained(change);
    if (change.kind === 'deleted' && gained === 0) return lost.length > 0;
    return gained < 0 && lost.some((line) => DECLARES_TEST.test(line));
  });
}

/** Changes that can make a proof pass without the code being right. They are shown, never blocked: many are honest. */
export function suspicionsIn(changes: readonly Change[], commands: readonly string[]): string[] {
  const tests = changes.filter(({ path }) => isTestFile(path) || path.endsWith('.rs'));
  const kinds: [string, Change[]][] = [
    ['How the tests are run was changed', changes.filter((change) => changesTestScript(change, commands))],
    ['Tests were deleted', droppingTests(tests.filter(({ path, kind }) => kind !== 'deleted' || isTestFile(path)))],
    ['Tests were marked to be skipped, or to run alone', tests.filter(addsSkip)],
  ];
  return kinds
    .filter(([, found]) => found.length > 0)
    .map(
      ([what, found]) =>
        `${what}: ${list(
          found.map(({ path }) => code(path)),
          5,
        )}.`,
    );
}
