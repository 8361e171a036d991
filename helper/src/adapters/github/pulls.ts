import type { Readiness } from '../../core/process/pull-requests.ts';
import type { PullRequest } from '../../core/process/record.ts';
import { call, graphql, listAll, unlessStatus, type Issue, type Pull } from './api.ts';
import type { Connection } from './request.ts';
import { listThreads } from './review-threads.ts';

export function pullFact(repository: string, pull: Pull, own: boolean): PullRequest {
  const state = pull.merged_at ? 'merged' : pull.state === 'open' ? 'open' : 'closed';
  return { type: 'pull-request', repository, number: pull.number, url: pull.html_url, state, own };
}

export function getPull(
  github: Connection,
  { repository, number }: Pick<PullRequest, 'repository' | 'number'>,
): Promise<Pull> {
  return call({ ...github, repository }, 'GET', `/pulls/${number}`);
}

export async function retarget(github: Connection, pull: PullRequest, base: string): Promise<void> {
  const now = await getPull(github, pull);
  if (now.state === 'open' && now.base.ref !== base) await call(github, 'PATCH', `/pulls/${pull.number}`, { base });
}

/** Leaves exactly one `loop:` label, and every other label alone. */
export async function setPhaseLabel(github: Connection, number: number, phase: string): Promise<void> {
  const wanted = `loop:${phase}`;
  const names = (await call<Issue>(github, 'GET', `/issues/${number}`)).labels.map(({ name }) => name);
  // Without push access the label is not ours to set, and nothing depends on it.
  if (!names.includes(wanted))
    await unlessStatus([403], call(github, 'POST', `/issues/${number}/labels`, { labels: [wanted] }));
  for (const name of names.filter((each) => each.startsWith('loop:') && each !== wanted)) {
    await unlessStatus([403, 404], call(github, 'DELETE', `/issues/${number}/labels/${encodeURIComponent(name)}`));
  }
}

/** Check runs and statuses are separate lists. The combined status says `pending` when there are none, so it is not read. */
export async function readReadiness(github: Connection, number: number, commit: string): Promise<Readiness> {
  type Run = { name: string; status: string; conclusion: string | null };
  type Status = { context: string; state: string };
  const runs = await listAll(github, `/commits/${commit}/check-runs`, (body: { check_runs: Run[] }) => body.check_runs);
  const statuses = await listAll(github, `/commits/${commit}/status`, (body: { statuses: Status[] }) => body.statuses);
  const all = [
    ...runs.map(({ name, status, conclusion }) => ({ name, state: status === 'completed' ? conclusion : 'pending' })),
    ...statuses.map(({ context, state }) => ({ name: context, state })),
  ];
  const pending = all.filter(({ state }) => state === 'pending').map(({ name }) => name);
  const failing = all
    .filter(({ state }) => !['success', 'neutral', 'skipped', 'pending'].includes(state ?? ''))
    .map(({ name }) => name);
  const open = (await listThreads(github, number))?.filter(({ isResolved }) => !isResolved);
  return { failing, pending, checks: all.length, openThreads: open?.length, openThreadIds: open?.map(({ id }) => id) };
}

export async function markReady(github: Connection, pull: Pull): Promise<void> {
  const mutation =
    'mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }';
  if (pull.draft) await graphql(github, mutation, { id: pull.node_id });
}
