import { isHelpersSubject } from '../../core/process/commit-message.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { listRefs } from '../../repo/git/branches.ts';
import { askGit } from '../../repo/git/git.ts';
import type { Journal } from './journal.ts';

/**
 * Whether the branch has several commits, all of which the helper made, and none of which was pushed.
 * Nobody wrote that history, so it lands as the one commit that the brief announced.
 */
export function hasOnlySavedWork({ root, base, branch }: Journal, item: Snapshot): boolean {
  if (!branch.startsWith(BRANCH_PREFIX) || listRefs(root, branch).length !== 1) return false;
  const log = askGit(root, 'log', '--no-merges', '--no-show-signature', '--format=%s', `refs/heads/${base}..HEAD`);
  const subjects = log?.split('\n') ?? [];
  return subjects.length > 1 && subjects.every((subject) => isHelpersSubject(item, subject));
}
