import { Failure, refusal } from '../../core/failure.ts';
import { RECORD, STATE, TICKET } from '../../core/process/layout.ts';
import type { Linked, PullRequest } from '../../core/process/record.ts';
import { call, type Issue } from '../../adapters/github/api.ts';
import { getPull, markReady, pullFact, setPhaseLabel } from '../../adapters/github/pulls.ts';
import { GitHubFailure, type Connection } from '../../adapters/github/request.ts';
import { findWorktree } from '../../repo/git/branches.ts';
import { resolveCommit, git, isAncestor, runGit } from '../../repo/git/git.ts';
import type { Journal } from './journal.ts';

export function fetchBranch(root: string, branch: string): void {
  git(root, ['fetch', '--quiet', 'origin', `+refs/heads/${branch}:refs/remotes/origin/${branch}`]);
}

export function pushBranch({ root, branch }: Journal): void {
  git(root, ['push', '--quiet', '--set-upstream', 'origin', `refs/heads/${branch}:refs/heads/${branch}`]);
}

/** Merges this very commit, by the first method that the repository allows. */
export async function mergePull(github: Connection, pull: PullRequest, sha: string): Promise<void> {
  await markReady(github, await getPull(github, pull));
  const allowed = await call<Record<string, boolean | undefined>>(github, 'GET', '');
  const method =
    allowed.allow_merge_commit !== false ? 'merge' : allowed.allow_squash_merge !== false ? 'squash' : 'rebase';
  try {
    await call(github, 'PUT', `/pulls/${pull.number}/merge`, { sha, merge_method: method });
  } catch (thrown) {
    if (!(thrown instanceof Failure) || (await getPull(github, pull)).merged_at) return;
    if (!(thrown instanceof GitHubFailure) || ![405, 409].includes(thrown.status)) throw thrown;
    throw refusal(thrown.message, `See ${pull.url} for what it still needs, and land again.`);
  }
}

/** The entries after the seal are on the ticket. Committing them would only run the checks again. */
export function isTrailing(folder: string, path: string): boolean {
  return [RECORD, STATE, TICKET, 'evidence/pull-requests.md'].some((name) => path === `${folder}/${name}`);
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

/** Closes the issue if every listed pull request is merged or closed. Gives those that are still open. */
export async function closeTicket(github: Connection, link: Linked, listed: readonly PullRequest[]): Promise<string[]> {
  const open: string[] = [];
  for (const pull of listed)
    if (pullFact(pull.repository, await getPull(github, pull), false).state === 'open') open.push(pull.url);
  if (open.length > 0) return open;
  for (const { repository, number } of [link, ...listed])
    await setPhaseLabel({ ...github, repository }, number, 'complete');
  const { state } = await call<Issue>(github, 'GET', `/issues/${link.number}`);
  if (state === 'open')
    await call(github, 'PATCH', `/issues/${link.number}`, { state: 'closed', state_reason: 'completed' });
  return [];
}
