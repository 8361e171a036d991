import { latest, type Entry } from '../../core/process/record.ts';
import { needsPullRequest } from '../../core/process/pull-requests.ts';
import { holdsProduct, pushedCommit } from '../../repo/git/pushed.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import type { Workspace } from '../../repo/store/workspace.ts';
import { localTracker } from '../../adapters/local-ticket/ticket.ts';
import type { Tracker } from '../../core/ports/tracker.ts';

export async function openTracker(
  workspace: Workspace,
  env: NodeJS.ProcessEnv,
  id: string,
  record: readonly Entry[],
): Promise<Tracker> {
  const link = latest(record, 'linked');
  if (link) return (await import('../../adapters/github/ticket.ts')).githubTracker(workspace, env, id, link);
  const origin = workspace.child?.origin;
  if (!origin || !latest(readRecord(origin, id).entries, 'linked')) return localTracker();
  // An inner loop's ticket is its pull request. Until there is one, all that matters is to get there.
  return {
    ...localTracker(),
    pullRequestStatus(position) {
      const commit = needsPullRequest(position) ? pushedCommit(workspace, position.item) : undefined;
      return Promise.resolve({ pushed: commit !== undefined && holdsProduct(workspace, commit, position.item) });
    },
  };
}
