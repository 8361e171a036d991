import { misuse, type Failure } from '../../core/failure.ts';
import { RECORD } from '../../core/process/layout.ts';
import { entriesOf, latest, startOf, type Entry, type EntryOf } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { branchOfItem } from '../store/find-record.ts';
import { startCommit } from './base.ts';
import { listRefs } from './branches.ts';
import { askGit, isAncestor, runGit } from './git.ts';
import { SEAL_LINE } from './seals.ts';

// For an item started with `--after`: the parent's commit that its branch last merged or rebased onto.

/** The error for a clone whose history is cut off, if this is one. */
export function tooShallow(root: string, problem: string): Failure | undefined {
  if (askGit(root, 'rev-parse', '--is-shallow-repository') !== 'true') return undefined;
  return misuse(
    `${problem} in this shallow clone.`,
    'Run: git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*"',
  );
}

/** The local branch's commit, unless a remote's copy is ahead of it or is the only one. */
export function newestTip(root: string, branch: string): string | undefined {
  const tips = listRefs(root, branch).map(({ commit }) => commit);
  return tips.length > 0 ? tips.reduce((best, tip) => (isAncestor(root, best, tip) ? tip : best)) : undefined;
}

export function holdsRecord({ root, specDir }: Workspace, commit: string, id: string): boolean {
  return runGit(root, ['cat-file', '-e', `${commit}:${specDir}/${id}/${RECORD}`]).ok;
}

/** The last commit that the item followed, and that is still in its history. A reset or a rebase may have dropped some. */
export function lastFollowed(root: string, record: readonly Entry[], head: string): EntryOf<'followed'> | undefined {
  return entriesOf(record, 'followed').findLast(
    ({ commit, from = '', leaves }) => isAncestor(root, commit, head) && !(leaves && isAncestor(root, from, head)),
  );
}

/** Whether the item has moved to its base branch for good, and so is like any other. */
export function isSettled(record: readonly Entry[], followed: EntryOf<'followed'> | undefined): boolean {
  return Boolean(followed && !followed.parent && followed.at > (latest(record, 'parent-changed')?.at ?? ''));
}

/**
 * The commit that a dependent item's diff is measured from. `met` is where it last met its base branch. The record
 * outlasts a parent's amended or deleted branch, and git knows of a merge or a rebase that was made by hand.
 */
export function findParentBase(
  workspace: Workspace,
  id: string,
  record: readonly Entry[],
  head: string,
  met: string,
): string {
  const { root, specDir } = workspace;
  const followed = lastFollowed(root, record, head);
  if (isSettled(record, followed)) return met;
  const after = startOf(record)?.after;
  const last = entriesOf(record, 'followed').findLast(({ parent, mark }) => parent && mark);
  const noted = followed?.commit ?? (last && startCommit(root, last, head, met));
  const tip = after && newestTip(root, branchOfItem(workspace, after));
  const shared = tip && askGit(root, 'merge-base', head, tip);
  const isNewer =
    shared &&
    ![met, noted].some((known) => known && isAncestor(root, shared, known)) &&
    !holdsRecord(workspace, shared, id);
  const base = isNewer ? shared : noted;
  const cutOff = !base && last && tooShallow(root, `The commit of ${last.parent} that ${id} builds on is not`);
  if (cutOff) throw cutOff;
  if (!base || isAncestor(root, base, met)) return met;
  if (isAncestor(root, met, base)) return base;
  // The base branch was merged in by hand. It has the parent's work if that was squashed into it.
  return after && runGit(root, ['grep', '-q', '-E', SEAL_LINE, met, '--', `${specDir}/${after}/${RECORD}`]).ok
    ? met
    : base;
}
