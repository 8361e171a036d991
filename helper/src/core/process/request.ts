import type { Document } from '../documents/facts.ts';
import { errorsIn, type Finding } from '../documents/finding.ts';
import { keyOf } from '../hash.ts';
import { approvedText } from './approvals.ts';
import { contentAt, digestsOf, judgedBy, specsThrough } from './content.ts';
import type { Position } from './evaluate.ts';
import { indexOf, isBeforeCode, type Node } from './graph/graph.ts';
import { documentFindings } from './graph/judge.ts';
import { propose } from './graph/proposal.ts';
import { approvedInChat } from './handoff.ts';
import { openProposal, startOf, type Content } from './record/record.ts';
import type { Item } from './snapshot.ts';

/** What an open gate asks a person to decide. */
export interface Request {
  gate: Node;
  documents: Document[];
  content: Content;
  /** A hash of all that is asked. A decision counts only if the last brief showed this key. */
  key: string;
  /** Faults that an amendment caused in other approved documents. Mending them first saves the person a reply. */
  repairFirst: Finding[];
  /** The content was edited after the last gate's brief, and is not proved again yet. */
  isTweak?: boolean;
}

function wasApproved({ record }: Item, { name }: Document): boolean {
  return approvedText(record, name) !== undefined;
}

function wasAdopted({ record }: Item, { name }: Document): boolean {
  return Boolean(startOf(record)?.adopted?.includes(name));
}

/** How far one reply reaches: it answers this gate, and the later ones whose documents a person has approved before. */
function reach(item: Item, gate: Node): { last: Node; repairFirst: Finding[] } {
  let last = gate;
  const repairFirst: Finding[] = [];
  const later = item.graph.nodes.slice(indexOf(item.graph, gate.id) + 1);
  for (const node of later.filter((each) => isBeforeCode(item.graph, each) && !item.skips.has(each.id))) {
    if (node.gate?.approves === 'documents' && repairFirst.length === 0) last = node;
    if (node.document?.role !== 'spec') continue;
    const document = specsThrough(item, node).find(({ name }) => node.document?.names.includes(name));
    if (!document || !(wasApproved(item, document) || wasAdopted(item, document))) break;
    const errors = errorsIn(documentFindings(item, node));
    if (errors.length > 0 && !wasApproved(item, document)) break;
    repairFirst.push(...errors);
  }
  return { last, repairFirst };
}

export function requestKey(id: string, gate: string, { documents, diff, proposal, beside }: Content): string {
  return keyOf([id, gate, { documents, diff, proposal, beside }]);
}

/** The gate that `approve` would answer. One that asked for changes stays open: the person may approve after all. */
export function openRequest({ item, current, sentBack, landed }: Position): Request | undefined {
  const gate = sentBack?.gate ?? current;
  if (!gate.gate || landed) return undefined;
  if (gate.gate.approves === 'selection') {
    const documents = [...item.documents.values()].filter((document) => wasAdopted(item, document));
    const content = { documents: digestsOf(documents) };
    return {
      gate,
      documents,
      content,
      key: keyOf([item.id, gate.id, content, propose(item), ...approvedInChat(item).map(({ digest }) => digest)]),
      repairFirst: [],
    };
  }
  if (gate.gate.approves === 'reading') {
    const documents = judgedBy(item, gate);
    const content = { documents: digestsOf(documents) };
    return { gate, documents, content, key: requestKey(item.id, gate.id, content), repairFirst: [] };
  }
  const { last, repairFirst } = reach(item, gate);
  const content = { ...contentAt(item, last), ...(openProposal(item.record) && { proposal: keyOf(propose(item)) }) };
  return {
    gate,
    documents: specsThrough(item, last),
    content,
    key: requestKey(item.id, gate.id, content),
    repairFirst,
  };
}
