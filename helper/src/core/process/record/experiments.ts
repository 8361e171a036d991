// A reviewer's report may carry a test for each finding and a break for each criterion. `prove` runs them.
import { readClaims } from '../../documents/test-claims.ts';
import { keyOf } from '../../hash.ts';
import { oneLine, shortened } from '../../text/words.ts';
import { logicKey } from '../change/logic.ts';
import { RUN_DIR } from '../layout.ts';
import type { Item } from '../snapshot.ts';
import { entriesOf, latest, type Entry, type EntryOf } from './record.ts';
import type { CriterionBreak, TriedBreak, TriedFinding } from './review-entries.ts';

const WORST_FIRST: TriedFinding['state'][] = ['regression', 'confirmed', 'not-tried', 'not-reproduced'];

export function trialOf(record: readonly Entry[], { id }: { id: string }): TriedFinding | undefined {
  return latest(record, 'tried')?.findings[id];
}

export const wasReproduced = (trial?: TriedFinding): boolean =>
  trial?.state === 'regression' || trial?.state === 'confirmed';

export const isDecided = (trial?: TriedFinding): boolean => trial !== undefined && trial.state !== 'not-tried';

export const stillFails = (trial?: TriedFinding): boolean => wasReproduced(trial) && !trial?.isFixed;

export function isOfSecurity(record: readonly Entry[], comment: EntryOf<'comment'>): boolean {
  return entriesOf(record, 'reviewed').some(({ node, reviewer }) => node === comment.node && reviewer === 'security');
}

/** Whether its test has ended a finding. A security finding that a test did not show may still be true. */
export function isClosedByTest(record: readonly Entry[], comment: EntryOf<'comment'>): boolean {
  const trial = trialOf(record, comment);
  return Boolean(trial?.isFixed) || (trial?.state === 'not-reproduced' && !isOfSecurity(record, comment));
}

export const stateWord = ({ state }: TriedFinding): string => state.replace('-', ' ');

export function worstFirst<Each>(findings: readonly Each[], stateOf: (each: Each) => TriedFinding | undefined): Each[] {
  const rank = (each: Each): number => WORST_FIRST.indexOf(stateOf(each)?.state ?? 'not-tried');
  return findings.toSorted((a, b) => rank(a) - rank(b));
}

/** Where the author can read a finding's test. No test runner takes it for one of the project's. */
export const readableTestPath = (id: string, ref: string): string => `${RUN_DIR}/findings/${id}/${ref}.txt`;

export function listTested(record: readonly Entry[]): EntryOf<'comment'>[] {
  return entriesOf(record, 'comment').filter(({ test }) => test);
}

/** The newest break of each criterion, from each reviewer. */
export function listBreaks(record: readonly Entry[]): CriterionBreak[] {
  const keyed = entriesOf(record, 'reviewed').flatMap(({ node, breaks = [] }) =>
    breaks.map((each) => [`${node} ${each.criterion}`, each] as const),
  );
  return [...new Map(keyed).values()];
}

export function experimentsKey(item: Item): string {
  const { record, testsList } = item;
  const breaks = listBreaks(record);
  const claims = breaks.length > 0 ? readClaims(testsList()).claims.map(({ ids, text }) => [ids, text]) : [];
  return keyOf([logicKey(item), listTested(record).map(({ id }) => id), breaks, claims]).slice(0, 16);
}

export function areExperimentsDue(item: Item): boolean {
  const { record } = item;
  if (listTested(record).length + listBreaks(record).length === 0 || item.isLanded()) return false;
  return latest(record, 'tried')?.key !== experimentsKey(item);
}

export function triedBreaks(record: readonly Entry[], criterion: string): TriedBreak[] {
  return latest(record, 'tried')?.breaks.filter((each) => each.criterion === criterion.toUpperCase()) ?? [];
}

export function describeBreak(given: CriterionBreak): string {
  const quoted = (text: string): string => `"${shortened(oneLine(text), 100)}"`;
  return given.new.trim() ? `${quoted(given.new)} for ${quoted(given.old)}` : `${quoted(given.old)} removed`;
}
