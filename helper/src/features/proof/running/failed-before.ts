import type { Diff } from '../../../core/process/snapshot.ts';
import type { Ran, RunOptions } from './run-command.ts';
import { makeScratch } from './scratch.ts';

/**
 * Whether a command that fails now fails on the base too, and for no new reason. A named test that fails now must fail
 * there. With no names, the output must not have grown, as a linter's does with each new complaint.
 */
export async function failsOnBase(
  root: string,
  { base, changes, prior }: Diff,
  command: string,
  now: Ran,
  options: RunOptions,
): Promise<boolean> {
  if (now.timedOutAfter) return false;
  const scratch = await makeScratch(root);
  try {
    scratch.takeFrom(base, [...changes.map(({ path }) => path), ...prior]);
    const before = await scratch.run(command, options);
    const failing = ({ run }: Ran): string[] =>
      run.tests?.flatMap(({ name, result }) => (result === 'failed' || result === 'error' ? name : [])) ?? [];
    const lines = ({ output }: Ran): number => output.split('\n').length;
    if (before.exit === 0 || before.timedOutAfter) return false;
    if (failing(now).length > 0) return failing(now).every((name) => failing(before).includes(name));
    return before.exit === now.exit && failing(before).length === 0 && lines(now) <= lines(before);
  } finally {
    scratch.remove();
  }
}
