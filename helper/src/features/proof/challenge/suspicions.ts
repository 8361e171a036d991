import { isTestFile } from '../../../core/process/layout.ts';
import type { Change } from '../../../core/process/snapshot.ts';
import { code } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';

const SKIPS =
  /\b(?:it|test|describe|suite|t)\.(?:skip|todo|only)\b|\bx(?:it|describe|test)\(|\b(?:skip|only): *true|\bmark\.(?:skip|xfail)|\b(?:unittest|pytest)\.skip|\bt\.Skip|#\[ignore\b|@(?:Disabled|Ignore)\b/;
const RUNNER_CONFIG =
  /(^|\/)((jest|vitest|playwright|karma)\.conf(ig)?\.\w+|\.mocharc[^/]*|pytest\.ini|tox\.ini|conftest\.py|(GNU)?[Mm]akefile|justfile)$/;
const TEST_SETTING: Record<string, RegExp> = {
  'package.json': /"(?:(?:pre|post)?(?:test|lint|typecheck|types|check)[\w:-]*|jest)"\s*:/,
  'pyproject.toml': /pytest|addopts|testpaths/,
  'setup.cfg': /pytest|addopts|testpaths/,
};

function changesTestScript({ path, kind, lines }: Change, commands: readonly string[]): boolean {
  const setting = TEST_SETTING[path.slice(path.lastIndexOf('/') + 1)];
  if (setting) return lines().some((line) => setting.test(line));
  const isRun =
    !isTestFile(path) &&
    commands.some((command) => command.split(/\s+/).some((word) => word.replace(/^\.\//, '') === path));
  return RUNNER_CONFIG.test(path) || (isRun && kind === 'modified');
}

function addsSkip({ lines }: Change): boolean {
  const count = (sign: string): number => lines().filter((line) => line.startsWith(sign) && SKIPS.test(line)).length;
  return count('+') > count('-');
}

function dropsTests({ kind, lines }: Change): boolean {
  const count = (sign: string): number =>
    lines().filter(
      (line) =>
        line.startsWith(sign) &&
        /^.\s*(?:(?:it|test)(?:\.\w+)?\(|(?:async )?def test_|func Test|#\[test\]|@Test\b)/.test(line),
    ).length;
  return kind === 'deleted' || count('-') > count('+');
}

/** Changes that can make a proof pass without the code being right. They are shown, never blocked: many are honest. */
export function suspicionsIn(changes: readonly Change[], commands: readonly string[]): string[] {
  const tests = changes.filter(({ path }) => isTestFile(path));
  const kinds: [string, Change[]][] = [
    ['How the tests are run was changed', changes.filter((change) => changesTestScript(change, commands))],
    ['Tests were deleted', tests.filter(dropsTests)],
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
