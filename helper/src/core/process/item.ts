import { readChain } from '../documents/chain.ts';
import type { Document } from '../documents/facts.ts';
import type { Node, Risk } from './graph/graph.ts';
import { skipsOf } from './graph/walk.ts';
import { entriesOf, latest, startOf } from './record/record.ts';
import type { Item, Snapshot } from './snapshot.ts';

export function readItem(snapshot: Snapshot, risk: Risk): Item {
  const skips = skipsOf(snapshot, risk.tier);
  const walked = snapshot.graph.nodes
    .filter(({ id }) => !skips.has(id))
    .flatMap((node) => documentsOf(snapshot, node))
    .map((document) => [document.name, document] as const);
  return { ...snapshot, risk, skips, chain: readChain(new Map(walked)) };
}

export function documentsOf({ documents }: Snapshot, node: Node): Document[] {
  return (node.document?.names ?? []).flatMap((name) => documents.get(name) ?? []);
}

export function isBug({ record, documents }: Snapshot): boolean {
  return (
    Boolean(startOf(record)?.bug || latest(record, 'proposed')?.bug) ||
    documents.has('bugfix.md') ||
    latest(record, 'marked-bug') !== undefined
  );
}

/** The name under which this node's document is, or would be, written. */
export function documentNameOf(snapshot: Snapshot, node: Node): string | undefined {
  const names: string[] = node.document?.names ?? [];
  return (
    documentsOf(snapshot, node)[0]?.name ?? (isBug(snapshot) && names.includes('bugfix.md') ? 'bugfix.md' : names[0])
  );
}

export function titleOf({ record, documents, id }: Snapshot): string {
  const written = [...documents.values()][0]?.title;
  const heading = written?.replace(/^[^:]{1,20}:\s+/, '');
  const isRenamed = entriesOf(record, 'shipped')[0]?.isUnnamed && written !== heading;
  return (isRenamed && heading) || (startOf(record)?.title ?? heading ?? id);
}
