import { todo } from '../../documents/finding.ts';
import { slashFor } from '../../ports/spelling.ts';
import { list } from '../../text/words.ts';
import { answersAt, approvalsOf, approvedText } from '../approvals.ts';
import { contentAt, digestsOf, includes, judgedBy, specsThrough } from '../content.ts';
import { entriesOf, latest, openProposal, startOf } from '../record/record.ts';
import { placeIn, type Item } from '../snapshot.ts';
import type { Node } from './graph.ts';
import { verdictFrom, type Verdict } from './verdict.ts';

const howToReply = (item: Item): string =>
  `A person types ${slashFor(item, 'approve')}, or ${slashFor(item, 'request-changes')} with what to change.`;

export const INDEPENDENT =
  "Another account than the agent's replies approve on the item's GitHub issue or pull request.";

function waiting(item: Item, node: Node, code: string, message: string, fix: string): Verdict {
  const name = specsThrough(item, node).at(-1)?.name;
  return verdictFrom(node.id, [todo('ask', code, placeIn(item, name), message, fix)]);
}

export function judgeSelection(item: Item, node: Node): Verdict {
  const selected = latest(item.record, 'selected');
  if (selected) return verdictFrom(node.id, [], `${selected.lane} lane, chosen by ${selected.by}`);
  if (!startOf(item.record)) {
    return waiting(item, node, 'not-started', `${item.id} has no record.`, `Adopt it with: the-loop start ${item.id}`);
  }
  const fix = `A person types ${slashFor(item, 'approve')} for the proposed lane, or ${slashFor(item, 'select')} --lane LANE.`;
  return waiting(item, node, 'lane-unchosen', 'No lane is chosen yet.', fix);
}

export function needsOtherAccount({ config }: Item, { gate }: Node): boolean {
  return config.approvals === 'independent' && (gate?.approves === 'documents' || gate?.approves === 'result');
}

export function needsSignOff({ graph, risk }: Item, node: Node): boolean {
  return node.gate?.approves === 'result' && risk.tier >= graph.risk.signOff;
}

/** A note for documents whose front matter says approved with no approval in the record. That passes no gate. */
export function unpinnedNote(item: Item, node: Node): string | undefined {
  if (node.gate?.approves !== 'documents') return undefined;
  const documents = judgedBy(item, node);
  const claimed = documents.every(
    ({ name, frontMatter }) => frontMatter.status === 'approved' && approvedText(item.record, name) === undefined,
  );
  return documents.length > 0 && claimed ? 'approved, not pinned' : undefined;
}

function judgeReading(item: Item, node: Node): Verdict {
  const content = { documents: digestsOf(judgedBy(item, node)) };
  const read = entriesOf(item.record, 'read').findLast((entry) => entry.node === node.id && includes(entry, content));
  if (read) return verdictFrom(node.id, [], `read by ${read.by}`);
  return waiting(item, node, 'reading-needed', 'A person has yet to read the explainer.', howToReply(item));
}

export function judgeGate(item: Item, node: Node): Verdict {
  if (node.gate?.approves === 'reading') return judgeReading(item, node);
  const proposal = openProposal(item.record);
  if (node.gate?.approves === 'selection')
    return proposal
      ? verdictFrom(node.id, [], `the agent proposes the ${proposal.lane} lane, and the first approval chooses it`)
      : judgeSelection(item, node);
  const content = contentAt(item, node);
  const isIndependent = needsOtherAccount(item, node);
  const approvals = approvalsOf(item.record, content).filter(
    ({ route, sameAccount }) => !isIndependent || (route === 'github' && !sameAccount),
  );
  if (approvals.length === 0) {
    const what = content.diff ? 'the result' : list(Object.keys(content.documents));
    const verdict = waiting(
      item,
      node,
      'approval-needed',
      `A person has yet to approve ${what} in this form.`,
      isIndependent ? INDEPENDENT : howToReply(item),
    );
    return { ...verdict, note: unpinnedNote(item, node) };
  }
  const signer = approvals.find(({ security }) => security)?.by;
  if (needsSignOff(item, node) && !signer) {
    const message = `Tier ${item.risk.tier} (${item.risk.reason}) needs a named security sign-off.`;
    return waiting(item, node, 'sign-off-needed', message, `A person types ${slashFor(item, 'approve')} --security.`);
  }
  const answers = answersAt(approvals, node.id);
  const names = list([...new Set(answers.map(({ by, sameAccount }) => (sameAccount ? `${by} (same account)` : by)))]);
  return verdictFrom(
    node.id,
    [],
    `approved by ${names}${content.diff && signer ? `; security sign-off by ${signer}` : ''}`,
  );
}
