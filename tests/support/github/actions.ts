// What can happen on GitHub, whether a request or a test's control causes it.
import { commentOf, resolveCommit, git, hasRule, headOf, invalid, issueOf, pullOf, Refusal, tick } from './world.ts';

function assertFits(resource, body) {
  if (body?.length > 65_536) throw invalid(resource, 'Body is too long (maximum is 65536 characters)');
}

export function createLabel(world, { name, color = 'ededed', description = '' }) {
  if (name.length > 50) throw invalid('Label', 'name is too long (maximum is 50 characters)');
  if (labelOf(world, name))
    throw new Refusal(422, 'Validation Failed', [{ resource: 'Label', code: 'already_exists', field: 'name' }]);
  world.labels.push({ id: ++world.lastId, name, color, description });
  return world.labels.at(-1);
}

export function labelOf(world, name) {
  return world.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
}

export function setLabels(world, issue, labels) {
  const names = labels.map((label) => label.name ?? label);
  issue.labels = [...new Set(names.map((name) => (labelOf(world, name) ?? createLabel(world, { name })).name))];
  tick(world, issue);
}

export function openIssue(world, { title, body = null, user, labels = [] }) {
  assertFits('Issue', body);
  if (!title || title.length > 256) throw invalid('Issue', 'title must have from 1 to 256 characters');
  const issue = {
    id: ++world.lastId,
    number: world.issues.length + 1,
    title,
    body,
    user,
    state: 'open',
    repository: world.repository,
  };
  setLabels(world, issue, labels);
  world.issues.push(Object.assign(issue, { created_at: issue.updated_at, closed_at: null, edits: [] }));
  return issue;
}

export function changeIssue(world, issue, { title, body, state, state_reason, labels, base }, editor) {
  assertFits('Issue', body);
  if (state === 'open' && issue.pull?.merged_at) throw invalid('PullRequest', 'A merged pull request cannot reopen.');
  if (issue.pull) headOf(world, issue);
  if (base && !resolveCommit(world, `refs/heads/${base}`)) throw invalid('PullRequest', `${base} was not found.`);
  if (base) issue.pull.base = base;
  if (labels) setLabels(world, issue, labels);
  const time = tick(world, issue);
  if (title !== undefined) issue.title = title;
  if (body !== undefined) Object.assign(issue, { body, edits: [...issue.edits, editor] });
  if (state === 'open') Object.assign(issue, { state, closed_at: null, state_reason: null });
  if (state === 'closed') Object.assign(issue, { state, closed_at: time, state_reason: state_reason ?? 'completed' });
  return issue;
}

export function addComment(world, number, user, body) {
  assertFits('IssueComment', body);
  if (!body.trim()) throw invalid('IssueComment', 'Body cannot be blank');
  const time = tick(world, issueOf(world, number));
  const comment = { id: ++world.lastId, number: Number(number), user, body, edits: [] };
  world.comments.push(Object.assign(comment, { created_at: time, updated_at: time }));
  return comment;
}

export function editComment(world, id, editor, body) {
  assertFits('IssueComment', body);
  const comment = commentOf(world, id);
  const updated_at = tick(world, issueOf(world, comment.number));
  return Object.assign(comment, { body, updated_at, edits: [...comment.edits, editor] });
}

export function deleteComment(world, id) {
  const comment = commentOf(world, id);
  tick(world, issueOf(world, comment.number));
  world.comments = world.comments.filter((other) => other !== comment);
}

export function openPull(world, { title, body, head: named, base, draft = false, user }) {
  const [, owner = 'acme', head] = /^(?:(.+):)?(.*)$/.exec(named);
  const fork = owner === 'acme' ? undefined : world.others.get(world.repository.replace('acme', owner));
  const source = { head, fork: fork?.repository, forkBare: fork?.bare };
  const [sha, baseSha] = [headOf(world, { state: 'open', pull: source }), resolveCommit(world, `refs/heads/${base}`)];
  if (!sha || !baseSha)
    throw new Refusal(422, 'Validation Failed', [
      { resource: 'PullRequest', code: 'invalid', field: sha ? 'base' : 'head' },
    ]);
  if (world.issues.some(({ state, pull }) => state === 'open' && pull?.head === head && pull.base === base))
    throw invalid('PullRequest', `A pull request already exists for acme:${head}.`);
  if (git(world, ['merge-base', sha, baseSha]) === sha)
    throw invalid('PullRequest', `No commits between ${base} and ${head}`);
  if (draft && !world.settings.drafts)
    throw invalid('PullRequest', 'Draft pull requests are not supported in this repository.');
  const pull = { ...source, base, sha, draft, merged_at: null, merge_commit_sha: null, threads: [] };
  return Object.assign(openIssue(world, { title, body, user }), { pull });
}

export function addReview(world, number, user, state, { body = '', commit } = {}) {
  const issue = pullOf(world, number);
  if (user === issue.user && state !== 'COMMENTED')
    throw invalid('PullRequestReview', 'Can not approve or request changes on your own pull request');
  const head = headOf(world, issue);
  const review = { id: ++world.lastId, number: issue.number, user, state, body, edits: [] };
  world.reviews.push(review);
  return Object.assign(review, { commit_id: commit ?? head, submitted_at: tick(world, issue) });
}

/** Of a check's runs the last of each event counts, so a run on a review does not replace the one on the push. */
function hasFailed(world, head, name) {
  const runs = world.checks.filter((run) => run.sha === head && run.name === name);
  const last = new Map(runs.map(({ event, state }) => [event, state]));
  return [...last.values()].some((state) => !['success', 'neutral', 'skipped'].includes(state));
}

function countApprovals(world, { number }) {
  const reviews = world.reviews.filter((review) => review.number === number && review.state !== 'COMMENTED');
  const last = new Map(reviews.map(({ user, state }) => [user, state]));
  return [...last].filter(([user, state]) => state === 'APPROVED' && world.permissions[user] === 'write').length;
}

/** `behind` only where the rules want a branch to be up to date. */
export function mergeableState(world, issue) {
  const [head, base] = [headOf(world, issue), issue.pull.base];
  if (issue.state !== 'open' || git(world, ['merge-base', '--is-ancestor', base, head]) !== undefined) return 'clean';
  if (!git(world, ['merge-tree', '--write-tree', base, head])) return 'dirty';
  return hasRule(world, 'strict') ? 'behind' : 'clean';
}

function assertAllowed(world, issue, head, method) {
  const violated = (why) => new Refusal(405, `Repository rule violations found\n\n${why}\n\n`);
  const reported = [
    ...world.checks.filter(({ sha }) => sha === head).map(({ name }) => name),
    ...Object.keys(world.statuses.get(head) ?? {}),
  ];
  const required = [...(world.ruleset.checks ?? []), ...(world.classic?.checks ?? [])];
  const missing = required.find((name) => !reported.includes(name));
  const failing = required.find((name) => hasFailed(world, head, name));
  const approvals = world.ruleset.approvals ?? world.classic?.approvals ?? 0;
  if (hasRule(world, 'queue')) throw violated('Changes must be made through the merge queue');
  if (missing) throw violated(`Required status check "${missing}" is expected.`);
  if (failing) throw violated(`Required status check "${failing}" is failing.`);
  if (countApprovals(world, issue) < approvals) throw violated(`At least ${approvals} approving review is required.`);
  if (hasRule(world, 'strict') && mergeableState(world, issue) === 'behind')
    throw violated('Head branch is out of date.');
  if (method === 'merge' && hasRule(world, 'linear')) throw violated('This branch must not contain merge commits.');
  if (world.ruleset.methods?.includes(method) === false) throw violated(`The ${method} method is not allowed.`);
}

/** A rebase is imitated by a squash. */
export function mergePull(world, number, { sha, merge_method = 'merge', commit_title, commit_message, byQueue } = {}) {
  const issue = pullOf(world, number);
  const { pull } = issue;
  const [head, base] = [headOf(world, issue), resolveCommit(world, `refs/heads/${pull.base}`)];
  if (issue.state !== 'open') throw new Refusal(405, 'Pull Request is not mergeable');
  if (pull.draft) throw new Refusal(405, 'Pull Request is still a draft');
  if (sha && sha !== head) throw new Refusal(409, 'Head branch was modified. Review and try the merge again.');
  const setting = { merge: 'allow_merge_commit', squash: 'allow_squash_merge', rebase: 'allow_rebase_merge' }[
    merge_method
  ];
  if (!byQueue) assertAllowed(world, issue, head, merge_method);
  if (!world.settings[setting]) throw new Refusal(405, `The ${merge_method} method is not allowed on this repository.`);
  const tree = git(world, ['merge-tree', '--write-tree', base, head]);
  if (!tree) throw new Refusal(405, 'Pull Request is not mergeable');
  const message = `${commit_title ?? `${issue.title} (#${issue.number})`}\n\n${commit_message ?? ''}`;
  const parents = merge_method === 'merge' ? ['-p', base, '-p', head] : ['-p', base];
  const merged = git(world, ['commit-tree', tree, ...parents, '-m', message.trim()]);
  git(world, ['update-ref', `refs/heads/${pull.base}`, merged, base]);
  changeIssue(world, issue, { state: 'closed' });
  Object.assign(pull, { merged_at: issue.closed_at, merge_commit_sha: merged, method: merge_method, isQueued: false });
  if (pull.base === 'main') closeNamedIssues(world, `${issue.body}\n${message}`);
  return merged;
}

function closeNamedIssues(world, text) {
  for (const [, number] of text.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi)) {
    const issue = world.issues[number - 1];
    if (issue?.state === 'open') changeIssue(world, issue, { state: 'closed' });
  }
}
