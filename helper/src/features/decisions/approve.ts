import { withTicks } from '../../core/documents/edits.ts';
import { approvedText } from '../../core/process/approvals.ts';
import { includes } from '../../core/process/content.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { refusal } from '../../core/failure.ts';
import { INDEPENDENT, needsOtherAccount } from '../../core/process/gates.ts';
import { entriesOf, type Approved, type Fact, type Person } from '../../core/process/record.ts';
import { openRequest, type Request } from '../../core/process/request.ts';
import { amendmentOf } from '../../core/process/revision.ts';
import { highestTierIn } from '../../core/process/risk.ts';
import { unbind } from '../../repo/store/active.ts';
import { editDocument } from '../../repo/store/item-files.ts';
import type { Call, Held } from '../../repo/store/locate.ts';
import { assertShown, decide, recordFeedback, requestAt, type Decided, type Deciding } from './decision.ts';
import { recordSelection } from './select.ts';
import { render } from '../progress/reconcile.ts';

export interface ApproveOptions {
  message?: string;
  security?: boolean;
  land?: boolean;
}

function approvalOf(
  { person, position: { item } }: Deciding,
  { gate, documents, content }: Request,
  options: ApproveOptions,
): Approved {
  const approvals = entriesOf(item.record, 'approved');
  const isNew = (name: string, digest: string): boolean =>
    approvedText(item.record, name) === undefined ||
    approvals.findLast((held) => name in held.documents)?.documents[name] !== digest;
  return {
    type: 'approved',
    ...person,
    node: gate.id,
    ...content,
    texts: Object.fromEntries(
      documents.filter(({ name, digest }) => isNew(name, digest)).map(({ name, text }) => [name, text]),
    ),
    tier: highestTierIn(documents),
    security: options.security || undefined,
    message: options.message?.trim() || undefined,
  };
}

/** The same reply pins the documents that an adopted folder had approved, as far as they pass their checks. */
function acceptProposal(deciding: Deciding, shown: Request, options: ApproveOptions): Fact[] {
  const facts = recordSelection(deciding, {});
  const position = evaluate(deciding.load());
  const request = openRequest(position);
  if (request?.gate.gate?.approves !== 'documents' || !includes(shown.content, request.content)) return facts;
  const approval = approvalOf({ ...deciding, position }, request, options);
  deciding.record(approval);
  return [...facts, approval];
}

export function approveContent(deciding: Deciding, request: Request, options: ApproveOptions): Fact[] {
  const {
    workspace,
    id,
    position: { item },
  } = deciding;
  if (request.gate.gate?.approves === 'reading') {
    const read: Fact = {
      type: 'read',
      ...deciding.person,
      node: request.gate.id,
      ...request.content,
      message: options.message?.trim() || undefined,
    };
    deciding.record(read);
    return [read];
  }
  const approval = approvalOf(deciding, request, options);
  const { reopened, renumbered } = amendmentOf(item);
  if (reopened.length > 0) {
    approval.reopened = reopened.map((task) => task.id);
    // First, so that a crash between the two leaves more to do and never less.
    editDocument(workspace, id, 'tasks.md', (tasks) =>
      withTicks(tasks, new Map(reopened.map(({ tickLine = 0 }) => [tickLine, false]))),
    );
  }
  if (Object.keys(renumbered).length > 0)
    Object.assign(approval, { renumbered, tasks: item.documents.get('tasks.md')?.digest });
  deciding.record(approval);
  if (approval.message) recordFeedback(deciding, request, 'approved', approval.message);
  return [approval];
}

/** Records that the work was merged without its approval. It approves nothing. */
export function closeMerged(held: Held, person: Person): Fact[] {
  const closed: Fact = { type: 'closed', ...person };
  held.record(closed);
  render(held, evaluate(held.load()));
  unbind(held.workspace.root, held.id);
  return [closed];
}

/** Answers whichever gate is open. */
export function approve(call: Call, options: ApproveOptions = {}): Promise<Decided> {
  return decide(call, 'approve', (deciding) => {
    if (deciding.position.merged) return closeMerged(deciding, deciding.person);
    const request = requestAt(deciding.position);
    if (options.security && !request.content.diff) {
      throw refusal(
        `A security sign-off is given on the result, and this gate is ${request.gate.id}.`,
        'Approve without --security for now.',
      );
    }
    if (needsOtherAccount(deciding.position.item, request.gate)) {
      throw refusal('This repository asks for independent approvals, so one given here would not count.', INDEPENDENT);
    }
    assertShown(deciding, request);
    const facts = (request.gate.gate?.approves === 'selection' ? acceptProposal : approveContent)(
      deciding,
      request,
      options,
    );
    if (!options.land) return facts;
    const authority: Fact = { type: 'land-authorized', ...deciding.person };
    deciding.record(authority);
    return [...facts, authority];
  });
}
