import { latest, type Entry } from '../process/record.ts';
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
  return link ? (await import('./github/tracker.ts')).githubTracker(workspace, env, id, link) : localTracker(workspace);
}
