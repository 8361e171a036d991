import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { createRepo, PROJECT } from '../support/index.ts';

const BRANCH = 'the-loop/issue-1';

function push(repo) {
  repo.commit();
  repo.git('push', '--set-upstream', 'origin', 'HEAD');
}

/** A sealed item, whose pull request is #2. */
async function sealed(t, { draft = false } = {}) {
  const { repo, github } = await onGitHub(t, createRepo({ ...PROJECT, '.the-loop/config.yaml': 'tracker: github\n' }));
  repo.type('/the-loop:work-on --lane quick --verify "git --version" fix the typo');
  repo.write({ 'README.md': 'mended\n' });
  repo.ok('prove');
  repo.ok('advance');
  push(repo);
  if (draft) github.pull({ head: BRANCH, draft });
  repo.ok('pr');
  push(repo);
  const finding = () => repo.json('advance').findings.map(({ code, message }) => `${code}: ${message}`)[0];
  return { repo, github, finding };
}

test('only the latest run of a check counts, and a namesake in another workflow hides nothing', NEEDS_GH, async (t) => {
  const { github, finding } = await sealed(t);
  github.setChecks(BRANCH, 'cancelled');
  assert.match(finding(), /^checks-failing/);
  github.setChecks(BRANCH, 'success');
  assert.match(finding(), /^unlanded/);
  github.setChecks(BRANCH, 'failure', 'build', 'web');
  github.setChecks(BRANCH, 'success', 'build', 'api');
  assert.match(finding(), /^checks-failing.*: build\.$/);

  github.setChecks(BRANCH, 'success', 'build', 'web');
  github.setChecks(BRANCH, 'action_required', 'docs');
  assert.match(finding(), /^checks-pending.*: docs \(a maintainer must approve its run\)\.$/);
  github.setChecks(BRANCH, 'queued', 'docs');
  assert.match(finding(), /^checks-pending.*: docs\.$/);
});

test('a required check that has not reported is waited for', NEEDS_GH, async (t) => {
  const { repo, github, finding } = await sealed(t);
  assert.match(finding(), /^unlanded/);
  github.protect({ ruleset: { checks: ['test'] }, classic: { checks: ['ci'] } });
  assert.match(finding(), /^checks-pending.*test \(required, and not started\) and ci \(required/);
  github.setChecks(BRANCH, 'success');
  assert.match(repo.cli('land').stdout, /: ci \(required, and not started\)/);
  github.setStatus(BRANCH, 'success');
  assert.equal(repo.json('land').closed, true);
});

for (const { name, rules, settings = {}, method } of [
  { name: 'a ruleset that allows only squash', rules: { ruleset: { methods: ['squash'] } }, method: 'squash' },
  {
    name: 'a ruleset for linear history',
    rules: { ruleset: { linear: true } },
    settings: { allow_squash_merge: false, allow_rebase_merge: true },
    method: 'rebase',
  },
  { name: 'classic protection for linear history', rules: { classic: { linear: true } }, method: 'squash' },
])
  test(`under ${name}, land merges by ${method} at the first try`, NEEDS_GH, async (t) => {
    const { repo, github } = await sealed(t);
    github.protect(rules);
    github.configure(settings);
    assert.equal(repo.json('land').closed, true);
    assert.equal(github.mergeMethod(2), method);
    assert.equal(github.requests().filter((request) => request.method === 'PUT').length, 1);
  });

test(
  'rules that leave no method are named, and one that cannot be read is met by the next method',
  NEEDS_GH,
  async (t) => {
    const { repo, github } = await sealed(t);
    github.protect({ ruleset: { methods: ['rebase'] } });
    assert.match(repo.cli('land').stderr, /allow no method of merging/);
    github.protect({ ruleset: { methods: ['merge'] } });
    assert.match(repo.cli('land', '--squash').stderr, /allows no squash merge/);
    github.protect({ classic: { linear: true } });
    github.closeRoutes('/rules/');
    github.refuseGraphql();
    assert.equal(repo.json('land', '--no-squash').closed, true);
    assert.equal(github.mergeMethod(2), 'squash');
  },
);

test(
  'with a merge queue, land joins it once, leaves the branch alone, and ends after the merge',
  NEEDS_GH,
  async (t) => {
    const { repo, github, finding } = await sealed(t);
    github.protect({ ruleset: { queue: true } });
    github.refuseGraphql();
    assert.match(repo.cli('land').stderr, /did not join the merge queue[^]*Merge when ready/);
    github.refuseGraphql(false);
    github.protect({ classic: { queue: true } });
    assert.match(repo.cli('land').stdout, /pull\/2 is in the merge queue/);
    assert.match(finding(), /^merge-queued/);

    const other = repo.clone('--branch', 'main');
    other.write({ 'other.txt': 'x' });
    other.commit();
    other.git('push', github.bare, 'main');
    const queued = repo.git('-C', github.bare, 'rev-parse', BRANCH);
    assert.match(repo.cli('land').stdout, /is in the merge queue/);
    assert.equal(repo.git('-C', github.bare, 'rev-parse', BRANCH), queued);
    assert.equal(github.state().issues[0].state, 'open');
    github.merge(2, 'squash');
    assert.equal(repo.json('land').closed, true);
  },
);

test(
  'a token that cannot read check runs goes by the workflows, and leaves the rest to a person',
  NEEDS_GH,
  async (t) => {
    const { repo, github, finding } = await sealed(t);
    github.closeRoutes('check-runs');
    github.protect({ ruleset: { checks: ['test'] } });
    github.setChecks(BRANCH, 'failure', 'test', 'CI');
    assert.match(repo.cli('land').stderr, /Checks fail on .*: CI\./);
    github.setChecks(BRANCH, 'success', 'test', 'CI');
    assert.match(finding(), /^checks-unknown/);
    github.closeRoutes('check-runs|/status|/actions/');
    assert.match(repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } }).cli('land').stderr, /checks .* is unknown/);
    assert.equal(repo.json('land').closed, true);
  },
);

test("a draft that GitHub will not mark as ready is reported in GitHub's words", NEEDS_GH, async (t) => {
  const { repo, github } = await sealed(t, { draft: true });
  const errors = [{ type: 'FORBIDDEN', message: 'Resource not accessible by integration' }];
  github.failNext({ sent: 'markPullRequestReady', status: 200, body: { data: null, errors } });
  assert.match(repo.cli('land').stderr, /still a draft.*not accessible by integration[^]*Ready for review/);
  assert.equal(repo.json('land').closed, true);
});
