import { savingSubject } from '../../core/process/commit-message.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { listRefs } from '../../repo/git/branches.ts';
import { askGit } from '../../repo/git/git.ts';
import { readOwnCommits } from '../../repo/store/commit-work.ts';
import type { Journal } from './journal.ts';

/**
 * Whether the helper made all the commits of the branch, and none was pushed.
 * Nobody wrote that history, so it lands as the one commit that the brief announced.
 */
export function hasOnlySavedWork({ root, base, branch, id }: Journal, least = 2): boolean {
  if (!branch.startsWith(BRANCH_PREFIX) || listRefs(root, branch).length !== 1) return false;
  const log = askGit(root, 'log', '--no-merges', '--no-show-signature', '--format=%at %s', `refs/heads/${base}..HEAD`);
  const [marks, own] = [log ? log.split('\n') : [], readOwnCommits(root, id)];
  const holdsOnlyFolder = (mark: string): boolean =>
    [true, false].some((style) => mark.endsWith(savingSubject(id, style)));
  // A person's commit may be of the same second, so each of ours is counted once.
  const isOwn = (mark: string): boolean => {
    const at = own.indexOf(Number.parseInt(mark));
    return at >= 0 && own.splice(at, 1).length > 0;
  };
  return marks.length >= least && marks.every((mark) => isOwn(mark) || holdsOnlyFolder(mark));
}
