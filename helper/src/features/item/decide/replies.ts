import type { Answer } from '../../../core/ports/tracker.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import type { Remark } from '../../../core/process/pull-requests.ts';
import { nodeToAnswerAt } from '../../../core/process/record/comments.ts';
import { haltOf } from '../../../core/process/record/record.ts';
import { openRequest } from '../../../core/process/request.ts';
import type { LockedItem } from '../../../repo/store/locate.ts';
import { commentFacts } from '../../review/index.ts';
import { reconcile } from '../advance/reconcile.ts';
import type { TicketAccess } from '../advance/ticket.ts';
import { approveContent } from './approve.ts';
import { sendBack } from './request-changes.ts';
import { recordSelection } from './select.ts';

/** An answer counts only while the very request that it was given to is open. */
function apply(locked: LockedItem, { kind, person, message, security, choice }: Answer): void {
  const position = evaluate(locked.load());
  const request = openRequest(position);
  if (!request || request.key !== person.shown) return;
  const context = { ...locked, person, position };
  if (kind === 'select') recordSelection(context, choice ?? {});
  else if (kind === 'approve') approveContent(context, request, { message, security });
  else sendBack(context, request, message ?? '');
}

/** Records what people have decided on the ticket, and returns their other remarks. */
export async function readReplies(locked: LockedItem, ticket: TicketAccess): Promise<Remark[]> {
  const position = reconcile(locked);
  if (position.landed || haltOf(position.item.record)) return [];
  const {
    answers = [],
    remarks = [],
    facts = [],
    threads = [],
  } = (await ticket.ask((tracker) => tracker.readReplies(position))) ?? {};
  if (facts.length > 0) locked.record(...facts);
  for (const answer of answers) apply(locked, answer);
  if (threads.length === 0) return remarks;
  const node = nodeToAnswerAt(position);
  const given = threads.map((thread) => ({ ...thread, origin: 'thread' as const, node }));
  locked.record(...commentFacts(locked.workspace, evaluate(locked.load()).item, given));
  return remarks;
}
