// How what a challenge found is put into words, as Markdown.
import { code, plain } from '../../text/markdown.ts';
import { count, list } from '../../text/words.ts';
import type { EditedExpectation, LineRange } from './challenge.ts';

export function describeSurvivor({ before, after }: EditedExpectation): string {
  return `No test notices when ${code(before)} ${after ? `becomes ${code(after)}` : 'is dropped'}.`;
}

export function describeGap({ state, why, line, lastLine }: LineRange): string {
  const these = lastLine > line ? `lines ${line} to ${lastLine}` : 'this line';
  return state === 'unreached' ? `No test runs ${these}.` : `The helper did not check ${these}: ${plain(why)}.`;
}

/** "Of 9 changed lines, 7 are caught ...". It is empty for a change with no such line. */
export function linesSummary({
  caught = 0,
  survived = 0,
  unreached = 0,
  unchecked = 0,
}: Record<string, number>): string {
  const parts = [
    caught > 0 && `a test notices a fault in ${caught}`,
    survived > 0 && `no test notices one in ${survived}`,
    unreached > 0 && `no test runs ${unreached}`,
    unchecked > 0 && `${unchecked} could not be checked`,
  ].filter((part) => part !== false);
  return parts.length > 0
    ? `Of ${count(caught + survived + unreached + unchecked, 'changed line')}, ${list(parts)}.`
    : '';
}

export function describeEdited({ before, after }: EditedExpectation): string {
  return `The old expectation ${code(before)} ${after ? `became ${code(after)}` : 'was removed'}.`;
}
