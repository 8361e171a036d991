import { todo, type Finding } from '../../documents/finding.ts';
import type { Node } from '../graph.ts';
import { documentsOf, type Item } from '../item.ts';
import { entriesOf, type Stamp } from '../record.ts';
import { list } from '../words.ts';

function changeDigests(item: Item): Record<string, string> {
  return Object.fromEntries(item.diff().changes.map(({ path, digest }) => [path, digest.slice(0, 12)]));
}

export function stampFor(item: Item, node: Node): Stamp {
  const document = documentsOf(item, node)[0]?.digest ?? '';
  return { type: 'stamp', node: node.id, document, diff: item.diff().digest, changes: changeDigests(item) };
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
  if (held.diff === item.diff().digest) return [];
  const sentBack = entriesOf(item.record, 'changes-requested').some((request) => request.diff && request.at > held.at);
  if (node.document?.staleAfter === 'request-changes' && !sentBack) return [];
  const now = changeDigests(item);
  const moved = Object.keys({ ...held.changes, ...now }).filter((path) => held.changes[path] !== now[path]);
  const fix = `Review only what changed (${list(moved, 20)}), and add that round to the record.`;
  return [todo('edit', 'review-stale', at, `The code changed after ${document.name} was written.`, fix)];
}
