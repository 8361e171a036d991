import type { Document } from '../documents/facts.ts';
import { list } from '../text/words.ts';
import { digestsOf } from './content.ts';
import { indexOf, nodesThrough, type Graph, type Node, type Skips } from './graph/graph.ts';
import { latest, type Approved, type HandoffImported, type Person } from './record/record.ts';
import type { Snapshot } from './snapshot.ts';

export function importOf({ record }: Pick<Snapshot, 'record'>): HandoffImported | undefined {
  return latest(record, 'handoff-imported');
}

export function producerOf(graph: Graph, name: string): Node {
  return graph.nodes.find(({ document }) => document?.names.includes(name)) as Node;
}

export function describeImport({ source, stage, enter, carried, faults }: HandoffImported): string {
  const [first] = faults;
  const demoted = first && first.node !== enter ? `, demoted from ${enter}` : '';
  return [
    `Imported the handoff ${source} at the stage ${stage}, with ${list(carried) || 'no document'}.`,
    `The walk enters at ${first?.node ?? enter}${demoted}${first ? ':' : '.'}`,
    ...faults.map(({ name, reason }) => `${name} ${reason}.`),
  ].join(' ');
}

/**
 * The documents whose chat approval a selection would confirm now. Each must be unchanged since the import, and so must
 * the documents before it.
 */
export function approvedInChat(snapshot: Snapshot): Document[] {
  const imported = importOf(snapshot);
  if (!imported || latest(snapshot.record, 'selected')) return [];
  const changed = imported.carried.findIndex(
    (name) => !(name in imported.digests) || snapshot.documents.get(name)?.digest !== imported.digests[name],
  );
  return imported.carried
    .slice(0, changed < 0 ? undefined : changed)
    .filter((name) => imported.approvedInChat.includes(name))
    .flatMap((name) => snapshot.documents.get(name) ?? []);
}

/**
 * The approval that the first selection records for documents approved in chat. The last carried document that the lane
 * walks is never included: it must pass its own gate.
 */
export function ratification(snapshot: Snapshot, skips: Skips, person: Person): Approved | undefined {
  const { graph } = snapshot;
  const imported = importOf(snapshot);
  const earlier: string[] =
    imported?.carried.filter((name) => !skips.has(producerOf(graph, name).id)).slice(0, -1) ?? [];
  const documents = approvedInChat(snapshot).filter(({ name }) => earlier.includes(name));
  if (!imported || documents.length === 0) return undefined;
  return {
    type: 'approved',
    ...person,
    node: 'import-handoff',
    documents: digestsOf(documents),
    texts: Object.fromEntries(documents.map(({ name, text }) => [name, text])),
    via: `handoff ${imported.source}`,
  };
}

/**
 * The gates before the handoff's entry node that were not answered in chat. If they are skipped, the next gate approves
 * their documents.
 */
export function gatesBeforeEntry(snapshot: Snapshot, { enter, faults, carried }: HandoffImported): string[] {
  const { graph } = snapshot;
  const approved = approvedInChat(snapshot).map(({ name }) => name);
  const open = carried.filter((name) => !approved.includes(name)).map((name) => producerOf(graph, name));
  return graph.nodes
    .slice(0, indexOf(graph, faults[0]?.node ?? enter))
    .filter((node) => node.gate?.approves === 'documents' && nodesThrough(graph, node).some((at) => open.includes(at)))
    .map(({ id }) => id);
}
