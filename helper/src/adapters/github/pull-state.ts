import type { PullRequest } from '../../core/process/record/record.ts';
import { call, graphql, mutate, unlessStatus, type Issue, type Pull } from './api.ts';
import { MARK_READY, PULL_STATE } from './queries.ts';
import type { Connection } from './request.ts';

/** What only GraphQL knows of a pull request. */
export interface PullState {
  /** Each by the id of its first comment. */
  threads: { id?: number; isResolved: boolean }[];
  hasQueue: boolean;
  isQueued: boolean;
  /** Whether the base's classic protection forbids merge commits. */
  isLinear: boolean;
}

interface Page {
  repository: {
    pullRequest: {
      isMergeQueueEnabled: boolean;
      isInMergeQueue: boolean;
      baseRef: { refUpdateRule: { requiresLinearHistory: boolean } | null } | null;
      reviewThreads: {
        nodes: { isResolved: boolean; comments: { nodes: { databaseId: number }[] } }[];
        pageInfo: { hasNextPage: boolean; endCursor: string };
      };
    };
  };
}

/** Undefined if GitHub will not say. */
export async function readPullState(
  github: Connection,
  number: number,
  after?: string,
): Promise<PullState | undefined> {
  const [owner, name] = github.repository.split('/');
  const pull = (await graphql<Page>(github, PULL_STATE, { owner, name, number, after }))?.repository.pullRequest;
  if (!pull) return undefined;
  const { nodes, pageInfo } = pull.reviewThreads;
  const later = pageInfo.hasNextPage ? (await readPullState(github, number, pageInfo.endCursor))?.threads : [];
  const threads = nodes.map(({ isResolved, comments }) => ({ id: comments.nodes[0]?.databaseId, isResolved }));
  return (
    later && {
      threads: [...threads, ...later],
      hasQueue: pull.isMergeQueueEnabled,
      isQueued: pull.isInMergeQueue,
      isLinear: pull.baseRef?.refUpdateRule?.requiresLinearHistory ?? false,
    }
  );
}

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
    await unlessStatus([403, 404], call(github, 'POST', `/issues/${number}/labels`, { labels: [wanted] }));
  for (const name of names.filter((each) => each.startsWith('loop:') && each !== wanted)) {
    await unlessStatus([403, 404], call(github, 'DELETE', `/issues/${number}/labels/${encodeURIComponent(name)}`));
  }
}

export async function markReady(github: Connection, { draft, node_id: id, html_url: url }: Pull): Promise<void> {
  if (draft) await mutate(github, MARK_READY, { id }, `${url} is still a draft.`, 'Press "Ready for review" there.');
}
