import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, listComments, openIssue, openPull, readViewer } from '../../helper/src/adapters/github/api.ts';
import { isAuthorsOwn, makeAuthorityCheck } from '../../helper/src/adapters/github/authority.ts';
import { connect } from '../../helper/src/adapters/github/connect.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { createFolder, scratchFolder } from '../support/index.ts';
import '../support/wired.ts';

async function connected(t) {
  const { repo, github } = await onGitHub(t);
  const statuses = () => github.requests().map(({ status }) => status);
  return { repo, github, statuses, client: connect(repo.root, repo.env) };
}

test('comments are read page by page, and an unchanged page costs a 304', NEEDS_GH, async (t) => {
  const { github, client, statuses } = await connected(t);
  const { number } = github.issue();
  const bodies = Array.from({ length: 130 }, (_, index) => `Remark ${index} 🙂\r\n\r\nHTTP/1.1 500`);
  for (const body of bodies) github.comment(number, 'sam', body);
  const read = async () => (await listComments(client, number)).map(({ body }) => body);
  assert.deepEqual(await read(), bodies);
  assert.deepEqual(statuses(), [200, 200]);
  assert.deepEqual(await read(), bodies);
  assert.deepEqual(statuses(), [304, 304]);
  github.comment(number, 'sam', 'One more');
  assert.deepEqual(await read(), [...bodies, 'One more']);
  assert.deepEqual(statuses(), [304, 200]);
});

test('a short rate limit is waited out, and a long one stops every request until it ends', NEEDS_GH, async (t) => {
  const { repo, github, client, statuses } = await connected(t);
  github.failNext({ status: 429, headers: { 'retry-after': '0' } });
  await call(client, 'POST', '/issues', { title: 'Split a bill' });
  assert.deepEqual(statuses(), [429, 201]);
  const reset = String(Math.floor(Date.now() / 1000) + 600);
  github.failNext({ status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset } });
  await assert.rejects(readViewer(client), /rate limit holds until/);
  await assert.rejects(readViewer(connect(repo.root, repo.env)), /rate limit holds until/);
  assert.deepEqual(statuses(), [403]);
});

test("GraphQL's errors are given, and its rate limit is waited for without stopping REST", NEEDS_GH, async (t) => {
  const { github, client } = await connected(t);
  const comment = github.editComment(github.comment(github.issue().number, 'sam', 'aprove').id, 'sam', 'approve');
  const failWith = (error, headers) => github.failNext({ status: 200, headers, body: { errors: [error] } });
  failWith({ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }, { 'retry-after': '0' });
  assert.equal(await isAuthorsOwn(client, comment), true);
  failWith({ message: 'Something went wrong while executing your query.' });
  await assert.rejects(isAuthorsOwn(client, comment), /GraphQL API refused: Something went wrong/);
  failWith({ message: 'API rate limit already exceeded for user ID 1.' });
  await assert.rejects(isAuthorsOwn(client, comment), /rate limit holds until/);
  await assert.rejects(isAuthorsOwn(client, comment), /rate limit holds until/);
  assert.equal(await readViewer(client), 'ada');
});

test('a refusal that is no rate limit is reported with its reason, and not repeated', NEEDS_GH, async (t) => {
  const { github, client, statuses } = await connected(t);
  github.failNext({ status: 403, message: 'Resource not accessible by integration' });
  await assert.rejects(call(client, 'POST', '/issues', { title: 'Split' }), /403 to POST .*not accessible/);
  await assert.rejects(call(client, 'POST', '/issues', { title: 'Split', body: 'x'.repeat(65_537) }), /too long/);
  assert.deepEqual(statuses(), [403, 422]);
});

test('a 502 after a write that succeeded makes no second issue, and one before it is an error', NEEDS_GH, async (t) => {
  const { github, client } = await connected(t);
  github.issue({ user: 'stranger', body: '<!-- one -->' });
  github.failNext({ method: 'POST', status: 502, afterWrite: true });
  assert.equal((await openIssue(client, 'Split', 'A bill', '<!-- one -->')).number, 2);
  assert.equal((await openIssue(client, 'Split', 'A bill', '<!-- one -->')).number, 2);
  github.failNext({ method: 'POST', status: 502 });
  await assert.rejects(openIssue(client, 'Tip', 'A tip', '<!-- two -->'), /answered 502/);
  assert.equal(github.state().issues.length, 2);
});

test(
  'a pull request opens once, without a draft where there are none, and merges only its head',
  NEEDS_GH,
  async (t) => {
    const { repo, github, client } = await connected(t);
    repo.git('switch', '--create', 'loop/tip');
    repo.write({ 'tip.txt': 'ten\n' });
    repo.commit();
    repo.git('push', 'origin', 'HEAD');
    github.configure({ drafts: false });
    const wanted = { title: 'Tip', body: '', head: 'loop/tip', base: 'main', draft: true };
    const { number, draft, head } = await openPull(client, wanted);
    assert.equal(draft, false);
    assert.equal((await openPull(client, wanted)).number, number);
    const merge = (sha) => call(client, 'PUT', `/pulls/${number}/merge`, { sha, merge_method: 'squash' });
    await assert.rejects(merge(repo.git('rev-parse', 'main')), /409/);
    await merge(head.sha);
    assert.equal(repo.git('-C', github.bare, 'show', 'main:tip.txt'), 'ten');
  },
);

test('only writers are authorized, and never a bot', NEEDS_GH, async (t) => {
  const isAuthorized = makeAuthorityCheck((await connected(t)).client, {});
  const allowed = [];
  for (const login of ['SAM', 'reader', 'stranger', 'nobody', 'helper[bot]'])
    if (await isAuthorized({ login, type: 'User' })) allowed.push(login);
  assert.deepEqual(allowed, ['SAM']);
});

test("an edited comment is its author's only when GraphQL says that nobody else edited it", NEEDS_GH, async (t) => {
  const { github, client } = await connected(t);
  const comment = github.comment(github.issue().number, 'sam', 'aprove');
  const mended = github.editComment(comment.id, 'sam', 'approve');
  assert.equal(await isAuthorsOwn(client, mended), true);
  github.refuseGraphql();
  assert.equal(await isAuthorsOwn(client, mended), false);
  assert.equal(await isAuthorsOwn(client, comment), true);
  github.refuseGraphql(false);
  assert.equal(await isAuthorsOwn(client, github.editComment(comment.id, 'ada', 'approved')), false);
});

test('no login, a bad token and no answer each say what to do', NEEDS_GH, async (t) => {
  const { repo, github, client } = await connected(t);
  const askWith = (env) => readViewer(connect(repo.root, { ...repo.env, ...env }));
  await assert.rejects(askWith({ GH_TOKEN: undefined, GH_HOST: undefined }), {
    message: 'gh is not logged in.',
    fix: 'Run: gh auth login',
  });
  await assert.rejects(askWith({ GH_TOKEN: 'expired' }), {
    message: /401.*Bad credentials/,
    fix: 'Run: gh auth login',
  });
  github.down(true);
  await assert.rejects(readViewer(client), { message: /did not answer/, fix: /Local work goes on/ });
  github.down(false);
  assert.equal(await readViewer(client), 'ada');
});

test('without gh, the error says to install it', async () => {
  const { root, env } = createFolder();
  const client = connect(root, { ...env, PATH: scratchFolder('empty'), GH_REPO: 'acme/tab' });
  await assert.rejects(readViewer(client), { message: 'gh is not on the PATH.', fix: /Install the GitHub CLI/ });
});
