import type { Diff } from '../../../core/process/snapshot.ts';
import { findBarrier } from './errors.ts';
import type { Project } from './project.ts';
import { runAsWritten, withScratch, type Limits, type TestsRan } from './runs.ts';

/**
 * Whether a command that fails now fails on the base too, and for no new reason. A named test that fails now must fail
 * there. With no names, the output must not have grown, as a linter's does with each new complaint.
 */
export async function failsOnBase(
  project: Project,
  { base, changes, prior }: Diff,
  command: string,
  now: TestsRan,
  limits: Limits,
): Promise<boolean> {
  const edits = [...changes.map(({ path }) => path), ...prior].map((path) => ({ path, commit: base }));
  const before = await withScratch(project, (scratch) =>
    runAsWritten(project, scratch, { command, env: project.env }, edits, limits),
  );
  const failing = ({ run }: TestsRan): string[] =>
    run.tests?.flatMap(({ name, result }) => (result === 'failed' || result === 'error' ? name : [])) ?? [];
  const lines = ({ output }: TestsRan): number => output.split('\n').length;
  // What the sandbox keeps from the base's tests makes them fail too, and says nothing of the base.
  if (before.exit === 0 || before.timedOutAfter || before.unprepared || findBarrier(before.output)) return false;
  if (failing(now).length > 0) return failing(now).every((name) => failing(before).includes(name));
  return before.exit === now.exit && failing(before).length === 0 && lines(now) <= lines(before);
}
