import { tick } from './world.ts';

function connection(nodes) {
  return { totalCount: nodes.length, nodes: nodes.slice(0, 100), pageInfo: { hasNextPage: nodes.length > 100 } };
}

/** Knows three questions, by the field that each names. It reads values from the variables, and is no GraphQL engine. */
export function answerGraphql(world, { query, variables = {} }) {
  const values = Object.values({ ...variables, ...variables.input });
  const id = Number(values.map((value) => /^(?:I|IC|PR|PRR)_(\d+)$/.exec(value)?.[1]).find(Boolean));
  const node =
    [...world.issues, ...world.comments, ...world.reviews].find((each) => each.id === id) ??
    world.issues.find(({ number, pull }) => pull && values.includes(number));
  if (!/userContentEdits|reviewThreads|markPullRequestReadyForReview/.test(query))
    throw new Error(`The fake does not know this query: ${query}`);
  if (!node) return { data: null, errors: [{ type: 'NOT_FOUND', message: 'Could not resolve to a node.' }] };
  if (query.includes('userContentEdits')) {
    // Once there is an edit, the history also holds the author's first version. The newest comes first.
    const editors = node.edits.length > 0 ? [node.user, ...node.edits].toReversed() : [];
    return { data: { node: { userContentEdits: connection(editors.map((login) => ({ editor: { login } }))) } } };
  }
  if (query.includes('reviewThreads')) {
    const threads = node.pull.threads.map(({ id: databaseId, isResolved }) => ({
      isResolved,
      ...(query.includes('databaseId') && { comments: { nodes: [{ databaseId }] } }),
    }));
    const pullRequest = { reviewThreads: connection(threads) };
    return { data: /\brepository\s*\(/.test(query) ? { repository: { pullRequest } } : { node: pullRequest } };
  }
  node.pull.draft = false;
  tick(world, node);
  return { data: { markPullRequestReadyForReview: { clientMutationId: null, pullRequest: { isDraft: false } } } };
}
