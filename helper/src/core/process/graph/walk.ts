import { entriesOf, latest, openProposal, standingSeal, startOf, type Selection } from '../record/record.ts';
import type { Snapshot } from '../snapshot.ts';
import { expand, isBeforeCode, type Graph, type Node, type Skip, type Skips } from './graph.ts';

/** The nodes that no lane or skip removes at this tier. */
export function floorOf(graph: Graph, tier: number): string[] {
  return graph.risk.floors.filter((floor) => floor.tier <= tier).flatMap(({ nodes }) => nodes);
}

export function isLeftOut(graph: Graph, node: Node, selection: Selection, tier: number): boolean {
  if (expand(graph, selection.skip).includes(node.id)) return true;
  if (expand(graph, selection.with).includes(node.id)) return false;
  const { autonomous } = graph.risk;
  if (tier <= autonomous.tier && autonomous.nodes.includes(node.id)) return true;
  const lane = graph.lanes[selection.lane];
  if (lane?.only && !expand(graph, lane.only).includes(node.id)) return true;
  return expand(graph, lane?.skip ?? []).includes(node.id);
}

/** Who left the node out: the author of the first selection after the last one that included it. */
function skippedBy({ graph, record }: Snapshot, node: Node, tier: number): string | undefined {
  const proposal = openProposal(record);
  const selections = proposal
    ? [{ lane: proposal.lane, skip: [], with: [], verify: [], by: "the agent's proposal" }]
    : entriesOf(record, 'selected');
  return selections[selections.findLastIndex((selection) => !isLeftOut(graph, node, selection, tier)) + 1]?.by;
}

function isUnwanted({ graph, documents, record, hasCapabilityDocs }: Snapshot, node: Node): string | undefined {
  const asked = expand(graph, latest(record, 'selected')?.with ?? []).includes(node.id);
  if (node.optIn && !asked) return 'not asked for';
  const written = node.document?.names.some((name) => documents.has(name));
  if (node.optional && !asked && !written && !startOf(record)?.brainstorm) return 'passed over: there is none';
  const lane = graph.lanes[latest(record, 'selected', 'proposed')?.lane ?? ''];
  const isIdle = lane?.withCapabilityDocs?.includes(node.id) && !asked && !written;
  // An item that was sealed without the record is not asked for it when the repository takes up capability docs later.
  if (isIdle && (standingSeal(record) || !hasCapabilityDocs())) return 'passed over: there are no capability docs';
  return undefined;
}

/** Before a lane is chosen or proposed nothing counts as skipped, so that `check` reports on every document. */
export function skipsOf(snapshot: Snapshot, tier: number): Skips {
  const { graph } = snapshot;
  const kept = new Set([...graph.required, ...floorOf(graph, tier)]);
  const skips = new Map<string, Skip>();
  let awaitsGate = false;
  let hasSpec = false;
  for (const node of graph.nodes) {
    const by = kept.has(node.id) ? undefined : skippedBy(snapshot, node, tier);
    const locksDocuments = node.gate?.approves === 'documents';
    const producer = node.gate?.of?.[0] ?? '';
    const isMoot =
      (locksDocuments && !awaitsGate) ||
      (node.gate?.approves === 'reading' && skips.has(producer)) ||
      (node.document?.role === 'review' && isBeforeCode(graph, node) && !hasSpec);
    const idle = isMoot ? (skips.get(producer) ?? { note: 'no document is walked' }) : undefined;
    const note = by === undefined ? isUnwanted(snapshot, node) : `skipped by ${by}`;
    const skip = note ? { note, by } : idle;
    if (skip) skips.set(node.id, skip);
    else if (node.document?.role === 'spec') awaitsGate = hasSpec = true;
    else if (locksDocuments) awaitsGate = false;
  }
  return skips;
}
