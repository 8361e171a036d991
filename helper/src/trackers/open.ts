import { latest, type Entry } from '../process/record.ts';
import { needsPullRequest } from '../process/shipping.ts';
import { holdsProduct, pushedCommit } from '../workspace/pushed.ts';
import { readRecord } from '../workspace/record-file.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { localTracker } from './local.ts';
import type { Tracker } from './tracker.ts';

export async function trackerOf(
  workspace: Workspace,
  env: NodeJS.ProcessEnv,
  id: string,
  record: readonly Entry[],
): Promise<Tracker> {
  const link = latest(record, 'linked');
  if (link) return (await import('./github/tracker.ts')).githubTracker(workspace, env, id, link);
  const origin = workspace.inner?.origin;
  if (!origin || !latest(readRecord(origin, id).entries, 'linked')) return localTracker();
  // An inner loop's ticket is its pull request. Until there is one, all that matters is to get there.
  return {
    ...localTracker(),
    shipping(position) {
      const commit = needsPullRequest(position) ? pushedCommit(workspace, position.item) : undefined;
      return Promise.resolve({ pushed: commit !== undefined && holdsProduct(workspace, commit, position.item) });
    },
  };
}
