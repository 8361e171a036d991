// The two runs that mix the base with the change: its code under the new tests, and its tests over the new code.
import { diffRuns } from '../../core/diff-runs.ts';
import type { TestOutcome, TestWord } from '../../core/process/record/challenge.ts';
import type { Edit } from '../../testing/copy/edits.ts';
import { isMissingCode } from '../../testing/runners/load-errors.ts';
import { quoteError } from '../../testing/running/errors.ts';
import { listInlineTests, withTestsOf } from '../../testing/syntax/tests.ts';
import { testFiles, withRole, type ChangedFile } from './change.ts';
import { isFailure, resultsByTest, type Copies, type RunRequest, type Suite } from './copies.ts';
import type { Memory } from './memory.ts';
import { describeFailure, type Failed } from './trials.ts';

export interface Swapped {
  ok: boolean;
  isNamed: boolean;
  /** A failure that only says that the code is not there counts as an `error`. */
  tests: Failed[];
  /** The line of its output that best says why it failed. */
  error?: string;
}

export function withoutChange(files: readonly ChangedFile[], base: string): Edit[] {
  return withRole(files, 'code', 'built').map(({ path, before, after }) =>
    before && listInlineTests(after).length > 0 ? { path, text: withTestsOf(before, after) } : { path, commit: base },
  );
}

export function withOldTests(files: readonly ChangedFile[], base: string): Edit[] {
  return testFiles(files).map(({ path, role, before, after }) =>
    role === 'code' && after ? { path, text: withTestsOf(after, before) } : { path, commit: base },
  );
}

/** The test files and fixtures from which the change took something away. */
export function listCutFiles(files: readonly ChangedFile[]): ChangedFile[] {
  return testFiles(files).filter(({ role, before, after }) => {
    const [old = [], now = []] = [before, after].map((source) =>
      (role === 'code'
        ? listInlineTests(source)
            .map(({ text }) => text)
            .join('\n')
        : source?.text
      )
        ?.split('\n')
        .filter((line) => !/^\s*(import|from|use)\b|\brequire\(/.test(line)),
    );
    return (
      before?.text === '' ||
      diffRuns(old, now, (line) => line.trim()).some(({ removed }) => removed.some((line) => line.trim()))
    );
  });
}

/** `key` stands for all that the run depends on, besides the memory's own setting. */
export async function runSwapped(
  copies: Copies,
  memory: Memory,
  suites: readonly Suite[],
  request: RunRequest & { edits: Edit[] },
  key?: unknown,
): Promise<Swapped> {
  const whole = [suites.map(({ command }) => command), request.edits, key];
  const known = memory.recall<Swapped>(whole);
  if (known) return known;
  const { ok, isNamed, hung, tests, output } = await copies.run(suites, request);
  const swapped = {
    ok,
    isNamed,
    error: tests.some(({ result }) => result !== 'error') ? undefined : quoteError(output),
    tests: tests.map((test) =>
      describeFailure(
        test.result === 'failed' && isMissingCode(test.message ?? '') ? { ...test, result: 'error' } : test,
      ),
    ),
  };
  if (!hung && swapped.tests.some(({ result }) => result !== 'error')) memory.keep(whole, swapped);
  return swapped;
}

export function wordIn(run: Swapped, result: Failed | undefined): TestWord {
  return result?.result ?? (run.ok ? 'absent' : 'error');
}

/** Notes how each test does without the change. One that fails there as it does now is set aside. */
export function noteWithout(tests: readonly TestOutcome[], without: Swapped): void {
  const find = resultsByTest(without.tests);
  for (const test of tests.filter(({ unknown }) => !unknown)) {
    test.without = wordIn(without, find(test));
    test.bites = test.now !== 'passed' || test.without === 'passed' ? false : null;
    if (isFailure(test.now) && isFailure(find(test)?.result ?? '') && !test.changed && !test.isCommand)
      Object.assign(test, { bites: null, unknown: 'it fails on the base too, and is set aside', isSetAside: true });
  }
}
