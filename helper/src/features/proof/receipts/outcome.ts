import type { Receipt, TestCounts } from '../../../core/process/record/record.ts';
import { count, list } from '../../../core/text/words.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import { isLoadError } from '../../../testing/runners/load-errors.ts';
import type { TestRun } from '../../../testing/runners/results.ts';
import { findBarrier } from '../../../testing/running/errors.ts';

export type Outcome = Pick<Receipt, 'outcome' | 'reason' | 'fix'>;

/** What was seen of one run. */
export interface Observed {
  exit: number;
  output: string;
  timedOutAfter?: number;
  /** Why `prepare` failed, so that the command did not run. */
  unprepared?: string;
  tests?: TestCounts;
  run?: Pick<TestRun, 'tests'>;
  changed: string[];
}

/** A shell says 127 or 126; cmd.exe says 9009, or 1 and these words. */
function isMissing({ exit, output, tests }: Observed): boolean {
  const isUnknown = exit !== 0 && /is not recognized as an internal or external command/.test(output);
  return !tests && (isUnknown || [126, 127, 9009].includes(exit));
}

export function judgeExit(seen: Observed): Outcome {
  const { exit, timedOutAfter, unprepared } = seen;
  if (unprepared) return { outcome: 'failed', reason: unprepared };
  if (timedOutAfter) return { outcome: 'failed', reason: `timed out after ${timedOutAfter} s` };
  if (isMissing(seen))
    return { outcome: 'could-not-run', reason: `command not ${exit === 126 ? 'executable' : 'found'}` };
  if (exit === 0) return { outcome: 'passed' };
  const barrier = findBarrier(seen.output, seen.run?.tests);
  return barrier?.isServer
    ? { outcome: 'failed', reason: `exit ${exit}, with "${barrier.line}"`, fix: barrier.fix }
    : { outcome: 'failed', reason: `exit ${exit}` };
}

function emptiness({ tests }: Observed): string | undefined {
  if (!tests || tests.passed + tests.failed > 0) return undefined;
  return tests.skipped > 0 ? 'every test was skipped' : 'no test ran';
}

function changes({ changed }: Observed): Outcome | undefined {
  return changed.length > 0 ? { outcome: 'changed-files', reason: `changed ${list(changed, 3)}` } : undefined;
}

export function judgeActivity(seen: Observed): Outcome {
  const byExit = judgeExit(seen);
  if (byExit.outcome !== 'passed') return byExit;
  const reason = seen.tests?.failed ? `${count(seen.tests.failed, 'test')} failed, despite exit 0` : emptiness(seen);
  return reason ? { outcome: 'failed', reason } : (changes(seen) ?? byExit);
}

const NOT_LOADED = 'it failed on a syntax or import error';

/** What shells, package managers, make and the runners say of a command that never got as far as a test. */
const MISTAKEN = [
  /\bMissing script: |\bERR_PNPM_NO_SCRIPT\b|^error Command ".*" not found|\bNo rule to make target\b/m,
  /^npm (?:error|ERR!) (?:code )?ENOENT|^Could not find '|: can't open file '|: No module named /m,
  /^\S*(?:sh|cd): .*(?:No such file or directory|can't cd to|cannot open|no such file or directory)/m,
  /^\S*node(?:\.exe)?: bad option: |^ERROR: (?:usage: |file or directory not found)|: error: unrecognized arguments/m,
  /^flag provided but not defined: |^error: (?:unexpected argument|no test target named|Unrecognized option)/m,
  /^go: (?:cannot find main module|go\.mod file not found)|^error: could not find `Cargo\.toml`/m,
];

function faultAmong(tests: readonly TestResult[], seen: Observed): string | undefined {
  const failed = tests.filter(({ result }) => result === 'failed');
  // An import inside a test fails in its body, and still shows nothing of the bug.
  if (failed.some(({ message = '' }) => !isLoadError(message))) return undefined;
  if (failed.length > 0 || isLoadError(seen.output)) return NOT_LOADED;
  const broken = tests.find(({ result }) => result === 'error');
  return broken ? `${broken.name} broke before a test could fail` : (emptiness(seen) ?? 'no test failed');
}

function faultOf(seen: Observed): string | undefined {
  const { output, tests, run } = seen;
  if (run?.tests) return faultAmong(run.tests, seen);
  if (isLoadError(output)) return NOT_LOADED;
  if (tests) return emptiness(seen) ?? (tests.failed === 0 ? 'no test failed' : undefined);
  return MISTAKEN.some((sign) => sign.test(output)) ? 'the command has a wrong path, script or flag' : undefined;
}

/** `failed` only where a test ran and failed in its own body: any other failure would show nothing of the bug. */
export function judgeRed(seen: Observed): Outcome {
  const { outcome, reason } = judgeActivity(seen);
  if (outcome === 'passed') return { outcome, reason: 'it passed' };
  if (outcome !== 'failed') return { outcome, reason };
  const fault = seen.timedOutAfter || seen.unprepared ? reason : faultOf(seen);
  return fault ? { outcome: 'could-not-run', reason: fault } : (changes(seen) ?? { outcome, reason });
}
