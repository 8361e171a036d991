// What a test can do to the fake, as other people on GitHub or as the network. Results have GitHub's own shapes.
import * as act from './actions.ts';
import * as view from './views.ts';
import { resolveCommit, found, issueOf, pullOf, tick, VIEWER } from './world.ts';

export function controlsOf(world, wire) {
  const shaOf = (ref) => found(resolveCommit(world, ref));
  return {
    issue: ({ title = 'An issue', user = VIEWER, ...rest } = {}) =>
      view.showIssue(world, act.openIssue(world, { title, user, ...rest })),
    /** The head branch must have been pushed. */
    pull: ({ title = 'A change', base = 'main', user = VIEWER, ...rest }) =>
      view.showPull(world, act.openPull(world, { title, base, user, ...rest })),
    moveToFork: (number) => void (pullOf(world, number).pull.fork = 'stranger/tab'),
    editIssue: (number, editor, changes) =>
      view.showIssue(world, act.changeIssue(world, issueOf(world, number), changes, editor)),
    close: (number) => void act.changeIssue(world, issueOf(world, number), { state: 'closed' }),
    comment: (number, user, body) => view.showComment(world, act.addComment(world, number, user, body)),
    editComment: (id, editor, body) => view.showComment(world, act.editComment(world, id, editor, body)),
    deleteComment: (id) => act.deleteComment(world, id),
    /** The state is APPROVED, CHANGES_REQUESTED or COMMENTED. */
    review: (number, user, state, options?) =>
      view.showReview(world, act.addReview(world, number, user, state.toUpperCase(), options)),
    dismissReview: (id) => {
      const review = Object.assign(found(world.reviews.find((each) => each.id === id)), { state: 'DISMISSED' });
      tick(world, pullOf(world, review.number));
    },
    /** Opens a thread. With `resolved`, resolves the open ones instead, if there are any. */
    thread: (number, resolved = false, { user = 'sam', body = 'Why this?', path = 'README.md', line } = {}) => {
      const issue = pullOf(world, number);
      const open = resolved ? issue.pull.threads.filter(({ isResolved }) => !isResolved) : [];
      for (const thread of open) thread.isResolved = true;
      if (open.length > 0) return;
      const created_at = tick(world, issue);
      issue.pull.threads.push({
        id: ++world.lastId,
        user,
        body,
        path,
        line,
        created_at,
        isResolved: resolved,
        replies: [],
      });
    },
    /**
     * A new run of a workflow with one job, on the commit that `ref` is now: pending, or its conclusion. Earlier runs stay
     * listed. One that is queued, or action_required and so awaits approval, has no job yet.
     */
    setChecks: (ref, state, name = 'test', workflow = name, event = 'pull_request') =>
      world.checks[world.checks.push({ id: ++world.lastId, sha: shaOf(ref), state, name, workflow, event }) - 1].id,
    /** The ids of the runs that have not ended, such as those that were started again. */
    pendingRuns: () => world.checks.filter(({ state }) => state === 'pending').map(({ id }) => id),
    endRun: (id, state) => void (found(world.checks.find((run) => run.id === id)).state = state),
    /** A commit status, which replaces the one before it. */
    setStatus: (ref, state, context = 'ci') =>
      void world.statuses.set(shaOf(ref), { ...world.statuses.get(shaOf(ref)), [context]: state }),
    /** Gives the new commit of the base branch. A pull request that is queued is merged by the queue. */
    merge: (number, merge_method = 'merge') =>
      act.mergePull(world, number, { merge_method, byQueue: pullOf(world, number).pull.isQueued }),
    mergeMethod: (number) => pullOf(world, number).pull.method,
    /**
     * A `ruleset` and a `classic` protection for every base: `checks`, `strict`, `linear`, `queue`, a number of
     * `approvals`, `dismissStale` and, in a ruleset, `methods`.
     */
    protect: ({ ruleset = {}, classic = null }) => void Object.assign(world, { ruleset, classic }),
    /** The token gets 403 from the routes whose names match. */
    closeRoutes: (pattern) => void (world.closedRoutes = pattern && new RegExp(pattern)),
    /** From now on the token is a workflow's, which is no user's and may read permissions. */
    asWorkflow: () => void (world.isWorkflow = true),
    /** The token cannot see the repository. */
    hide: (isHidden = true) => void (world.isHidden = isHidden),
    /** `allow_merge_commit`, `allow_squash_merge` and `drafts`. */
    configure: (settings) => void Object.assign(world.settings, settings),
    setPermission: (login, permission) => void (world.permissions[login] = permission),
    /** What people and the helper have written, as plain data. `load` puts it into another fake. */
    save: () => {
      const { now, lastId, issues, comments, reviews, labels } = world;
      return { now, lastId, issues, comments, reviews, labels };
    },
    load: (saved) => void Object.assign(world, saved, { now: Math.max(world.now, saved.now) }),

    /** `issues` leaves out pull requests. A comment also has the `number` that it is on. */
    state: () => ({
      issues: world.issues.filter(({ pull }) => !pull).map((issue) => view.showIssue(world, issue)),
      pulls: world.issues.filter(({ pull }) => pull).map((issue) => view.showPull(world, issue)),
      comments: world.comments.map((comment) => ({ ...view.showComment(world, comment), number: comment.number })),
      threads: world.issues.flatMap(({ pull }) => pull?.threads ?? []),
      labels: world.labels,
    }),
    /** `{ method, path, status, conditional }` of each request since the last call. The path has its query. */
    requests: () => wire.log.splice(0),
    /** `path` is a pattern, `sent` a part of the request's body, and `body` the answer. With `afterWrite`, the request takes effect and only its answer fails. */
    failNext: ({ path = '', status = 502, times = 1, ...rest }) =>
      void wire.faults.push({ path: new RegExp(path), status, times, ...rest }),
    refuseGraphql: (refused = true) => void (wire.refusesGraphql = refused),
    down: (isDown = true) => void (wire.isDown = isDown),
    /** What was asked or answered that GitHub's description does not allow. Any that are left fail the test. */
    mismatches: () => wire.mismatches.splice(0),
  };
}
