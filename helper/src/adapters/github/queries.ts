// All the GraphQL that is sent. After a change, run helper/scripts/github-extract.ts, which holds it to GitHub's schema.

export const EDITS =
  'query($id: ID!) { node(id: $id) { ... on Comment { userContentEdits(first: 100) { totalCount nodes { editor { login } } } } } }';

export const PULL_STATE = `query($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    isMergeQueueEnabled isInMergeQueue baseRef { refUpdateRule { requiresLinearHistory } }
    reviewThreads(first: 100, after: $after) {
      nodes { isResolved comments(first: 1) { nodes { databaseId } } } pageInfo { hasNextPage endCursor } } } } }`;

export const MARK_READY =
  'mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }';

export const ENQUEUE =
  'mutation($id: ID!, $sha: GitObjectID!) { enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $sha }) { mergeQueueEntry { position } } }';
