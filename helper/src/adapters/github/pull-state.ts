import { graphql } from './api.ts';
import { PULL_STATE } from './queries.ts';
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
