// The world as GitHub's REST answers show it.
import { labelOf, mergeableState } from './actions.ts';
import { resolveCommit, headOf, issueOf } from './world.ts';

export function showUser(login) {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

function pageOf({ number, pull, repository }) {
  return `https://github.com/${repository}/${pull ? 'pull' : 'issues'}/${number}`;
}

export function showLabels(world, issue) {
  return issue.labels.map((name) => labelOf(world, name));
}

function showThread(world, issue) {
  const { id, number, title, body, state, created_at, updated_at, closed_at } = issue;
  return {
    id,
    number,
    title,
    body,
    state,
    created_at,
    updated_at,
    closed_at,
    node_id: `${issue.pull ? 'PR' : 'I'}_${id}`,
    html_url: pageOf(issue),
    user: showUser(issue.user),
    labels: showLabels(world, issue),
    ...(issue.pull && { draft: issue.pull.draft }),
  };
}

export function showIssue(world, issue) {
  return {
    ...showThread(world, issue),
    state_reason: issue.state_reason ?? null,
    comments: world.comments.filter(({ number }) => number === issue.number).length,
    ...(issue.pull && { pull_request: { html_url: pageOf(issue), merged_at: issue.pull.merged_at } }),
  };
}

/** A pull request as lists show it. */
export function showListedPull(world, issue) {
  const { head, base, merged_at } = issue.pull;
  const side = (ref, sha) => ({
    ref,
    sha,
    label: `acme:${ref}`,
    repo: { full_name: issue.pull.fork ?? world.repository },
  });
  return {
    ...showThread(world, issue),
    merged_at,
    merge_commit_sha: issue.pull.merge_commit_sha,
    head: side(head, headOf(world, issue)),
    base: side(base, resolveCommit(world, `refs/heads/${base}`)),
  };
}

export function showPull(world, issue) {
  const { comments } = showIssue(world, issue);
  return {
    ...showListedPull(world, issue),
    comments,
    merged: issue.pull.merged_at !== null,
    mergeable_state: mergeableState(world, issue),
  };
}

export function showComment(world, { id, number, user, body, created_at, updated_at }) {
  return {
    id,
    body,
    created_at,
    updated_at,
    node_id: `IC_${id}`,
    user: showUser(user),
    html_url: `${pageOf(issueOf(world, number))}#issuecomment-${id}`,
    issue_url: `https://api.github.com/repos/${world.repository}/issues/${number}`,
  };
}

export function showReview(world, { id, number, user, state, body, commit_id, submitted_at }) {
  return {
    id,
    state,
    body,
    commit_id,
    submitted_at,
    node_id: `PRR_${id}`,
    user: showUser(user),
    html_url: `${pageOf(issueOf(world, number))}#pullrequestreview-${id}`,
  };
}

export function showReviewComment(issue, { id, in_reply_to_id, user, body, path, line, created_at }) {
  return {
    id,
    in_reply_to_id,
    line,
    body,
    path,
    created_at,
    updated_at: created_at,
    node_id: `PRRC_${id}`,
    user: showUser(user),
    html_url: `${pageOf(issue)}#discussion_r${id}`,
  };
}
