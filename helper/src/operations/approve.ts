import { approvedText } from '../process/approvals.ts';
import { includes } from '../process/content.ts';
import { evaluate } from '../process/evaluate.ts';
import { refusal } from '../process/failure.ts';
import { entriesOf, type Approved, type Fact } from '../process/record.ts';
import { openRequest, type Request } from '../process/request.ts';
import { highestTierIn } from '../process/risk.ts';
import type { Call } from './call.ts';
import { assertShown, decide, recordFeedback, requestAt, type Decided, type Deciding } from './decision.ts';
import { selectionFacts } from './select.ts';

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
  const facts = selectionFacts(deciding, {});
  deciding.record(...facts);
  const position = evaluate(deciding.load());
  const request = openRequest(position);
  if (!request || request.content.diff || !includes(shown.content, request.content)) return facts;
  const approval = approvalOf({ ...deciding, position }, request, options);
  deciding.record(approval);
  return [...facts, approval];
}

function approveContent(deciding: Deciding, request: Request, options: ApproveOptions): Fact[] {
  const approval = approvalOf(deciding, request, options);
  deciding.record(approval);
  if (approval.message) recordFeedback(deciding, request, 'approved', approval.message);
  return [approval];
}

/** Answers whichever gate is open. */
export function approve(call: Call, options: ApproveOptions = {}): Promise<Decided> {
  return decide(call, 'approve', (deciding) => {
    const request = requestAt(deciding.position);
    if (options.security && !request.content.diff) {
      throw refusal(
        `A security sign-off is given on the result, and this gate is ${request.gate.id}.`,
        'Approve without --security for now.',
      );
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
