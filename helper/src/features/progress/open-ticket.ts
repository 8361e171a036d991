import type { Ticket } from '../../core/ports/tracker.ts';
import { port } from '../../core/ports/wiring.ts';
import { needsPullRequest } from '../../core/process/pull-requests.ts';
import { latest, type Entry } from '../../core/process/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { holdsProduct, pushedCommit } from '../../repo/git/pushed.ts';
import { readRecord } from '../../repo/store/record-file.ts';

/** People answer a local ticket by typing, so it has no replies to read and no pull request. */
const LOCAL: Ticket = {
  readReplies: () => Promise.resolve({ answers: [], remarks: [], facts: [] }),
  publish: () => Promise.resolve(),
  pullRequestStatus: () => Promise.resolve(undefined),
};

export async function connectTicket(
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
