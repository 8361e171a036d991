import { Failure, refusal } from '../../core/failure.ts';
import type { Linked, PullRequest } from '../../core/process/record.ts';
import { call, type Issue } from './api.ts';
import { getPull, markReady, pullFact, setPhaseLabel } from './pulls.ts';
import { GitHubFailure, type Connection } from './request.ts';

/** Merges this very commit, as a squash if that is asked for, or else by the first method that the repository allows. */
export async function mergePull(github: Connection, pull: PullRequest, sha: string, squashAs?: string): Promise<void> {
  await markReady(github, await getPull(github, pull));
  const allowed = await call<Record<string, boolean | undefined>>(github, 'GET', '');
  const method =
    allowed.allow_merge_commit !== false ? 'merge' : allowed.allow_squash_merge !== false ? 'squash' : 'rebase';
  if (squashAs !== undefined && allowed.allow_squash_merge === false)
    throw refusal(
      `${github.repository} allows no squash merge.`,
      'Allow it in its settings, or run: the-loop land --no-squash',
    );
  const [title, ...body] = squashAs?.split('\n') ?? [];
  const how = title
    ? { merge_method: 'squash', commit_title: title, commit_message: body.join('\n').trim() }
    : { merge_method: method };
  try {
    await call(github, 'PUT', `/pulls/${pull.number}/merge`, { sha, ...how });
  } catch (thrown) {
    if (!(thrown instanceof Failure) || (await getPull(github, pull)).merged_at) return;
    if (!(thrown instanceof GitHubFailure) || ![405, 409].includes(thrown.status)) throw thrown;
    throw refusal(thrown.message, `See ${pull.url} for what it still needs, and land again.`);
  }
}

/** Closes the issue if every listed pull request is merged or closed. Returns the URLs of those still open. */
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
