// Makes a criterion false in the way that its reviewer wrote, and sees whether that criterion's own tests notice.
import { classifyFile } from '../../../core/process/change/file-kinds.ts';
import type { TestOutcome } from '../../../core/process/record/challenge.ts';
import type { CriterionBreak, TriedBreak } from '../../../core/process/record/review-entries.ts';
import type { Edit } from '../../../testing/copy/edits.ts';
import { isMissingCode } from '../../../testing/runners/load-errors.ts';
import { resultsByTest } from '../copies.ts';
import { isRedacted, pathFault, type Lab } from './lab.ts';

/** Picks a criterion's own tests from all. */
export type TestsOf = (criterion: string, tests: readonly TestOutcome[]) => readonly TestOutcome[];

export const untriedBreak = (given: CriterionBreak, why: string): TriedBreak => ({
  ...given,
  line: 1,
  result: 'not-tried',
  why,
});

async function runBroken(
  { copies, control, tests }: Lab,
  edit: Edit,
  own: readonly TestOutcome[],
): Promise<TriedBreak['result']> {
  const files = [...new Set(own.flatMap(({ file }) => file ?? []))];
  const isFew = own.length < tests.length && own.every(({ file }) => file);
  const suites = isFew && (await control.passAlone(files)) ? await control.narrow(files) : control.whole;
  const run = await copies.run(suites, { edits: [edit], seconds: control.seconds });
  const results = own.map(resultsByTest(run.tests));
  if (run.hung || results.some((each) => each?.result === 'failed' && !isMissingCode(each.message ?? '')))
    return 'caught';
  return results.every((each) => each?.result === 'passed') ? 'survived' : 'not-tried';
}

export async function tryBreak(lab: Lab, given: CriterionBreak, testsOf: TestsOf): Promise<TriedBreak> {
  const { criterion, file } = given;
  const fault = pathFault(file) ?? (classifyFile(file) === 'test' ? 'it edits a test' : undefined);
  if (fault) return untriedBreak(given, fault);
  if (isRedacted(given.new)) return untriedBreak(given, 'it held what looked like a secret');
  const text = lab.read(file) ?? '';
  const asInFile = (part: string): string => part.replace(/\r?\n/g, text.includes('\r\n') ? '\r\n' : '\n');
  const [head = '', ...tails] = given.old ? text.split(asInFile(given.old)) : [];
  if (tails.length !== 1) return untriedBreak(given, `its old text is not in ${file} exactly once`);
  if (given.old.trim() === given.new.trim()) return untriedBreak(given, 'it changes nothing');
  const own = testsOf(criterion, lab.tests).filter(({ now }) => now === 'passed');
  if (own.length === 0) return untriedBreak(given, `${criterion} has no passing test`);

  const edit = { path: file, text: head + asInFile(given.new) + tails.join('') };
  const placed = { ...given, line: head.split('\n').length };
  // The change's own tests are the likeliest to notice, and the quickest to run.
  const changed = own.filter((test) => test.changed);
  if (changed.length > 0 && changed.length < own.length && (await runBroken(lab, edit, changed)) === 'caught')
    return { ...placed, result: 'caught' };
  const result = await runBroken(lab, edit, own);
  return { ...placed, result, ...(result === 'not-tried' && { why: 'the broken code does not load' }) };
}
