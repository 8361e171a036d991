import type { Diff } from '../../../core/process/snapshot.ts';
import { quoteError } from '../../../testing/running/errors.ts';
import type { Project } from '../../../testing/running/project.ts';
import { runAsWritten, withScratch, type Limits, type TestsRan } from '../../../testing/running/runs.ts';

/** Paths and numbers differ between the checkout and the copy, and from run to run. */
function withoutPlaces(text: string): string {
  return text.replace(/\S*[\\/]\S*|\d+/g, '');
}

function failuresOf({ run }: TestsRan): string[] {
  const failing = run.tests?.filter(({ result }) => result === 'failed' || result === 'error') ?? [];
  return failing.map(({ name, message = '' }) => `${name}\n${withoutPlaces(message.split('\n')[0] ?? '')}`);
}

/**
 * Whether a command that fails now fails on the base too, and for no new reason. A named test that fails now must fail
 * there with the same error, since the sandbox may be what fails it there. With no names, the output must not have grown
 * either, as a linter's does with each new complaint.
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
  const lines = ({ output }: TestsRan): number => output.split('\n').length;
  if (before.exit === 0 || before.timedOutAfter || before.unprepared) return false;
  const [old, fresh] = [failuresOf(before), failuresOf(now)];
  if (fresh.length > 0) return fresh.every((failure) => old.includes(failure));
  const isSameError = withoutPlaces(quoteError(before.output)) === withoutPlaces(quoteError(now.output));
  return before.exit === now.exit && old.length === 0 && isSameError && lines(now) <= lines(before);
}
