import { warning, type Finding } from '../../../core/documents/finding.ts';
import { Failure } from '../../../core/failure.ts';
import type { Ticket } from '../../../core/ports/tracker.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import { needsPullRequest } from '../../../core/process/pull-requests.ts';
import { latest, type Entry } from '../../../core/process/record/record.ts';
import { placeIn } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { holdsProduct, pushedCommit } from '../../../repo/git/pushed.ts';
import { port } from '../../../repo/ports.ts';
import type { LockedItem } from '../../../repo/store/locate.ts';
import { readRecord } from '../../../repo/store/record-file.ts';

/** People answer a local ticket by typing, so it has no replies to read and no pull request. */
const LOCAL: Ticket = {
  readReplies: () => Promise.resolve({ answers: [], remarks: [], facts: [] }),
  publish: () => Promise.resolve(),
  pullRequestStatus: () => Promise.resolve(undefined),
};

async function connectTicket(
  workspace: Workspace,
  env: NodeJS.ProcessEnv,
  id: string,
  record: readonly Entry[],
): Promise<Ticket> {
  const link = latest(record, 'linked');
  if (link) return port('tracker').openTicket(workspace, env, id, link);
  const origin = workspace.child?.origin;
  if (!origin || !latest(readRecord(origin, id).entries, 'linked')) return LOCAL;
  // A child item's ticket is its pull request. Until there is one, only report whether the work is pushed.
  return {
    ...LOCAL,
    pullRequestStatus(position) {
      const commit = needsPullRequest(position) ? pushedCommit(workspace, position.item) : undefined;
      return Promise.resolve({ pushed: commit !== undefined && holdsProduct(workspace, commit, position.item) });
    },
  };
}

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
