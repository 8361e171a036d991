import type { Document } from '../documents/facts.ts';
import { digestBeside, docDigests } from './capabilities.ts';
import { includes } from './content.ts';
import { indexOf, nodeNamed, type Node } from './graph/graph.ts';
import { entriesOf, type Content, type Entry, type EntryOf } from './record/record.ts';
import type { Item } from './snapshot.ts';

type Approval = EntryOf<'approved'>;

/** Whether a request for changes came first, from another clone, and this approval of the same matter did not know of it. */
function isUnaware(record: readonly Entry[], { saw, at, diff, documents }: Approval): boolean {
  return entriesOf(record, 'changes-requested').some(
    (request) =>
      saw?.includes(request.id) === false &&
      request.at <= at &&
      (diff !== undefined || (!request.diff && Object.keys(request.documents).every((name) => name in documents))),
  );
}

/** The last word on the work. An approval does not answer a request for changes that it had not seen. */
export function lastDecision(record: readonly Entry[]): EntryOf<'approved' | 'read' | 'changes-requested'> | undefined {
  return entriesOf(record, 'approved', 'read', 'changes-requested').findLast(
    (entry) => entry.type !== 'approved' || !isUnaware(record, entry),
  );
}

/**
 * The approvals that still count for this content, oldest first. An approval of other content supersedes them, so going
 * back to a text that was replaced needs a new approval.
 */
export function approvalsOf(record: readonly Entry[], content: Content): Approval[] {
  const names = Object.keys(content.documents);
  const decisions = entriesOf(record, 'approved', 'changes-requested').filter((decision) =>
    decision.type === 'approved'
      ? names.every((name) => name in decision.documents) && (!content.diff || decision.diff)
      : decision.diff === content.diff && includes(content, decision) && includes(decision, content),
  );
  const lastAgainst = decisions.findLastIndex((entry) => entry.type !== 'approved' || !includes(entry, content));
  return entriesOf(decisions.slice(lastAgainst + 1), 'approved').filter((approval) => !isUnaware(record, approval));
}

/**
 * The approvals given at `gate` or, with none there, at the gate where the content was first approved. A later gate's
 * approval covers the earlier documents too, but its approver was not asked about them.
 */
export function answersAt(approvals: readonly Approval[], gate?: string): Approval[] {
  const asked = approvals.some(({ node }) => node === gate) ? gate : approvals[0]?.node;
  return approvals.filter(({ node }) => node === asked);
}

export function approvalsOfDocument(record: readonly Entry[], { name, digest }: Document): Approval[] {
  return answersAt(approvalsOf(record, { documents: { [name]: digest } }));
}

export function wasEverApproved(record: readonly Entry[], document: Document): boolean {
  // The digest is costly, so it is asked for only where there is one to compare it with.
  const digests = entriesOf(record, 'approved', 'read').flatMap(({ documents }) => documents[document.name] ?? []);
  return digests.some((digest) => digest === document.digest);
}

/** The text that a person last approved under this name, with its secrets hidden. */
export function approvedText(record: readonly Entry[], name: string): string | undefined {
  return entriesOf(record, 'approved').findLast(({ texts }) => name in texts)?.texts[name];
}

export interface SentBack {
  request: EntryOf<'changes-requested'>;
  gate: Node;
  to: Node;
}

/** A request for changes holds until the content changes or the person approves after all. One that is only comments holds until they are answered. */
export function sentBack(item: Item, beforeCodeOnly: boolean): SentBack | undefined {
  const { graph, record, skips, documents } = item;
  const request = lastDecision(record);
  if (request?.type !== 'changes-requested' || !request.message || (request.diff && beforeCodeOnly)) return undefined;
  const unchanged =
    Object.entries(request.documents).every(
      ([name, digest]) => (documents.get(name)?.digest ?? (request.diff && docDigests(item)[name])) === digest,
    ) &&
    (!request.diff || includes(request, { documents: {}, diff: item.diff().digest, beside: digestBeside(item) }));
  const gate = nodeNamed(graph, request.node);
  if (!unchanged || !gate || (skips.has(gate.id) && !request.diff)) return undefined;
  const walked = graph.nodes.slice(0, indexOf(graph, gate.id)).filter(({ id }) => !skips.has(id));
  const to = walked.find(({ id }) => gate.gate?.of?.includes(id)) ?? walked.findLast(({ document }) => document);
  return to && { request, gate, to };
}
