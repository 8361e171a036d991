import { RECORD, STATE, TICKET } from '../../core/process/layout.ts';
import { pushFlags } from '../../core/process/pull-requests.ts';
import type { Entry } from '../../core/process/record/record.ts';
import { findWorktree } from '../../repo/git/branches.ts';
import { diffTrees } from '../../repo/git/diff.ts';
import { git, isAncestor, resolveCommit, runGit } from '../../repo/git/git.ts';
import type { Journal } from './journal.ts';

export function pushBranch({ root, branch }: Journal, record: readonly Entry[]): void {
  git(root, ['push', '--quiet', ...pushFlags(record), 'origin', `refs/heads/${branch}:refs/heads/${branch}`]);
}

/**
 * Whether this file still changes after the seal. Those changes are on the ticket, and committing them would only run
 * CI again.
 */
export function isTrailing(folder: string, path: string): boolean {
  return [RECORD, STATE, TICKET, 'evidence/pull-requests.md'].some((name) => path === `${folder}/${name}`);
}

export function addsOnlyTrailing(root: string, folder: string, from: string, to: string): boolean {
  return isAncestor(root, from, to) && diffTrees(root, from, to).every(({ path }) => isTrailing(folder, path));
}

/** Brings the local base up to the remote's, if that is a fast-forward. */
export function followRemoteBase({ root, base }: Journal): void {
  const [local, remote] = [
    resolveCommit(root, `refs/heads/${base}`),
    resolveCommit(root, `refs/remotes/origin/${base}`),
  ];
  if (!remote || (local && !isAncestor(root, local, remote))) return;
  const elsewhere = findWorktree(root, base);
  if (elsewhere) runGit(elsewhere, ['merge', '--quiet', '--ff-only', remote]);
  else git(root, ['update-ref', `refs/heads/${base}`, remote, local ?? '']);
}
