import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { createRepo, PROJECT, TITLE } from '../support/index.ts';
import { assertRun, buildAndOpenPull, CONFIG, configureBase, fire, push, runWorkflow, write } from './support.ts';

const BRANCH = 'the-loop/issue-1';
const RULES = { checks: ['the-loop gate'], approvals: 1, dismissStale: true };

/** An item at its last gate, pushed once. Its pull request is #2, and has the brief. */
async function inReview(t, { config = '', tier = '3', base = 'main' } = {}) {
  const { repo, github } = await onGitHub(t, createRepo({ ...PROJECT, ...(config && { [CONFIG]: config }) }));
  if (base !== 'main') {
    repo.git('switch', '--create', base);
    repo.write({ VERSION: '1.0\n' });
    push(repo);
  }
  github.issue({ title: TITLE });
  repo.ok('start', '1', '--base', base);
  repo.ok('select', '--lane', 'short', '--tier', tier);
  write(repo, 'requirements-definition');
  repo.ok('advance');
  github.comment(1, 'sam', 'approve');
  repo.ok('advance');
  buildAndOpenPull(repo);
  assert.equal(repo.json('advance').action, 'ASK_USER');
  const pushed = () => repo.git('-C', github.bare, 'rev-parse', BRANCH);
  return { repo, github, pushed, gate: () => runWorkflow(repo, github.bare) };
}

function moveMain(repo, github) {
  const other = repo.clone('--branch', 'main');
  other.write({ 'other.txt': 'x\n' });
  other.commit();
  other.git('push', github.bare, 'main');
}

const lastGate = (repo) => repo.json('status', 'issue-1').nodes.find(({ node }) => node === 'human-approval');

test('a review turns the gate green with no push, and the button completes the item', NEEDS_GH, async (t) => {
  const { repo, github } = await inReview(t, { config: 'approvals: independent\n' });
  github.protect({ ruleset: RULES });
  assertRun(fire(repo, github, 'pull_request'), 1, /at human-approval, short of ready/);
  assert.throws(() => github.merge(2), /the-loop gate" is failing/);
  github.review(2, 'sam', 'APPROVED');
  assertRun(fire(repo, github, 'pull_request_review'), 0, /verified: human-approval: sam/);
  github.merge(2, 'squash');

  assert.equal(repo.json('advance').command, 'the-loop finish');
  assert.doesNotMatch(repo.ok('finish'), /No approval/);
  assert.equal(repo.git('status', '--porcelain', '--branch'), '## main...origin/main');
  assert.equal(repo.json('status', 'issue-1').state, 'complete');
  const [{ workItem, landed }] = repo.json('why', 'src/split.js').items;
  assert.deepEqual([workItem, landed], ['issue-1', true]);
  assert.match(repo.ok('drift'), /\d hold/);
});

test('a seal that is merged with no review reads as approved by nobody', NEEDS_GH, async (t) => {
  const { repo, github } = await inReview(t);
  const elsewhere = repo.at(github.bare).clone('--branch', 'main');
  assert.equal(elsewhere.json('status', '--all').find(({ workItem }) => workItem === 'issue-1').state, 'open');
  github.merge(2);
  assert.equal(repo.json('advance').command, 'the-loop finish');
  assert.match(repo.ok('finish'), /No approval of the result was seen/);
  const { status, note } = lastGate(repo);
  assert.notEqual(status, 'pass');
  assert.match(note, /^left to the review of its pull request/);
  assert.deepEqual(
    repo.json('why', 'src/split.js').items[0].approvals.map(({ what }) => what),
    ['approved requirements.md'],
  );
});

test('the gate stays red for every review that is no approval of this content', NEEDS_GH, async (t) => {
  const { repo, github, gate, pushed } = await inReview(t);
  github.review(2, 'reader', 'APPROVED');
  assertRun(gate(), 1, /reader is not authorized/);
  github.dismissReview(github.review(2, 'sam', 'APPROVED').id);
  assertRun(gate(), 1, /was dismissed/);

  const other = repo.clone('--branch', BRANCH);
  other.write({ 'README.md': 'something else\n' });
  other.commit();
  other.git('push', github.bare, 'HEAD:refs/heads/other');
  github.review(2, 'sam', 'APPROVED', { commit: other.git('rev-parse', 'HEAD') });
  assertRun(gate(), 1, /a commit with other content/);
  repo.git('-C', github.bare, 'branch', '-D', 'other');
  assertRun(gate(), 1, /a commit that this clone lacks/);

  github.review(2, 'sam', 'APPROVED', { commit: pushed() });
  github.review(2, 'reader', 'CHANGES_REQUESTED');
  assertRun(gate(), 0, /verified: human-approval: sam/);
  github.review(2, 'sam', 'CHANGES_REQUESTED');
  assertRun(gate(), 1, /sam asked for changes afterwards/);

  github.comment(2, 'ada', 'approve');
  assertRun(gate(), 0, /verified: human-approval: ada .*same account/);
  configureBase(repo, 'approvals: independent\n');
  assertRun(gate(), 1, /they opened the pull request/);
});

test('a sign-off is waited for, and a comment that gives it runs the gate again', NEEDS_GH, async (t) => {
  const { repo, github, pushed } = await inReview(t, { tier: '4' });
  github.protect({ ruleset: RULES });
  const reviewed = pushed();
  fire(repo, github, 'pull_request');
  github.review(2, 'sam', 'APPROVED');
  assertRun(fire(repo, github, 'pull_request_review'), 1, /needs a named security sign-off/);
  github.comment(2, 'sam', 'the-loop approve --security');
  assertRun(fire(repo, github, 'issue_comment'), 0, /verified: human-approval: sam/);
  assert.equal(repo.json('land').closed, true);
  assert.equal(pushed(), reviewed);
});

for (const kind of ['ruleset', 'classic'])
  test(`where a ${kind} rule dismisses approvals, nothing is pushed after the review`, NEEDS_GH, async (t) => {
    const { repo, github, pushed } = await inReview(t);
    github.protect({ [kind]: RULES });
    const reviewed = pushed();
    github.review(2, 'sam', 'APPROVED');
    assertRun(fire(repo, github, 'pull_request_review'), 0, /verified: human-approval: sam/);
    assert.equal(repo.json('advance').findings[0].code, 'unlanded');
    if (kind === 'classic') repo.commit('Keep the record');
    moveMain(repo, github);
    const { closed, plan } = repo.json('land');
    assert.deepEqual([closed, pushed()], [true, reviewed]);
    assert.match(plan.join('\n'), /main has moved, and is not merged in/);
    assert.equal(repo.git('status', '--porcelain', '--branch'), '## main...origin/main');
    assert.equal(repo.json('status', 'issue-1').state, 'complete');
  });

test('where the branch must be up to date, land pushes, and a second review is enough', NEEDS_GH, async (t) => {
  const { repo, github } = await inReview(t);
  github.protect({ ruleset: { ...RULES, strict: true } });
  github.review(2, 'sam', 'APPROVED');
  repo.ok('advance');
  moveMain(repo, github);
  assert.equal(repo.json('land').landed, false);
  assertRun(fire(repo, github, 'pull_request'), 1, /was dismissed/);
  github.review(2, 'sam', 'APPROVED');
  assertRun(fire(repo, github, 'pull_request_review'), 0, /verified: human-approval: sam/);
  assert.equal(repo.json('land').closed, true);
});

test('an approval that is typed here is sealed anew, since GitHub cannot show it', NEEDS_GH, async (t) => {
  const { repo, gate } = await inReview(t);
  repo.ok('approve');
  assert.match(repo.json('advance').command, /^git push/);
  push(repo);
  assertRun(gate(), 0, /unverifiable: human-approval: Ada Example approved in a shell/);
});

test('a hotfix that is picked towards main keeps the review of its first pull request', NEEDS_GH, async (t) => {
  const { repo, github, gate } = await inReview(t, { base: 'release/1.0' });
  github.review(2, 'sam', 'APPROVED');
  const hotfix = github.merge(2, 'squash');
  repo.ok('finish');
  repo.git('switch', '--create', 'port', 'main');
  repo.git('cherry-pick', hotfix);
  repo.git('push', '--set-upstream', 'origin', 'port');
  assertRun(gate(), 1, /the-loop start issue-1 --base/);

  repo.ok('start', 'issue-1', '--base', 'main');
  repo.ok('prove');
  assert.equal(repo.json('advance').node, 'complete');
  push(repo);
  repo.ok('pr');
  assertRun(gate(), 0, /verified: human-approval: sam.*pull\/2#/);
  assert.equal(repo.json('land').closed, true);
  assert.match(repo.git('show', 'origin/main:src/split.js'), /split/);
});
