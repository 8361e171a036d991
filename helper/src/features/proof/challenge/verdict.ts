import type { Challenge, MutantOutcome, TestOutcome } from '../../../core/process/record/challenge.ts';
import { findLanguage } from '../mutants/languages.ts';
import { listHunks, partOf, type ChangedFile } from './change.ts';

/** A line that was only rewritten may do what it did before, so that no test could need it. */
function isInNewCode({ file, line }: MutantOutcome, files: readonly ChangedFile[]): boolean {
  return files
    .filter(({ path }) => path === file)
    .flatMap(listHunks)
    .some(({ removed, added }) => added.length > removed.length && added.some(({ number }) => number === line));
}

/** Whether the tests, taken together, need the change. */
export function overall(
  tests: readonly TestOutcome[],
  mutants: readonly MutantOutcome[],
  files: readonly ChangedFile[],
  brokeOldTests: boolean,
): Pick<Challenge, 'bites' | 'note'> {
  if (tests.some(({ bites, changed, without, isCommand }) => bites && (changed || isCommand || without === 'failed')))
    return { bites: true };
  const own = tests.filter(({ changed, now }) => changed && now === 'passed');
  // A test whose title is computed is not known to be the change's own.
  if (own.length === 0 && tests.some(({ bites }) => bites)) return { bites: true };
  const unknown = (own.length > 0 ? own : tests).find((test) => test.unknown)?.unknown;
  if (unknown) return { bites: null, note: `Whether the tests need the change is unknown: ${unknown}.` };
  const isUnnoticed =
    mutants.some((mutant) => mutant.result === 'survived' && isInNewCode(mutant, files)) ||
    partOf(files, 'code').some(({ path }) => !findLanguage(path));
  // Code that was only added, and that no test was seen to notice, is no refactor.
  const isOnlyAdded =
    partOf(files, 'code').every(({ before }) => before === undefined) &&
    !mutants.some(({ result }) => result === 'caught');
  if (isUnnoticed || isOnlyAdded || own.some(({ changed }) => changed === 'added')) return { bites: false };
  if (brokeOldTests) return { bites: null, note: 'Old tests fail on this change, and no test that is left needs it.' };
  return { bites: null, note: 'The tests pass with and without the change, as they do for a refactor.' };
}
