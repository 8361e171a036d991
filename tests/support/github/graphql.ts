import { assertQuery, describedData } from './description.ts';
import { hasRule, headOf, Refusal, tick } from './world.ts';

function nodeOf(worlds, nodeId) {
  const id = Number(/^(?:I|IC|PR|PRR)_(\d+)$/.exec(nodeId)?.[1]);
  for (const world of worlds.values()) {
    const node = [...world.issues, ...world.comments, ...world.reviews].find((each) => each.id === id);
    if (node) return { world, node };
  }
  throw new Refusal('NOT_FOUND', `Could not resolve to a node with the global id of '${nodeId}'`);
}

/** By the names in the adapter's queries.ts. */
export const RESOLVERS = {
  EDITS(worlds, { id }) {
    const { node } = nodeOf(worlds, id);
    // Once there is an edit, the history also holds the author's first version. The newest comes first.
    const editors = node.edits.length > 0 ? [node.user, ...node.edits].toReversed() : [];
    const nodes = editors.slice(0, 100).map((login) => ({ editor: { login } }));
    return { node: { userContentEdits: { totalCount: editors.length, nodes } } };
  },
  PULL_STATE(worlds, { owner, name, number, after }) {
    const world = worlds.get(`${owner}/${name}`);
    const pull = world?.issues[number - 1]?.pull;
    if (!pull) throw new Refusal('NOT_FOUND', `Could not resolve to a PullRequest with the number of ${number}.`);
    const end = Number(after ?? 0) + 100;
    const nodes = pull.threads
      .slice(end - 100, end)
      .map(({ id: databaseId, isResolved }) => ({ isResolved, comments: { nodes: [{ databaseId }] } }));
    const pullRequest = {
      isMergeQueueEnabled: hasRule(world, 'queue'),
      isInMergeQueue: Boolean(pull.isQueued),
      baseRef: { refUpdateRule: world.classic && { requiresLinearHistory: Boolean(world.classic.linear) } },
      reviewThreads: { nodes, pageInfo: { hasNextPage: pull.threads.length > end, endCursor: String(end) } },
    };
    return { repository: { pullRequest } };
  },
  MARK_READY(worlds, { id }) {
    const { world, node } = nodeOf(worlds, id);
    node.pull.draft = false;
    tick(world, node);
    return { markPullRequestReadyForReview: { pullRequest: { isDraft: false } } };
  },
  ENQUEUE(worlds, { id, sha }) {
    const { world, node } = nodeOf(worlds, id);
    if (!hasRule(world, 'queue') || node.pull.draft || node.pull.isQueued || sha !== headOf(world, node))
      throw new Refusal('UNPROCESSABLE', 'Pull request cannot be added to the merge queue');
    node.pull.isQueued = true;
    return { enqueuePullRequest: { mergeQueueEntry: { position: 1 } } };
  },
};

/** GraphQL gives an error with a 200. */
export function answerGraphql(worlds, body) {
  const name = assertQuery(body);
  try {
    return { data: describedData(name, RESOLVERS[name](worlds, body.variables)) };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return { data: null, errors: [{ type: thrown.status, message: thrown.message }] };
  }
}
