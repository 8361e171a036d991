import { misuse, refusal } from '../../../core/failure.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { waiverKey } from '../../../core/process/content.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { openSecurityFindings } from '../../../core/process/graph/judge.ts';
import type { Decided } from '../../../core/process/opened.ts';
import { commentFindings } from '../../../core/process/record/comments.ts';
import type { Fact } from '../../../core/process/record/record.ts';
import { list } from '../../../core/text/words.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { activitiesOf, waivedRowKey } from '../../proof/index.ts';
import { decide } from './decision.ts';

export function assertReason(verb: string, reason: string | undefined): string {
  if (reason?.trim()) return reason.trim();
  throw misuse(`${verb} needs a reason, which goes on the ticket.`, 'Add it: --reason "the staging server is down".');
}

function assertWaivable({ item, current, sentBack }: Position): void {
  const [unanswered] = commentFindings(item, current).filter(({ code }) => code === 'comment-unanswered');
  if (unanswered && !sentBack)
    throw refusal(
      `A comment is answered, and not waived. ${unanswered.message}`,
      `To withdraw one, answer it yourself: the-loop answer C1 'withdrawn' --id ${item.id}`,
    );
  if (current.gate || sentBack) {
    throw refusal(
      `${(sentBack?.gate ?? current).id} is a gate, which is answered and not waived.`,
      `Type ${slashFor(item, 'approve')}.`,
    );
  }
  if (current === item.graph.nodes.at(-1))
    throw refusal('Nothing is left to waive: the item is ready to land.', `Type ${slashFor(item, 'land')}.`);
  const [open] = openSecurityFindings(item, current);
  if (open)
    throw refusal(`An open security finding cannot be waived. ${open.file}:${open.line}: ${open.message}`, open.fix);
}

/** One activity's waiver is bound to the content that it was given on, like a node's. */
function rowsToWaive({ item, codeLocked }: Position, row: string): Record<string, string> {
  if (codeLocked)
    throw refusal(`Nothing of ${item.id} is being proved yet.`, 'Leave --row out, or waive it when it comes.');
  const all = activitiesOf(item);
  const named = all.filter(({ id, rows }) => [id, ...rows].some((each) => each.toLowerCase() === row.toLowerCase()));
  if (named.length === 0)
    throw misuse(
      `No activity covers "${row}".`,
      `Use one of ${list(
        all.map(({ id }) => id),
        20,
      )}.`,
    );
  return Object.fromEntries(named.map(({ id }) => [waivedRowKey(id), item.tree()]));
}

/** Passes the current node, for the present content only. */
export function waive(call: Call, given: string | undefined, row?: string): Promise<Decided> {
  const reason = assertReason('waive', given);
  return decide(call, 'waive', ({ position, person, record }) => {
    if (row === undefined) assertWaivable(position);
    const { item, current } = position;
    const nodes = row === undefined ? { [current.id]: waiverKey(item, current) } : rowsToWaive(position, row);
    const fact: Fact = { type: 'waived', ...person, nodes, reason };
    record(fact);
    return [fact];
  });
}
