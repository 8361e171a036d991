import { warning, type Finding } from '../documents/finding.ts';
import { DEFAULT_TARGET, type Action } from '../process/coordinator.ts';
import { evaluate } from '../process/evaluate.ts';
import { messageOf } from '../process/failure.ts';
import { artifactFindings, pagedRequest, pageFile } from '../process/page.ts';
import { haltOf } from '../process/record.ts';
import { openRequest } from '../process/request.ts';
import { shippingFindings, type Remark } from '../process/shipping.ts';
import type { Answer } from '../trackers/tracker.ts';
import { approveContent } from './approve.ts';
import type { Held } from './call.ts';
import { sendBack } from './request-changes.ts';
import { recordSelection } from './select.ts';
import { settle } from './settle.ts';
import { step } from './step.ts';
import { ticketOf, type Ticket } from './ticket.ts';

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
    await (await import('./page.ts')).writeItemPage(held.workspace, position, file);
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
