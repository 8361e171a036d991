import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../../core/failure.ts';
import { isInside } from '../../core/paths.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { startOf } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { count, list } from '../../core/text/words.ts';
import { findWorktree, listRefs } from '../../repo/git/branches.ts';
import { isLitter } from '../../repo/git/bystanders.ts';
import { diffTrees } from '../../repo/git/diff.ts';
import { askGit, emptyTree, isAncestor, resolveCommit } from '../../repo/git/git.ts';
import { listDirty, listIgnored, readStatus } from '../../repo/git/status.ts';
import { isItemWorktree } from '../../repo/git/worktrees.ts';
import { listUncommitted } from '../../repo/store/commit-work.ts';
import type { Journal } from './journal.ts';

export interface Plan {
  /** The item's own files that are not committed yet. */
  uncommitted: string[];
  /** Other uncommitted files. They are left as they are. */
  others: string[];
  /** Where the base branch stands; absent in a repository whose first commit this is. */
  tip?: string;
  baseMoved: boolean;
}

export function planLanding({ root, base, branch, remote, keepsHead }: Journal, item: Item): Plan {
  const status = readStatus(root);
  const own = new Set(listUncommitted(root, item, status));
  const others = [...status.dirty].filter(([path, file]) => !own.has(path) && !isLitter(root, path, file));
  const { head } = status;
  const tip =
    branch === base
      ? head
      : remote
        ? resolveCommit(root, `refs/remotes/origin/${base}`)
        : listRefs(root, base)[0]?.commit;
  if (!tip && branch !== base && !remote && startOf(item.record)?.commit)
    throw refusal(
      `The base branch ${base} is gone, so there is nowhere to land.`,
      `A person names another: the-loop start ${item.id} --base BRANCH`,
    );
  return {
    uncommitted: [...own],
    others: others.map(([path]) => path),
    tip,
    baseMoved: !keepsHead && tip !== undefined && !(head && isAncestor(root, tip, head)),
  };
}

function assertClear(folder: string, dirty: readonly string[], incoming: readonly string[]): void {
  // Git overwrites an ignored file without asking.
  const ignored = listIgnored(folder);
  const isIgnored = (path: string): boolean =>
    ignored.some((entry) => isInside(path, entry, '/')) && existsSync(join(folder, path));
  const clashes = [...new Set(incoming)].filter((path) => dirty.includes(path) || isIgnored(path));
  if (clashes.length === 0) return;
  throw refusal(
    `Landing would overwrite uncommitted work in ${folder}: ${list(clashes)}. Nothing was changed.`,
    'Commit it, stash it or move it, and land again.',
  );
}

/** Called before the landing changes anything, so that a refusal leaves no trace. */
export function assertOverwritesNothing(
  { root, base, branch }: Journal,
  { tip, baseMoved, others, uncommitted }: Plan,
): void {
  if (branch === base || !tip) return;
  const head = resolveCommit(root, 'HEAD') ?? tip;
  const met = askGit(root, 'merge-base', head, tip) ?? emptyTree(root);
  const pathsSince = (commit: string): string[] => diffTrees(root, met, commit).map(({ path }) => path);
  if (baseMoved) assertClear(root, others, pathsSince(tip));
  const elsewhere = findWorktree(root, base);
  if (elsewhere) assertClear(elsewhere, listDirty(elsewhere), [...pathsSince(head), ...uncommitted]);
}

export function isOwnWorktree({ root, id }: Journal): boolean {
  return root.replaceAll('\\', '/').endsWith(`/${id}`) && isItemWorktree(root);
}

export function describePlan(journal: Journal, { uncommitted, others, baseMoved }: Plan): string[] {
  const { base, branch } = journal;
  const merges = branch !== base;
  return [
    uncommitted.length > 0 && `Commit ${count(uncommitted.length, 'file')} of the item on ${branch}.`,
    baseMoved && `Merge ${base}, which has moved, into ${branch}, and prove again.`,
    journal.keepsHead === true &&
      `Note: ${base} has moved, and is not merged in or proved with it, since a push could dismiss the review.`,
    journal.squash === true &&
      (merges
        ? 'Squash its commits into one.'
        : `Note: its earlier commits are on ${base} already, and are not squashed.`),
    merges &&
      (journal.remote
        ? 'Push it, and merge its pull request once the checks are green.'
        : `Fast-forward ${base} to it.`),
    merges && isOwnWorktree(journal) && 'Remove its worktree, unless other files are in it.',
    merges && branch.startsWith(BRANCH_PREFIX) && `Delete the branch ${branch}.`,
    others.length > 0 && `Leave these uncommitted files as they are: ${list(others, 5)}.`,
  ].filter((line) => line !== false);
}
