import { withTicks } from '../../../core/documents/edits.ts';
import { refusal } from '../../../core/failure.ts';
import { approvedText } from '../../../core/process/approvals.ts';
import { amendmentOf } from '../../../core/process/change/revision.ts';
import { includes } from '../../../core/process/content.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import { INDEPENDENT, needsOtherAccount } from '../../../core/process/graph/gates.ts';
import { highestTierIn, recordedRisk } from '../../../core/process/graph/risk.ts';
import type { Decided } from '../../../core/process/opened.ts';
import { entriesOf, type Approved, type Fact, type Person } from '../../../core/process/record/record.ts';
import { openRequest, type Request } from '../../../core/process/request.ts';
import { boundDiff } from '../../../core/process/tweak.ts';
import { markInactive } from '../../../repo/store/active.ts';
import { editDocument } from '../../../repo/store/item-files.ts';
import type { Call, LockedItem } from '../../../repo/store/locate.ts';
import { saveVersions } from '../../../repo/store/run/versions.ts';
import { render } from '../advance/reconcile.ts';
import {
  assertLandFlags,
  assertShown,
  authorityFacts,
  decide,
  recordFeedback,
  requestAt,
  type DecisionContext,
  type LandFlags,
} from './decision.ts';
import { recordSelection, selectionFacts } from './select.ts';

export interface ApproveOptions extends LandFlags {
  message?: string;
  security?: boolean;
}

function approvalOf(
  { person, position: { item } }: DecisionContext,
  { gate, documents, content, isTweak }: Request,
  options: ApproveOptions,
): Approved {
  const approvals = entriesOf(item.record, 'approved');
  const stated = highestTierIn(documents);
  const isNew = (name: string, digest: string): boolean =>
    approvedText(item.record, name) === undefined ||
    approvals.findLast((approval) => name in approval.documents)?.documents[name] !== digest;
  return {
    type: 'approved',
    ...person,
    node: gate.id,
    ...content,
    texts: Object.fromEntries(
      documents.filter(({ name, digest }) => isNew(name, digest)).map(({ name, text }) => [name, text]),
    ),
    // Only the plan's own gate says that approving lowers the tier.
    tier: stated && (content.diff ? Math.max(stated, recordedRisk(item).tier) : stated),
    isEarly: isTweak,
    security: options.security || undefined,
    message: options.message?.trim() || undefined,
    saw: entriesOf(item.record, 'changes-requested').map(({ id }) => id),
  };
}

/**
 * Selects the proposed lane. The same reply also approves the documents that an adopted folder had marked approved, as
 * far as they pass their checks.
 */
function acceptProposal(context: DecisionContext, shown: Request, options: ApproveOptions): Fact[] {
  const facts = recordSelection(context, {});
  const position = evaluate(context.load());
  const request = openRequest(position);
  if (request?.gate.gate?.approves !== 'documents' || !includes(shown.content, request.content)) return facts;
  const approval = approvalOf({ ...context, position }, request, options);
  context.record(approval);
  return [...facts, approval];
}

export function approveContent(context: DecisionContext, request: Request, options: ApproveOptions): Fact[] {
  const {
    workspace,
    id,
    position: { item },
  } = context;
  if (request.gate.gate?.approves === 'reading') {
    const read: Fact = {
      type: 'read',
      ...context.person,
      node: request.gate.id,
      ...request.content,
      message: options.message?.trim() || undefined,
    };
    context.record(read);
    return [read];
  }
  const approval = approvalOf(context, request, options);
  const { reopened, reworded, renumbered } = amendmentOf(item);
  const built = reworded.length > 0 && !request.content.diff ? item.diff().changes.map(({ path }) => path) : [];
  if (built.length > 0) Object.assign(approval, { reworded, files: saveVersions(workspace, item, built) });
  if (reopened.length > 0) {
    approval.reopened = reopened.map((task) => task.id);
    // Untick before recording the approval, so that a crash between the two leaves more work to do and never less.
    editDocument(workspace, id, 'tasks.md', (tasks) =>
      withTicks(tasks, new Map(reopened.map(({ tickLine = 0 }) => [tickLine, false]))),
    );
  }
  if (Object.keys(renumbered).length > 0)
    Object.assign(approval, { renumbered, tasks: item.documents.get('tasks.md')?.digest });
  const facts = [...(request.content.proposal ? selectionFacts(context, {}) : []), approval];
  context.record(...facts);
  if (approval.message) recordFeedback(context, request, 'approved', approval.message);
  return facts;
}

/** Records that the work was merged without its approval. It approves nothing. */
export function closeMerged(locked: LockedItem, person: Person): Fact[] {
  const closed: Fact = { type: 'closed', ...person };
  locked.record(closed);
  render(locked, evaluate(locked.load()));
  markInactive(locked.workspace.root, locked.id);
  return [closed];
}

/** Answers whichever gate is open. */
export function approve(call: Call, options: ApproveOptions = {}): Promise<Decided> {
  assertLandFlags(options);
  return decide(call, 'approve', (context) => {
    if (context.position.merged) return closeMerged(context, context.person);
    const request = requestAt(context.position);
    if (options.security && !request.content.diff) {
      throw refusal(
        `A security sign-off is given on the result, and this gate is ${request.gate.id}.`,
        'Approve without --security for now.',
      );
    }
    if (needsOtherAccount(context.position.item, request.gate)) {
      throw refusal('This repository asks for independent approvals, so one given here would not count.', INDEPENDENT);
    }
    assertShown(context, request);
    const facts = (request.gate.gate?.approves === 'selection' ? acceptProposal : approveContent)(
      context,
      request,
      options,
    );
    const authority = authorityFacts(context.person, options, boundDiff(context.position, request));
    context.record(...authority);
    return [...facts, ...authority];
  });
}
