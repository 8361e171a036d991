import { warning, type Finding } from '../../core/documents/finding.ts';
import { DEFAULT_TARGET, type Action } from '../../core/process/coordinator.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { messageOf } from '../../core/failure.ts';
import { artifactFindings, pagedRequest, pageFile } from '../review/artifact.ts';
import { haltOf } from '../../core/process/record.ts';
import { openRequest } from '../../core/process/request.ts';
import { shippingFindings, type Remark } from '../../core/process/pull-requests.ts';
import type { Answer } from '../../core/ports/tracker.ts';
import { approveContent } from '../decisions/approve.ts';
import type { Held } from '../../repo/store/locate.ts';
import { sendBack } from '../decisions/request-changes.ts';
import { recordSelection } from '../decisions/select.ts';
import { settle } from '../progress/reconcile.ts';
import { step } from '../progress/step.ts';
import { ticketOf, type Ticket } from '../progress/ticket.ts';

/** An answer counts only while the very request that it was given to is open. */
function apply(held: Held, { kind, person, message, security, choice }: Answer): void {
  const position = evaluate(held.load());
  const request = openRequest(position);
  if (!request || request.key !== person.shown) return;
  const deciding = { ...held, person, position };
  if (kind === 'select') recordSelection(deciding, choice ?? {});
  else if (kind === 'approve') approveContent(deciding, request, { message, security });
  else sendBack(deciding, request, message ?? '');
}

async function hear(held: Held, ticket: Ticket): Promise<Remark[]> {
  const position = settle(held);
  if (position.landed || haltOf(position.item.record)) return [];
  const { answers = [], remarks = [], facts = [] } = (await ticket.ask((tracker) => tracker.hear(position))) ?? {};
  if (facts.length > 0) held.record(...facts);
  for (const answer of answers) apply(held, answer);
  return remarks;
}

/** The brief names the page. A gate can be answered without it, so a page that fails stops nothing. */
async function writePage(held: Held): Promise<Finding[]> {
  const position = evaluate(held.load());
  const file = pageFile(position.item);
  try {
    await (await import('../page/write-page.ts')).writeItemPage(held.workspace, position, file);
    return [];
  } catch (thrown) {
    return [
      warning(
        'page-unwritten',
        { file, line: 1 },
        `The page was not written: ${messageOf(thrown)}`,
        'Read the files themselves.',
      ),
    ];
  }
}

/** `step`, with the ticket heard before it and brought up to date after it. */
export async function syncedStep(held: Held, target: string = DEFAULT_TARGET): Promise<Action> {
  const ticket = ticketOf(held);
  const remarks = ticket.isRemote ? await hear(held, ticket) : [];
  const position = settle(held);
  const shipping = await ticket.ask((tracker) => tracker.shipping(position));
  const action = step(held, position, target, [
    ...artifactFindings(position),
    ...(shipping ? shippingFindings(position, shipping) : []),
  ]);
  if (ticket.isRemote) await ticket.ask((tracker) => tracker.tell(evaluate(held.load())));
  const isAsking = action.action === 'ASK_USER' || action.findings[0]?.code === 'artifact-due';
  const ofPage = isAsking && pagedRequest(position) ? await writePage(held) : [];
  return {
    ...action,
    findings: [...action.findings, ...ticket.warnings, ...ofPage],
    remarks: remarks.length > 0 ? remarks : undefined,
  };
}
