import type { Receipt, TestCounts } from '../../core/process/record.ts';
import { count, list } from '../../core/text/words.ts';
import { isLoadError } from './test-counts.ts';

export type Outcome = Pick<Receipt, 'outcome' | 'reason'>;

/** What was seen of one run. */
export interface Observed {
  exit: number;
  output: string;
  timedOutAfter?: number;
  tests?: TestCounts;
  changed: string[];
}

/** A shell says 127 or 126; cmd.exe says 9009, or 1 and these words. */
function isMissing({ exit, output, tests }: Observed): boolean {
  const isUnknown = exit !== 0 && /is not recognized as an internal or external command/.test(output);
  return !tests && (isUnknown || [126, 127, 9009].includes(exit));
}

export function judgeExit(seen: Observed): Outcome {
  const { exit, timedOutAfter } = seen;
  if (timedOutAfter) return { outcome: 'failed', reason: `timed out after ${timedOutAfter} s` };
  if (isMissing(seen))
    return { outcome: 'could-not-run', reason: `command not ${exit === 126 ? 'executable' : 'found'}` };
  return exit === 0 ? { outcome: 'passed' } : { outcome: 'failed', reason: `exit ${exit}` };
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

/** `failed` only where a test ran and failed: any other failure would show nothing of the bug. */
export function judgeRed(seen: Observed): Outcome {
  const { outcome, reason } = judgeActivity(seen);
  if (outcome === 'passed') return { outcome, reason: 'it passed' };
  if (outcome !== 'failed') return { outcome, reason };
  const fault = seen.timedOutAfter
    ? reason
    : isLoadError(seen.output)
      ? 'it failed on a syntax or import error'
      : (emptiness(seen) ?? (seen.tests?.failed === 0 ? 'no test failed' : undefined));
  return fault ? { outcome: 'could-not-run', reason: fault } : (changes(seen) ?? { outcome, reason });
}
