import { Failure, refusal } from '../../core/failure.ts';
import type { Linked, PullRequest } from '../../core/process/record.ts';
import { call, mutate, type Issue } from './api.ts';
import { readPullState } from './pull-state.ts';
import { getPull, markReady, pullFact, setPhaseLabel } from './pulls.ts';
import { ENQUEUE } from './queries.ts';
import { GitHubFailure, type Connection } from './request.ts';
import { readRules, type Rule } from './rules.ts';

/** In order of preference, each with the repository's setting that allows it. */
const METHODS = { merge: 'allow_merge_commit', squash: 'allow_squash_merge', rebase: 'allow_rebase_merge' };

async function allowedMethods(github: Connection, rules: readonly Rule[], isLinear: boolean): Promise<string[]> {
  const settings = await call<Record<string, boolean | undefined>>(github, 'GET', '');
  const hasNoMerges = isLinear || rules.some(({ type }) => type === 'required_linear_history');
  return Object.entries(METHODS)
    .filter(([method, setting]) => settings[setting] !== false && !(method === 'merge' && hasNoMerges))
    .map(([method]) => method)
    .filter((method) => rules.every(({ parameters }) => parameters?.allowed_merge_methods?.includes(method) ?? true));
}

/** Some rules cannot be read with every token, so a method that GitHub turns down gives way to the next. */
async function mergeBy(
  github: Connection,
  pull: PullRequest,
  [method, ...others]: readonly string[],
  how: object,
): Promise<void> {
  try {
    await call(github, 'PUT', `/pulls/${pull.number}/merge`, { merge_method: method, ...how });
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    if ((await getPull(github, pull)).merged_at) return;
    if (!(thrown instanceof GitHubFailure) || ![405, 409].includes(thrown.status)) throw thrown;
    if (others.length > 0 && /merge commits|merges are not allowed/i.test(thrown.message))
      return mergeBy(github, pull, others, how);
    throw refusal(thrown.message, `See ${pull.url} for what it still needs, and land again.`);
  }
}

/**
 * Merges this very commit, as a squash if that is asked for, or else by the first method that the base branch allows.
 * Where that has a merge queue, the queue does it, by its own method.
 */
export async function mergePull(
  github: Connection,
  pull: PullRequest,
  sha: string,
  squashAs?: string,
): Promise<'merged' | 'queued'> {
  const now = await getPull(github, pull);
  await markReady(github, now);
  const rules = await readRules(github, now.base.ref);
  const state = await readPullState(github, pull.number);
  if (state?.hasQueue || rules.some(({ type }) => type === 'merge_queue')) {
    const fix = 'Add it there with "Merge when ready". When it has merged, land again.';
    await mutate(github, ENQUEUE, { id: now.node_id, sha }, `${pull.url} did not join the merge queue.`, fix);
    return 'queued';
  }
  const methods = await allowedMethods(github, rules, state?.isLinear ?? false);
  const place = `${now.base.ref} of ${github.repository}`;
  if (methods.length === 0)
    throw refusal(`The settings and rules for ${place} allow no method of merging.`, 'Allow one, and land again.');
  if (squashAs !== undefined && !methods.includes('squash'))
    throw refusal(`${place} allows no squash merge.`, 'Allow it in its settings, or land again with --no-squash.');
  const [title, ...body] = squashAs?.split('\n') ?? [];
  if (title)
    await mergeBy(github, pull, ['squash'], { sha, commit_title: title, commit_message: body.join('\n').trim() });
  else await mergeBy(github, pull, methods, { sha });
  return 'merged';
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
