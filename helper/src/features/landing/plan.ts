import { refusal } from '../../core/failure.ts';
import type { Item } from '../../core/process/item.ts';
import { BRANCH_PREFIX, isProductPath, WORKTREES_DIR } from '../../core/process/layout.ts';
import { startOf } from '../../core/process/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { count, list } from '../../core/text/words.ts';
import { findWorktree, listRefs } from '../../repo/git/branches.ts';
import { committedChanges } from '../../repo/git/diff.ts';
import { ownKnowledge } from '../../repo/git/extra-content.ts';
import { askGit, emptyTree, isAncestor, resolveCommit } from '../../repo/git/git.ts';
import { scan } from '../../repo/git/scan.ts';
import type { Journal } from './journal.ts';

export interface OwnFiles {
  /** The item's own files that are not committed yet. */
  uncommitted: string[];
  /** Those among them that git does not track. */
  untracked: string[];
  /** Other uncommitted files. They are left as they are. */
  others: string[];
}

export interface Plan extends OwnFiles {
  /** Where the base branch stands; absent in a repository whose first commit this is. */
  tip?: string;
  baseMoved: boolean;
}

export function findOwnFiles(root: string, specDir: string, item: Snapshot): OwnFiles {
  const now = scan(root, () => true);
  const { dirty } = now;
  const { changes, prior } = item.diff();
  // An uncommitted edit that only undoes one of the item's commits is in no diff, and still part of what was proved.
  const undone = [...dirty].filter(
    ([path, { inHead }]) => inHead && isProductPath(path, specDir) && !prior.includes(path),
  );
  const changed = new Set([
    ...changes.map(({ path }) => path),
    ...undone.map(([path]) => path),
    ...ownKnowledge(root, item.id, item.record, now),
  ]);
  const isOwn = (path: string): boolean => changed.has(path) || path.startsWith(`${item.folder}/`);
  const uncommitted = [...dirty.keys()].filter(isOwn);
  const nested = uncommitted.filter((path) => dirty.get(path)?.now?.includes('+'));
  if (nested.length > 0)
    throw refusal(`${list(nested)} has uncommitted changes of its own.`, 'Commit them there, and run this again.');
  return {
    uncommitted,
    untracked: uncommitted.filter((path) => dirty.get(path)?.untracked),
    others: [...dirty.keys()].filter((path) => !isOwn(path)),
  };
}

export function planLanding({ root, specDir, base, branch, remote }: Journal, item: Item): Plan {
  const own = findOwnFiles(root, specDir, item);
  const head = resolveCommit(root, 'HEAD');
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
    ...own,
    tip,
    baseMoved: tip !== undefined && !(head && isAncestor(root, tip, head)),
  };
}

function assertClear(folder: string, dirty: readonly string[], incoming: readonly string[]): void {
  const clashes = dirty.filter((path) => incoming.includes(path));
  if (clashes.length === 0) return;
  throw refusal(
    `Landing would overwrite uncommitted work in ${folder}: ${list(clashes)}. Nothing was changed.`,
    'Commit it or stash it, and land again.',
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
  const pathsSince = (commit: string): string[] => committedChanges(root, met, commit).map(({ path }) => path);
  if (baseMoved) assertClear(root, others, pathsSince(tip));
  const elsewhere = findWorktree(root, base);
  if (elsewhere)
    assertClear(elsewhere, [...scan(elsewhere, () => true).dirty.keys()], [...pathsSince(head), ...uncommitted]);
}

export function isOwnWorktree({ root, id }: Journal): boolean {
  return root.replaceAll('\\', '/').endsWith(`/${WORKTREES_DIR}/${id}`);
}

export function describePlan(journal: Journal, { uncommitted, others, baseMoved }: Plan): string[] {
  const { base, branch } = journal;
  const merges = branch !== base;
  return [
    uncommitted.length > 0 && `Commit ${count(uncommitted.length, 'file')} of the item on ${branch}.`,
    baseMoved && `Merge ${base}, which has moved, into ${branch}, and prove again.`,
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
