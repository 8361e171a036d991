import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { createRepoAt, DOCUMENTS, ID, scratchFolder, TITLE } from '../support/index.ts';

const API = ['--repository', 'acme/api'];
const WEB = ['--repository', 'acme/web'];

/** A clone beside the origin, whose remote names it. */
function sibling(parent, name) {
  const repo = createRepoAt(join(parent, name), { '.the-loop/config.yaml': 'verify: [git --version]\n' });
  const bare = join(scratchFolder('remote'), 'acme', `${name}.git`);
  repo.git('init', '--bare', '--template=', bare);
  repo.git('remote', 'add', 'origin', bare);
  repo.git('push', '--set-upstream', 'origin', 'main');
  return Object.assign(repo, { bare });
}

const codes = ({ findings }) => findings.map(({ code }) => code);

await test(
  'an item spans three repositories, each other one with its own pull request and approval',
  NEEDS_GH,
  async (t) => {
    const parent = scratchFolder('with space');
    const [api, web] = [sibling(parent, 'api'), sibling(parent, 'web')];
    const { repo, github, another } = await onGitHub(t, createRepoAt(join(parent, 'tab')));
    const others = [
      [api, API, another('acme/api', api.bare)],
      [web, WEB, another('acme/web', web.bare)],
    ];
    const folder = 'docs/specs/issue-1';
    const write = (node, file) => repo.write({ [file]: DOCUMENTS[node].text });
    github.issue({ title: TITLE });
    repo.ok('start', '1');
    repo.ok('select', '--lane', 'short', '--skip', 'self-review');
    repo.ok('graph', 'repos', ...API, ...WEB, '--repository', 'acme/tab');
    assert.deepEqual(JSON.parse(repo.read(`${folder}/work-item-state.json`)).repos, ['acme/api', 'acme/web']);
    assert.equal(repo.askToWrite(api.path('api.js')).permissionDecision, 'deny');
    const shell = { tool_name: 'Bash', tool_input: { command: 'cd ../web && echo x > web.js' } };
    assert.equal(repo.hook('PreToolUse', shell).hookSpecificOutput.permissionDecision, 'deny');
    write('requirements-definition', `${folder}/requirements.md`);
    repo.ok('advance');
    repo.ok('approve');
    assert.equal(repo.askToWrite(api.path('api.js')), undefined);
    assert.equal(repo.askToWrite(`${folder}/pr-loops/acme__api/pr-0/record.jsonl`).permissionDecision, 'deny');

    for (const [other, flag] of others) {
      const { action, repository, checkout } = repo.json('advance');
      assert.deepEqual([action, repository, checkout], ['EDIT', flag[1], other.root]);
      other.write({ 'change.js': 'export {};\n' });
      other.commit();
      assert.equal(repo.json('advance').command, `the-loop prove ${flag.join(' ')}`);
      repo.ok('prove', ...flag);
      write('security-review', repo.json('advance').file);
      repo.must('sh', ['-c', repo.json('advance').command]);
      assert.equal(repo.json('advance').command, `the-loop pr ${flag.join(' ')}`);
      repo.ok('pr', ...flag);
      assert.equal(other.git('diff', '--name-only', 'main'), 'change.js');
      assert.equal(other.git('status', '--porcelain'), '');
    }
    const { brief, workItem } = repo.json('advance');
    assert.deepEqual(
      brief.match(/\/the-loop:approve[^`]*/g),
      ['api', 'web'].map((name) => `/the-loop:approve ${workItem} --repository acme/${name}`),
    );
    assert.match(repo.cli('approve').stderr, /Several repositories wait/);
    const review = others[0][2].review(1, 'sam', 'APPROVED');
    assert.equal(repo.json('advance').repository, 'acme/web');
    assert.equal(repo.json('status').currentNode, 'implementation');
    assert.match(repo.type('/the-loop:approve').systemMessage, /Approved the result/);
    assert.match(others[1][2].state().comments.at(-1).body, /Approved the result/);
    assert.equal(repo.json('advance').command, 'the-loop prove');

    api.write({ 'change.js': 'export const unreviewed = 1;\n' });
    repo.ok('prove');
    assert.equal(repo.json('status').currentNode, 'implementation');
    api.git('checkout', '.');
    assert.deepEqual(codes(repo.json('advance')), ['receipt-stale']);
    repo.ok('prove');
    write('security-review', repo.json('advance').file);
    repo.ok('advance');
    repo.commit();
    repo.git('push', '--set-upstream', 'origin', 'HEAD');
    repo.ok('pr');
    assert.match(
      repo.json('advance').brief,
      /acme\/api, https:\/\/github.com\/acme\/api\/pull\/1: proved and approved/,
    );
    repo.ok('approve');
    repo.commit();
    assert.ok(repo.exists(`${folder}/pr-loops/acme__web/pr-1/record.jsonl`));
    const ci = createRepoAt(join(scratchFolder('ci'), 'tab'));
    ci.git('fetch', '--update-head-ok', repo.root, '+refs/heads/*:refs/heads/*');
    ci.git('switch', '--force', 'the-loop/issue-1');
    ci.ok('check');

    const [[, , onApi], [, , onWeb]] = others;
    const verify = () => ci.with({ env: repo.env }).cli('check', '--changed', '--verify-approvals', '--base', 'main');
    assert.match(
      verify().stdout,
      /verified: .*In acme\/api: sam approved[^]*unverifiable: .*In acme\/web: .* approved in/,
    );
    onApi.dismissReview(review.id);
    assert.deepEqual([verify().status, /failed: .*In acme\/api: .*dismissed/.test(verify().stdout)], [1, true]);
    onApi.hide();
    assert.deepEqual([verify().status, /In acme\/api: The token cannot check/.test(verify().stdout)], [0, true]);
    ci.git('switch', 'main');
    ci.write({ '.the-loop/config.yaml': 'approvals: independent\n' });
    ci.commit();
    ci.git('switch', '-');
    assert.match(verify().stdout, /failed: .*In acme\/api: The token cannot check.*\n.*THE_LOOP_TOKEN/);
    onApi.hide(false);

    const states = () => [onApi, onWeb, github].map((each) => each.state().pulls[0].state);
    const approved = web.git('rev-parse', 'HEAD');
    web.write({ 'change.js': 'export const late = 1;\n' });
    web.commit();
    web.git('push');
    web.git('reset', '--hard', approved);
    assert.match(repo.cli('land').stderr, /acme\/web\/pull\/1 does not hold what was approved/);
    web.git('push', '--force');
    onWeb.setChecks(approved, 'failure');
    assert.match(repo.cli('land').stderr, /Checks fail on .*acme\/web/);
    assert.deepEqual(states(), ['open', 'open', 'open']);
    onWeb.setChecks(approved, 'success');
    onWeb.protect({ ruleset: { queue: true } });
    assert.match(repo.cli('land').stdout, /acme\/web\/pull\/1 is in the merge queue/);
    assert.deepEqual(states(), ['closed', 'open', 'open']);
    api.git('fetch');
    web.git('switch', 'main');
    assert.match(repo.cli('land').stdout, /stays open for https:\/\/github.com\/acme\/web\/pull\/1\./);
    onWeb.merge(1, 'squash');
    repo.ok('finish', 'issue-1');
    assert.equal(github.state().issues[0].state, 'closed');
    assert.equal(api.git('show', 'origin/main:change.js'), 'export {};');
  },
);

await test('a repository that never started, is missing or cannot be read holds the item, and bad input writes nothing', () => {
  const parent = scratchFolder('clones');
  const repo = createRepoAt(join(parent, 'tab'));
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick');
  repo.write({ 'own.txt': 'x' });
  repo.commit();
  const refuses = (pattern, ...args) => {
    assert.match(repo.cli(...args).stderr, pattern);
    assert.equal(repo.git('status', '--porcelain'), '');
  };
  for (const name of ['api', 'acme/..', 'a/b/c', 'a/b;c'])
    refuses(/is no repository/, 'graph', 'repos', '--repository', name);
  refuses(/does not span acme\/api/, 'start', ...API);
  assert.match(repo.ok('graph', 'repos', ...API), /acme\/api: no-checkout/);
  repo.ok('prove');
  assert.deepEqual(codes(repo.json('advance')), ['repository-missing']);
  repo.commit();
  refuses(/No checkout of acme\/api/, 'start', ...API);
  refuses(/not the root of a git checkout/, 'start', ...API, '--checkout', 'src');
  refuses(/the item's own repository/, 'start', ...API, '--checkout', '.');

  const api = sibling(parent, 'api');
  assert.equal(repo.json('advance').command, `the-loop start ${ID} --repository acme/api`);
  assert.equal(repo.json('start', ID, ...API).checkout, api.root);
  api.write({ 'api.js': '' });
  api.ok('prove');
  assert.equal(api.json('advance').node, 'human-approval');
  assert.equal(api.with({ env: { THE_LOOP_AGENT_SHELL: '1' } }).cli('approve').status, 1);
  assert.match(api.cli('land').stderr, /not this repository's to land/);
  api.ok('approve');
  assert.equal(repo.json('advance').node, 'verification');

  const record = `docs/specs/${ID}/pr-loops/acme__api/pr-0/record.jsonl`;
  repo.write({ [record]: 'torn' });
  assert.deepEqual(codes(repo.json('advance')), ['repository-unreadable']);
  api.ok('pause');
  assert.equal(repo.json('status').state, 'paused');
  repo.ok('start', ID);
  repo.ok('graph', 'repos', '--none');
  repo.ok('prove');
  assert.match(repo.json('advance').brief, /Declared and then dropped.*acme\/api/);
  repo.write({ '.the-loop/config.yaml': 'repositories: [acme/web]\n' });
  assert.match(repo.cli('graph', 'repos', ...API).stderr, /not among the config's repositories: acme\/web/);
});
