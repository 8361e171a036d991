import type { Challenge, LineOutcome, TestOutcome } from '../../core/process/record/challenge.ts';
import { CannotRun } from '../../testing/running/project.ts';
import type { Site } from './breaks/sites.ts';
import { withRole, type ChangedFile } from './change.ts';
import type { Found } from './plan.ts';

interface Seen {
  files: readonly ChangedFile[];
  sites: readonly Site[];
  tests: readonly TestOutcome[];
  lines: readonly LineOutcome[];
  brokeOldTests: boolean;
}

/** Whether the tests, taken together, need the change. */
export function overall({ files, sites, tests, lines, brokeOldTests }: Seen): Pick<Challenge, 'bites' | 'note'> {
  const own = tests.filter(({ changed, now }) => changed && now === 'passed');
  const needing = tests.filter(({ bites, without }) => bites && without !== 'passed');
  // A test whose title is computed may not be known as the change's own.
  if (
    needing.some(({ changed, without, isCommand }) => changed || isCommand || without === 'failed' || own.length === 0)
  )
    return { bites: true };
  const unknown = (own.length > 0 ? own : tests).find((test) => test.unknown && test.now === 'passed')?.unknown;
  if (unknown) return { bites: null, note: `Whether the tests need the change is unknown: ${unknown}.` };
  // A line that was only rewritten may do what it did before, so that no test could need it.
  const missed = new Set(
    lines
      .filter(({ state }) => state === 'survived' || state === 'unreached')
      .map(({ file, line }) => `${file}:${line}`),
  );
  const isUnnoticed = sites.some(
    ({ isNew, statement, source, lines: numbers }) =>
      isNew && statement && numbers.some((line) => missed.has(`${source.path}:${line}`)),
  );
  // Code that was only added, and that no test was seen to notice, is no refactor.
  const isOnlyAdded =
    withRole(files, 'code').every(({ before }) => !before) &&
    sites.some(({ statement }) => statement) &&
    !lines.some(({ state }) => state === 'caught');
  if (isUnnoticed || isOnlyAdded || own.some(({ changed }) => changed === 'added')) return { bites: false };
  if (brokeOldTests) return { bites: null, note: 'Old tests fail on this change, and no test that is left needs it.' };
  if (!sites.some(({ why }) => why) && lines.length > 0 && lines.every(({ state }) => state === 'caught'))
    return { bites: null, note: 'The tests pass with and without the change, as they do for a refactor.' };
  return { bites: null, note: 'The tests pass with and without the change.' };
}

export type Cause = Pick<CannotRun, 'message' | 'fix'> & { isOfCommands?: boolean };

export const WHETHER_NEEDED = 'whether the tests need the change';

export function couldNotTell(what: string, { message, fix, isOfCommands }: Cause): Pick<Found, 'note' | 'unchecked'> {
  return { note: `The helper could not tell ${what}: ${message}.`, unchecked: { why: message, fix, isOfCommands } };
}
