import * as act from './actions.ts';
import * as view from './views.ts';
import { commentOf, resolveCommit, found, git, headOf, issueOf, pullOf, Refusal, tick, VIEWER } from './world.ts';

const REPO = '/repos/{owner}/{repo}';
const ISSUE = `${REPO}/issues/{issue_number}`;
const COMMENT = `${REPO}/issues/comments/{comment_id}`;
const PULL = `${REPO}/pulls/{pull_number}`;

function paged(all, query) {
  const size = Math.min(Number(query.per_page ?? 30), 100);
  return all.slice((Number(query.page ?? 1) - 1) * size).slice(0, size);
}

function since(all, query) {
  return all.filter(({ updated_at }) => !query.since || Date.parse(updated_at) >= Date.parse(query.since));
}

function listed(world, { state = 'open', sort = 'created', direction = 'desc' }) {
  const key = sort === 'updated' ? 'updated_at' : 'created_at';
  const all = world.issues.filter((issue) => state === 'all' || issue.state === state);
  return all.sort((a, b) => a[key].localeCompare(b[key]) * (direction === 'asc' ? 1 : -1));
}

function shaOf(world, ref) {
  const sha = resolveCommit(world, ref);
  if (!sha) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return sha;
}

function assertMayPush(world, message) {
  if (!world.isWorkflow && world.permissions[VIEWER] !== 'write') throw new Refusal(403, message);
}

const UNFINISHED = { queued: 'queued', pending: 'in_progress' };

/** The newest first. */
function runsOn(world, head_sha) {
  return world.checks
    .filter(({ sha }) => sha === head_sha)
    .toReversed()
    .map(({ id, name, state, workflow, event }) => ({
      run: {
        id,
        name,
        head_sha,
        status: UNFINISHED[state] ?? 'completed',
        conclusion: state in UNFINISHED ? null : state,
      },
      workflow,
      event,
    }));
}

function runOf(world, id) {
  const { sha } = found(world.checks.find((run) => run.id === Number(id)));
  return runsOn(world, sha).find(({ run }) => run.id === Number(id)).run;
}

const QUEUE = {
  check_response_timeout_minutes: 60,
  grouping_strategy: 'ALLGREEN',
  max_entries_to_build: 5,
  max_entries_to_merge: 5,
  merge_method: 'SQUASH',
  min_entries_to_merge: 1,
  min_entries_to_merge_wait_minutes: 5,
};

/** By the names that GitHub's description gives them. Each gets the world and `{ at, query, body, accept }`. */
export const ROUTES = {
  'GET /user': ({ isWorkflow }) => {
    if (isWorkflow) throw new Refusal(403, 'Resource not accessible by integration');
    return view.showUser(VIEWER);
  },
  [`GET ${REPO}`]: ({ settings, repository }) => ({
    name: repository.split('/')[1],
    full_name: repository,
    html_url: `https://github.com/${repository}`,
    default_branch: 'main',
    owner: { login: repository.split('/')[0], type: 'Organization' },
    ...Object.fromEntries(Object.entries(settings).filter(([name]) => name.startsWith('allow_'))),
  }),
  [`GET ${REPO}/collaborators/{username}/permission`]: (world, { at }) => {
    assertMayPush(world, 'Must have push access to view collaborator permission.');
    const permission = found(world.permissions[at.username.toLowerCase()]);
    return { permission, role_name: permission };
  },

  [`GET ${REPO}/rules/branches/{branch}`]: ({ ruleset }, { query }) => {
    const { checks, linear, methods, queue, approvals, dismissStale } = ruleset;
    const rules = [
      checks && {
        type: 'required_status_checks',
        parameters: { required_status_checks: checks.map((context) => ({ context })) },
      },
      linear && { type: 'required_linear_history' },
      (methods || approvals || dismissStale) && {
        type: 'pull_request',
        parameters: {
          ...(methods && { allowed_merge_methods: methods }),
          required_approving_review_count: approvals ?? 0,
          dismiss_stale_reviews_on_push: Boolean(dismissStale),
        },
      },
      queue && { type: 'merge_queue', parameters: QUEUE },
    ];
    return paged(rules.filter(Boolean), query);
  },
  [`GET ${REPO}/branches/{branch}`]: (world, { at }) => {
    const contexts = world.classic?.checks ?? [];
    return {
      name: at.branch,
      commit: { sha: found(resolveCommit(world, `refs/heads/${at.branch}`)) },
      protection: {
        enabled: world.classic !== null,
        required_status_checks: { enforcement_level: contexts.length > 0 ? 'everyone' : 'off', contexts },
      },
    };
  },

  [`GET ${REPO}/issues`]: (world, { query }) => {
    const all = since(listed(world, query), query)
      .filter(({ labels }) => (query.labels?.split(',') ?? []).every((name) => labels.includes(name)))
      .filter(({ user }) => !query.creator || user === query.creator);
    return paged(all, query).map((issue) => view.showIssue(world, issue));
  },
  [`POST ${REPO}/issues`]: (world, { body }) => view.showIssue(world, act.openIssue(world, { ...body, user: VIEWER })),
  [`GET ${ISSUE}`]: (world, { at }) => view.showIssue(world, issueOf(world, at.issue_number)),
  [`PATCH ${ISSUE}`]: (world, { at, body }) =>
    view.showIssue(world, act.changeIssue(world, issueOf(world, at.issue_number), body, VIEWER)),

  [`GET ${ISSUE}/comments`]: (world, { at, query }) => {
    const issue = issueOf(world, at.issue_number);
    const all = since(world.comments, query).filter(({ number }) => number === issue.number);
    return paged(all, query).map((comment) => view.showComment(world, comment));
  },
  [`POST ${ISSUE}/comments`]: (world, { at, body }) =>
    view.showComment(world, act.addComment(world, at.issue_number, VIEWER, body.body)),
  [`GET ${COMMENT}`]: (world, { at }) => view.showComment(world, commentOf(world, at.comment_id)),
  [`PATCH ${COMMENT}`]: (world, { at, body }) =>
    view.showComment(world, act.editComment(world, at.comment_id, VIEWER, body.body)),

  [`POST ${REPO}/labels`]: (world, { body }) => act.createLabel(world, body),
  [`POST ${ISSUE}/labels`]: (world, { at, body }) => {
    const issue = issueOf(world, at.issue_number);
    assertMayPush(world, 'Must have admin rights to Repository.');
    act.setLabels(world, issue, [...issue.labels, ...(body.labels ?? body)]);
    return view.showLabels(world, issue);
  },
  [`DELETE ${ISSUE}/labels/{name}`]: (world, { at }) => {
    const issue = issueOf(world, at.issue_number);
    if (!issue.labels.includes(at.name)) throw new Refusal(404, 'Label does not exist');
    act.setLabels(world, issue, issue.labels.toSpliced(issue.labels.indexOf(at.name), 1));
    return view.showLabels(world, issue);
  },

  [`GET ${REPO}/pulls`]: (world, { query }) => {
    const all = listed(world, query)
      .filter(({ pull }) => pull && (!query.base || pull.base === query.base))
      // GitHub ignores a head that lacks its owner.
      .filter(
        ({ pull }) =>
          !query.head?.includes(':') || query.head === `${(pull.fork ?? world.repository).split('/')[0]}:${pull.head}`,
      );
    return paged(all, query).map((issue) => view.showListedPull(world, issue));
  },
  [`POST ${REPO}/pulls`]: (world, { body }) => view.showPull(world, act.openPull(world, { ...body, user: VIEWER })),
  [`GET ${PULL}`]: (world, { at }) => view.showPull(world, pullOf(world, at.pull_number)),
  [`PATCH ${PULL}`]: (world, { at, body }) =>
    view.showPull(world, act.changeIssue(world, pullOf(world, at.pull_number), body, VIEWER)),
  [`PUT ${PULL}/merge`]: (world, { at, body }) => ({
    sha: act.mergePull(world, at.pull_number, body),
    merged: true,
    message: 'Pull Request successfully merged',
  }),
  [`GET ${PULL}/reviews`]: (world, { at, query }) => {
    const issue = pullOf(world, at.pull_number);
    headOf(world, issue);
    const all = world.reviews.filter(({ number }) => number === issue.number);
    return paged(all, query).map((review) => view.showReview(world, review));
  },
  [`GET ${PULL}/comments`]: (world, { at, query }) => {
    const issue = pullOf(world, at.pull_number);
    const all = issue.pull.threads.flatMap((thread) => [thread, ...thread.replies]);
    return paged(all, query).map((comment) => view.showReviewComment(issue, comment));
  },
  [`POST ${PULL}/comments/{comment_id}/replies`]: (world, { at, body }) => {
    const issue = pullOf(world, at.pull_number);
    // GitHub takes a reply only to the comment that opened a thread.
    const { id, path, line, replies } = found(issue.pull.threads.find((thread) => thread.id === Number(at.comment_id)));
    replies.push({
      id: ++world.lastId,
      in_reply_to_id: id,
      user: VIEWER,
      body: body.body,
      path,
      line,
      created_at: tick(world, issue),
    });
    return view.showReviewComment(issue, replies.at(-1));
  },

  [`GET ${REPO}/commits/{ref}/check-runs`]: (world, { at, query }) => {
    const all = runsOn(world, shaOf(world, at.ref))
      .filter(({ run }) => run.conclusion !== 'action_required' && run.status !== 'queued')
      .map(({ run }) => ({ ...run, check_suite: { id: run.id } }));
    return { total_count: all.length, check_runs: paged(all, query) };
  },
  [`GET ${REPO}/actions/runs`]: (world, { query }) => {
    const all = runsOn(world, query.head_sha).map(({ run, workflow, event }) => ({
      ...run,
      name: workflow,
      event,
      check_suite_id: run.id,
      workflow_id: world.checks.find((first) => first.workflow === workflow).id,
    }));
    return { total_count: all.length, workflow_runs: paged(all, query) };
  },
  // A run has one job, with the same id.
  [`GET ${REPO}/actions/runs/{run_id}`]: (world, { at }) => runOf(world, at.run_id),
  [`GET ${REPO}/actions/runs/{run_id}/jobs`]: (world, { at }) => ({ total_count: 1, jobs: [runOf(world, at.run_id)] }),
  [`POST ${REPO}/actions/jobs/{job_id}/rerun`]: (world, { at }) => {
    if (runOf(world, at.job_id).status !== 'completed') throw new Refusal(403, 'The workflow run is already running');
    world.checks.find(({ id }) => id === Number(at.job_id)).state = 'pending';
    return {};
  },
  [`GET ${REPO}/commits/{ref}/status`]: (world, { at, query }) => {
    const sha = shaOf(world, at.ref);
    const all = Object.entries(world.statuses.get(sha) ?? {}).map(([context, state]) => ({ context, state }));
    const state = ['failure', 'pending', 'success'].find((worst) => all.some((each) => each.state === worst));
    return { sha, state: state ?? 'pending', total_count: all.length, statuses: paged(all, query) };
  },
  [`GET ${REPO}/contents/{path}`]: (world, { at: { path }, query, accept }) => {
    const name = `${found(resolveCommit(world, query.ref ?? 'main'))}:${path}`;
    const bytes = found(git(world, ['cat-file', 'blob', name], 'buffer'));
    if (accept.includes('raw')) return bytes;
    // Above a megabyte, only the raw media type gives the content.
    const content = bytes.length > 2 ** 20 ? '' : bytes.toString('base64').replace(/.{1,60}/g, '$&\n');
    return {
      type: 'file',
      path,
      name: path.split('/').at(-1),
      size: bytes.length,
      content,
      encoding: bytes.length > 2 ** 20 ? 'none' : 'base64',
      sha: git(world, ['rev-parse', name]),
    };
  },
};

/** The route of a request, with the values of its path's parameters. */
export function findRoute(method, path) {
  for (const name of Object.keys(ROUTES)) {
    const pattern = name.replace(/\{(\w+)\}/g, (_, key) => {
      const value = /_(number|id)$/.test(key) ? '\\d+' : ['path', 'ref'].includes(key) ? '.+' : '[^/]+';
      return `(?<${key}>${value})`;
    });
    const match = new RegExp(`^${pattern}$`).exec(`${method} ${path}`);
    const values = Object.entries(match?.groups ?? {}).map(([key, value]) => [key, decodeURIComponent(value)]);
    if (match) return { name, at: Object.fromEntries(values) };
  }
  return undefined;
}
