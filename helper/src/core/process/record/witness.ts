import { todo, type Finding } from '../../documents/finding.ts';
import type { Node } from '../graph/graph.ts';
import { documentNameOf, documentsOf } from '../item.ts';
import { placeIn, type Snapshot } from '../snapshot.ts';
import { answerTo } from './comments.ts';
import { isDecided, trialOf } from './experiments.ts';
import { entriesOf, isDecision, type EntryOf } from './record.ts';

export const BY_THE_AUTHOR = 'by the author, not witnessed';

const MOST_ROUNDS = 3;

export function roundsOf({ record }: Snapshot, node: Node): EntryOf<'reviewed'>[] {
  return entriesOf(record, 'reviewed').filter((round) => round.node === node.id);
}

/** The last witnessed round, unless the author has since written in the review's record. */
export function witnessedRound(item: Snapshot, node: Node): EntryOf<'reviewed'> | undefined {
  const last = node.reviewer ? roundsOf(item, node).at(-1) : undefined;
  return last && documentsOf(item, node)[0]?.digest === last.document ? last : undefined;
}

/** Who stands behind a review that passes. */
export function reviewNote(item: Snapshot, node: Node): string | undefined {
  if (!node.reviewer) return undefined;
  const round = witnessedRound(item, node);
  return round
    ? `witnessed, by the ${round.reviewer} reviewer${round.model ? ` (${round.model})` : ''}`
    : BY_THE_AUTHOR;
}

/** Whether a test has decided each finding of a round, so that no reviewer need judge the answers. */
export function isSettledByTests({ record }: Snapshot, { findings }: EntryOf<'reviewed'>): boolean {
  return entriesOf(record, 'comment')
    .filter(({ ref }) => findings.includes(ref))
    .every((comment) => isDecided(trialOf(record, comment)));
}

/** After a witnessed round that left something to judge: another round or, when three have not ended it, the person's word. */
export function anotherRound(item: Snapshot, node: Node): Finding | undefined {
  const last = witnessedRound(item, node);
  if (!last || isSettledByTests(item, last)) return undefined;
  const since = item.record.findLast(isDecision)?.at ?? '';
  const rounds = roundsOf(item, node).filter(({ at }) => at > since);
  const inARow = rounds.slice(rounds.findLastIndex(({ findings }) => findings.length === 0) + 1).length;
  const at = placeIn(item, documentNameOf(item, node));
  if (inARow < MOST_ROUNDS)
    return todo(
      'edit',
      'review-again',
      at,
      `The ${last.reviewer} reviewer has yet to read the answers to its findings.`,
      'Start it again.',
    );
  const said = entriesOf(item.record, 'comment')
    .filter(({ ref }) => last.findings.includes(ref))
    .map(({ ref, where, text }) => `${ref} on ${where}: ${text} The agent: ${answerTo(item.record, ref)}`);
  const message = `The ${last.reviewer} reviewer has found something in ${inARow} rounds running. ${said.join(' ')}`;
  return todo('ask', 'review-endless', at, message, 'The person asks for another round, or waives this review.');
}
