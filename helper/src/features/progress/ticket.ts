import { warning, type Finding } from '../../core/documents/finding.ts';
import { Failure } from '../../core/failure.ts';
import type { Ticket } from '../../core/ports/tracker.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { placeIn } from '../../core/process/snapshot.ts';
import type { LockedItem } from '../../repo/store/locate.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { connectTicket } from './open-ticket.ts';

/** Calls to the ticket, where a failure is only a warning. After the first failure no more calls are made. */
export interface TicketAccess {
  isRemote: boolean;
  ask: <Value>(question: (tracker: Ticket) => Promise<Value>) => Promise<Value | undefined>;
  warnings: Finding[];
}

export function openTicket(locked: LockedItem): TicketAccess {
  const { workspace, env, id } = locked;
  const { entries } = readRecord(workspace, id);
  const warnings: Finding[] = [];
  let tracker: Ticket | undefined;
  return {
    isRemote: entries.some(({ type }) => type === 'linked'),
    warnings,
    async ask(question) {
      try {
        tracker ??= await connectTicket(workspace, env, id, entries);
        return warnings.length > 0 ? undefined : await question(tracker);
      } catch (thrown) {
        if (!(thrown instanceof Failure)) throw thrown;
        warnings.push(
          warning(
            'tracker-unreachable',
            placeIn(locked.load()),
            `The ticket is not up to date. ${thrown.message}`,
            thrown.fix,
          ),
        );
        return undefined;
      }
    },
  };
}

/** Publishes to the ticket, after a decision has been saved. Returns what to tell the person if that fails. */
export async function publishTicket(locked: LockedItem): Promise<string> {
  const ticket = openTicket(locked);
  if (ticket.isRemote) await ticket.ask((tracker) => tracker.publish(evaluate(locked.load())));
  return ticket.warnings.map(({ message, fix }) => ` ${message} ${fix}`).join('');
}
