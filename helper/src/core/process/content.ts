import { isDelta } from '../documents/capabilities/delta.ts';
import type { Document } from '../documents/facts.ts';
import { keyOf } from '../hash.ts';
import { digestBeside, docDigests } from './capabilities.ts';
import { isBeforeCode, nodesThrough, type Node } from './graph/graph.ts';
import { documentsOf } from './item.ts';
import type { Content } from './record/record.ts';
import type { Item } from './snapshot.ts';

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
 * the deltas too, and every document that lands with the code.
 */
export function contentAt(item: Item, node: Node): Content {
  const isResult = node.gate?.approves === 'result' || node === item.graph.nodes.at(-1);
  const deltas = isResult ? [...item.documents.values()].filter(isDelta) : [];
  const documents = { ...digestsOf([...specsThrough(item, node), ...deltas]), ...(isResult && docDigests(item)) };
  if (isBeforeCode(item.graph, node)) return { documents };
  return { documents, diff: item.diff().digest, beside: isResult ? digestBeside(item) : undefined };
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
export function includes(decided: Content & { v?: number }, content: Content): boolean {
  const hasSameBeside = decided.v === 1 || decided.beside === content.beside;
  return (
    (content.diff === undefined || (decided.diff === content.diff && hasSameBeside)) &&
    Object.entries(content.documents).every(([name, digest]) => decided.documents[name] === digest)
  );
}
