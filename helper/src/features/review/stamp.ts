import { todo, type Finding } from '../../core/documents/finding.ts';
import { keyOf } from '../../core/hash.ts';
import type { Ports } from '../../core/ports/wiring.ts';
import { contentAt } from '../../core/process/content.ts';
import type { Node } from '../../core/process/graph.ts';
import { documentsOf, type Item } from '../../core/process/item.ts';
import { entriesOf, type Stamp } from '../../core/process/record.ts';
import { list } from '../../core/text/words.ts';
import { sealed } from './seal.ts';

/** What a record is about: before there is code, the specs; from then on, the diff. */
export function reviewSubject(item: Item, node: Node): Pick<Stamp, 'diff' | 'changes'> {
  const { documents, diff } = contentAt(item, node);
  const parts =
    diff === undefined
      ? Object.entries(documents)
      : item.diff().changes.map(({ path, digest }) => [path, digest] as const);
  return {
    diff: diff ?? keyOf(documents),
    changes: Object.fromEntries(parts.map(([name, digest]) => [name, digest.slice(0, 12)])),
  };
}

export function stampFor(item: Item, node: Node): Stamp {
  return {
    type: 'stamp',
    node: node.id,
    document: documentsOf(item, node)[0]?.digest ?? '',
    ...reviewSubject(item, node),
  };
}

function movedSince({ changes }: Stamp, now: Stamp['changes']): string[] {
  return Object.keys({ ...changes, ...now }).filter((path) => changes[path] !== now[path]);
}

/** The files whose change is no longer the one that this review's last round read. */
export function changedSinceReview(item: Item, node: Node): string[] {
  const digest = documentsOf(item, node)[0]?.digest;
  const held = entriesOf(item.record, 'stamp').find((entry) => entry.node === node.id && entry.document === digest);
  return held ? movedSince(held, reviewSubject(item, node).changes) : [];
}

/** A review is of the diff that it was stamped with. Each text is stamped once, so only a new round renews it. */
export function stamp(item: Item, node: Node): Finding[] {
  const [document] = documentsOf(item, node);
  if (!document) return [];
  const at = { file: document.file, line: 1 };
  const held = entriesOf(item.record, 'stamp').find(
    (entry) => entry.node === node.id && entry.document === document.digest,
  );
  if (!held)
    return [todo('advance', 'review-unstamped', at, `${document.name} is not stamped yet.`, 'Run: the-loop advance')];
  const { diff, changes: now } = reviewSubject(item, node);
  if (held.diff === diff) return [];
  const sentBack = entriesOf(item.record, 'changes-requested').some((request) => request.diff && request.at > held.at);
  if (node.document?.staleAfter === 'request-changes' && !sentBack) return [];
  const moved = movedSince(held, now);
  const fix = node.checks?.includes('explainer')
    ? `Bring it up to date with ${list(moved, 20)}.`
    : `It needs a round on what changed (${list(moved, 20)}).`;
  return [todo('edit', 'review-stale', at, `What ${document.name} is about changed after it was written.`, fix)];
}

export const REVIEW_CHECKS: Ports['checks'] = { stamp, sealed };
