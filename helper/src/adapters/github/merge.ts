import { Failure, refusal } from '../../core/failure.ts';
import type { Linked, PullRequest } from '../../core/process/record/record.ts';
import { call, listAll, mutate, unlessStatus, type Issue, type Pull } from './api.ts';
import { getPull, markReady, pullFact, readPullState, setPhaseLabel } from './pull-state.ts';
import { ENQUEUE } from './queries.ts';
import { GitHubFailure, type Connection } from './request.ts';

export interface Rule {
  type: string;
  parameters?: {
    allowed_merge_methods?: string[];
    dismiss_stale_reviews_on_push?: boolean;
    require_last_push_approval?: boolean;
    required_status_checks?: { context: string }[];
  };
}

interface Branch {
  protection?: { enabled?: boolean; required_status_checks?: { enforcement_level?: string; contexts: string[] } };
}

/** The rules of the rulesets that apply to a branch. A plan or a server without rulesets refuses the request. */
async function readRules(github: Connection, branch: string): Promise<Rule[]> {
  return (await unlessStatus([403, 404], listAll<Rule>(github, `/rules/branches/${encodeURIComponent(branch)}`))) ?? [];
}

async function readProtection(github: Connection, branch: string): Promise<Branch['protection']> {
  const found = await unlessStatus([403, 404], call<Branch>(github, 'GET', `/branches/${encodeURIComponent(branch)}`));
  return found?.protection;
}

/**
 * Whether the pull request can be merged as it is, and a push could cost its approvals. Only an admin can read what a
 * classic protection does to them, so any is taken to dismiss them.
 */
export async function isBestUnpushed(github: Connection, { base, mergeable_state: state }: Pull): Promise<boolean> {
  if (state === 'behind' || state === 'dirty') return false;
  const rules = (await readRules(github, base.ref)).map(({ parameters }) => parameters);
  return (
    rules.some((rule) => rule?.dismiss_stale_reviews_on_push || rule?.require_last_push_approval) ||
    Boolean((await readProtection(github, base.ref))?.enabled)
  );
}

/** The names of the checks that a ruleset or the classic protection requires. */
export async function readRequiredChecks(github: Connection, branch: string): Promise<string[]> {
  const rules = await readRules(github, branch);
  const classic = (await readProtection(github, branch))?.required_status_checks;
  return [
    ...new Set([
      ...rules.flatMap(({ parameters }) => parameters?.required_status_checks ?? []).map(({ context }) => context),
      ...(classic && classic.enforcement_level !== 'off' ? classic.contexts : []),
    ]),
  ];
}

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
