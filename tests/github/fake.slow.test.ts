import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as queries from '../../helper/src/adapters/github/queries.ts';
import { assertQuery, describedAnswer, describedData } from '../support/github/description.ts';
import { RESOLVERS } from '../support/github/graphql.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { findRoute, ROUTES } from '../support/github/routes.ts';

function askerOf(repo) {
  return (method, path, body?) => {
    const args = [
      'api',
      '--method',
      method,
      path.replace(/^\/|^$/, 'repos/acme/tab$&'),
      ...(body ? ['--input', '-'] : []),
    ];
    return JSON.parse(repo.run('gh', args, JSON.stringify(body)).stdout);
  };
}

test("every operation of the fake answers as GitHub's description says", NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t);
  const ask = askerOf(repo);
  repo.git('switch', '--create', 'loop/tip');
  repo.write({ 'docs/tip.txt': 'ten\n' });
  repo.commit();
  repo.git('push', 'origin', 'HEAD');

  assert.equal(ask('GET', 'user').login, 'ada');
  assert.equal(ask('GET', '').default_branch, 'main');
  assert.equal(ask('GET', '/collaborators/reader/permission').permission, 'read');
  ask('POST', '/issues', { title: 'Tip' });
  ask('PATCH', '/issues/1', { body: 'Ten percent' });
  const { id } = ask('POST', '/issues/1/comments', { body: 'One' });
  ask('PATCH', `/issues/comments/${id}`, { body: 'Two' });
  assert.deepEqual(ask('GET', '/issues/1/comments'), [ask('GET', `/issues/comments/${id}`)]);
  ask('POST', '/labels', { name: 'loop:design' });
  ask('POST', '/issues/1/labels', { labels: ['loop:design', 'bug'] });
  assert.equal(ask('DELETE', '/issues/1/labels/loop%3Adesign')[0].name, 'bug');

  const pull = { title: 'Tip', head: 'loop/tip', base: 'main' };
  ask('POST', '/pulls', pull);
  assert.match(ask('POST', '/pulls', pull).errors[0].message, /already exists/);
  ask('PATCH', '/pulls/2', { body: 'Closes #1' });
  assert.deepEqual([ask('GET', '/issues').length, ask('GET', '/pulls').length], [2, 1]);
  github.review(2, 'sam', 'APPROVED');
  assert.equal(ask('GET', '/pulls/2/reviews')[0].commit_id, repo.git('rev-parse', 'HEAD'));
  github.thread(2, false);
  const [opening, ...others] = ask('GET', '/pulls/2/comments');
  assert.deepEqual(others, []);
  assert.equal(ask('POST', `/pulls/2/comments/${opening.id}/replies`, { body: 'Fixed' }).in_reply_to_id, opening.id);
  const run = github.setChecks('loop/tip', 'failure');
  github.setStatus('loop/tip', 'success');
  assert.equal(ask('GET', '/commits/loop/tip/check-runs').check_runs[0].conclusion, 'failure');
  assert.equal(ask('GET', '/commits/loop/tip/status').state, 'success');
  assert.equal(ask('GET', `/actions/runs?head_sha=${repo.git('rev-parse', 'HEAD')}`).workflow_runs[0].name, 'test');
  ask('POST', `/actions/jobs/${ask('GET', `/actions/runs/${run}/jobs`).jobs[0].id}/rerun`, {});
  assert.equal(ask('GET', `/actions/runs/${run}`).status, 'in_progress');
  github.protect({
    ruleset: { checks: ['test'], linear: true, methods: ['squash'], queue: true },
    classic: { checks: ['ci'] },
  });
  assert.equal(ask('GET', '/rules/branches/main').length, 4);
  assert.deepEqual(ask('GET', '/branches/main').protection.required_status_checks.contexts, ['ci']);
  assert.match(ask('PUT', '/pulls/2/merge', {}).message, /through the merge queue/);

  const { node_id: node, head } = ask('GET', '/pulls/2');
  const variables = {
    EDITS: { id: `IC_${id}` },
    PULL_STATE: { owner: 'acme', name: 'tab', number: 2 },
    MARK_READY: { id: node },
    ENQUEUE: { id: node, sha: head.sha },
  };
  assert.deepEqual(Object.keys(RESOLVERS).sort(), Object.keys(queries).sort());
  for (const [name, query] of Object.entries(queries))
    assert.deepEqual(Object.keys(ask('POST', 'graphql', { query, variables: variables[name] })), ['data']);
  github.protect({ ruleset: { approvals: 1, dismissStale: true } });
  repo.git('commit', '--allow-empty', '--message', 'Change nothing');
  repo.git('push', 'origin', 'HEAD');
  assert.equal(ask('GET', '/pulls/2/reviews')[0].state, 'APPROVED');
  repo.write({ 'docs/more.txt': 'more\n' });
  repo.commit();
  repo.git('push', 'origin', 'HEAD');
  assert.match(ask('PUT', '/pulls/2/merge', {}).message, /approving review is required/);
  github.protect({});
  const { sha } = ask('PUT', '/pulls/2/merge', {});
  assert.equal(ask('GET', '/pulls/2').merge_commit_sha, sha);
  assert.equal(atob(ask('GET', '/contents/docs/tip.txt?ref=main').content), 'ten\n');
  assert.equal(ask('GET', '/issues/1').state, 'closed');

  const asked = github
    .requests()
    .filter(({ path }) => path !== '/graphql')
    .map(({ method, path }) => findRoute(method, path.split('?')[0]).name);
  assert.deepEqual(new Set(asked), new Set(Object.keys(ROUTES)));
});

test('a request that GitHub does not describe is a mismatch, and changes nothing', NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t);
  const ask = askerOf(repo);
  ask('POST', '/issues', { body: 'No title' });
  ask('POST', '/issues', { title: 'Tip', text: 'A wrong name' });
  ask('GET', '/issues?state=merged');
  ask('GET', '/issues?size=5');
  assert.match(
    github.mismatches().join('\n'),
    /required property 'title'.*\n.*body\.text.*\n.*query\.state.*\n.*query\.size/,
  );
  assert.deepEqual(github.state().issues, []);
});

test('an answer with a wrong type or an invented field is refused', () => {
  const answer = (body) => () => describedAnswer('POST /repos/{owner}/{repo}/issues', 201, body);
  assert.throws(answer({ number: '1' }), /number must be integer/);
  assert.throws(answer({ user: { handle: 'ada' } }), /no answer\.user\.handle/);
});

test("GraphQL that was not held to GitHub's schema is refused, and so is an answer that strays from it", () => {
  const query = queries.MARK_READY;
  assert.throws(() => assertQuery({ query: query.replace('isDraft', 'draft'), variables: { id: 'x' } }), /lacks this/);
  assert.throws(() => assertQuery({ query, variables: { id: 1 } }), /id must be string/);
  const answer = (pullRequest) => () => describedData('MARK_READY', { markPullRequestReadyForReview: { pullRequest } });
  assert.throws(answer({ isDraft: null }), /must be boolean/);
  assert.throws(answer({}), /required property 'isDraft'/);
  assert.throws(answer({ isDraft: false, number: 1 }), /additional properties/);
});
