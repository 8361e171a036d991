import { isDelta } from '../documents/delta.ts';
import type { Document } from '../documents/facts.ts';
import { keyOf } from '../hash.ts';
import { docDigests } from './capabilities.ts';
import { isBeforeCode, nodesThrough, type Node } from './graph.ts';
import { documentsOf, type Item } from './item.ts';
import type { Content } from './record.ts';

export function digestsOf(documents: readonly Document[]): Record<string, string> {
  return Object.fromEntries(documents.map(({ name, digest }) => [name, digest]));
}

/** The specs that this node judges or is built on. */
export function specsThrough(item: Item, node: Node): Document[] {
  return nodesThrough(item.graph, node)
    .filter(({ id, document }) => document?.role === 'spec' && !item.skips.has(id))
    .flatMap((producer) => documentsOf(item, producer));
}

/**
 * What a decision at this node covers: the specs so far and, once there is code, the diff. Approving the result covers
 * the deltas too, and the capability docs where those are what the item delivers.
 */
export function contentAt(item: Item, node: Node): Content {
  const isResult = node.gate?.approves === 'result' || node === item.graph.nodes.at(-1);
  const deltas = isResult ? [...item.documents.values()].filter(isDelta) : [];
  const documents = { ...digestsOf([...specsThrough(item, node), ...deltas]), ...(isResult && docDigests(item)) };
  return isBeforeCode(item.graph, node) ? { documents } : { documents, diff: item.diff().digest };
}

/** The documents of the nodes whose work a gate judges. */
export function judgedBy(item: Item, gate: Node): Document[] {
  return item.graph.nodes.filter(({ id }) => gate.gate?.of?.includes(id)).flatMap((node) => documentsOf(item, node));
}

/** Identifies the content that a waiver covers: what a decision would, and the node's own document too. */
export function waiverKey(item: Item, node: Node): string {
  return keyOf([contentAt(item, node), digestsOf(documentsOf(item, node))]);
}

/** Whether what was decided on includes this content, unchanged. */
export function includes(decided: Content, content: Content): boolean {
  return (
    (content.diff === undefined || decided.diff === content.diff) &&
    Object.entries(content.documents).every(([name, digest]) => decided.documents[name] === digest)
  );
}
