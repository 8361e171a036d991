import { warning, type Finding } from '../../core/documents/finding.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { Failure } from '../../core/failure.ts';
import { placeIn } from '../../core/process/snapshot.ts';
import { openTracker } from './open-ticket.ts';
import type { Tracker } from '../../core/ports/tracker.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import type { LockedItem } from '../../repo/store/locate.ts';

/** A tracker whose failure stops nothing. After the first, it is left alone for the rest of this run. */
export interface Ticket {
  isRemote: boolean;
  ask: <Value>(question: (tracker: Tracker) => Promise<Value>) => Promise<Value | undefined>;
  warnings: Finding[];
}

export function openTicket(locked: LockedItem): Ticket {
  const { workspace, env, id } = locked;
  const { entries } = readRecord(workspace, id);
  const warnings: Finding[] = [];
  let tracker: Tracker | undefined;
  return {
    isRemote: entries.some(({ type }) => type === 'linked'),
    warnings,
    async ask(question) {
      try {
        tracker ??= await openTracker(workspace, env, id, entries);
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

/** A decision is saved first and posted after. Gives what to tell the person if the post must wait. */
export async function publishTicket(locked: LockedItem): Promise<string> {
  const ticket = openTicket(locked);
  if (ticket.isRemote) await ticket.ask((tracker) => tracker.publish(evaluate(locked.load())));
  return ticket.warnings.map(({ message, fix }) => ` ${message} ${fix}`).join('');
}
