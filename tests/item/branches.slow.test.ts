import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DOCUMENTS, FOLDER, ID, recordOf, repoAt } from '../support/index.ts';

const REQUIREMENTS = DOCUMENTS['requirements-definition'].path;
const isLocked = (repo) => repo.askToWrite('src/split.js')?.permissionDecision === 'deny';
const inWindow = (repo, id) => repo.with({ env: { CLAUDE_CODE_SESSION_ID: id, THE_LOOP_AGENT_SHELL: '1' } });

test('an item sleeps on another branch or a detached head, and wakes on return', () => {
  const repo = repoAt('design');
  repo.commit();
  for (const away of [['main'], ['--detach']]) {
    repo.git('switch', ...away);
    assert.ok(!isLocked(repo));
    assert.match(repo.cli('advance', ID).stderr, /asleep/);
    assert.equal(repo.json('start', ID).how, 'resumed');
    assert.ok(isLocked(repo));
  }
});

test('a stash takes no decision away, and a fresh clone resumes from the files alone', () => {
  const repo = repoAt('requirements-approval');
  repo.commit();
  repo.ok('approve');
  repo.git('stash', '--include-untracked');
  assert.equal(repo.json('status').currentNode, 'design');
  repo.git('stash', 'pop');
  repo.commit();

  const clone = repo.clone();
  assert.ok(isLocked(clone));
  for (const source of ['startup', 'clear', 'compact']) {
    assert.match(
      clone.hook('SessionStart', { source }).hookSpecificOutput.additionalContext,
      /split-a-bill\) is active, at design[^]*Write .*design\.md/,
    );
  }
  assert.equal(clone.json('advance').node, 'design');
});

test('during a rebase the item stays awake, and the one action is to finish it', () => {
  const repo = repoAt('design');
  repo.write({ 'README.md': 'ours\n' });
  repo.commit();
  repo.git('switch', 'main');
  repo.write({ 'README.md': 'theirs\n' });
  repo.commit();
  repo.git('switch', '-');
  assert.equal(repo.run('git', ['rebase', 'main']).status, 1);
  const before = repo.git('status', '--porcelain');
  assert.ok(isLocked(repo));
  assert.equal(repo.json('advance').findings[0].code, 'git-in-progress');
  assert.match(repo.cli('waive', '--reason', 'x').stderr, /rebase is in progress/);
  repo.ok('pause');
  assert.ok(!isLocked(repo));
  assert.equal(repo.git('status', '--porcelain'), before);
});

test('the agent cannot leave a locked item for another, and a person can', () => {
  const repo = repoAt('design');
  assert.match(inWindow(repo, 'a').cli('start', 'something else').stderr, /Leaving it is a person's decision/);
  repo.commit();
  assert.equal(repo.json('start', 'something else').branch, 'the-loop/something-else');
  assert.deepEqual(
    repo.json('status', '--all').map(({ state }) => state),
    ['open', 'asleep'],
  );
});

test('an approval is of the content that its own window showed', () => {
  const repo = repoAt('requirements-approval');
  inWindow(repo, 'a').ok('advance');
  repo.edit(REQUIREMENTS, 'first guests', 'last guests');
  inWindow(repo, 'b').ok('advance');
  assert.match(repo.type('/the-loop:approve', { session_id: 'a' }).reason, /changed after its brief/);
  assert.match(repo.type('/the-loop:approve', { session_id: 'a' }).systemMessage, /Approved requirements/);
});

test('an approval goes to the item that its own window showed', () => {
  const repo = repoAt('requirements-approval');
  inWindow(repo, 'a').ok('advance');
  repo.type('/the-loop:work-on --here add tips', { session_id: 'b' });
  repo.type('/the-loop:approve', { session_id: 'a' });
  assert.deepEqual(
    repo.json('status', '--all').map(({ workItem, currentNode }) => [workItem, currentNode]),
    [
      ['add-tips', 'phase-selection'],
      [ID, 'design'],
    ],
  );
});

test('a pause lifts the guard until the item is resumed, and is shown at the next gate', () => {
  const repo = repoAt('requirements-approval');
  repo.type('/the-loop:pause a hotfix first');
  assert.ok(!isLocked(repo));
  assert.equal(repo.hook('SessionStart', { source: 'clear' }), undefined);
  assert.match(repo.cli('approve').stderr, /was paused/);
  repo.write({ 'src/hotfix.js': '1\n' });
  assert.match(
    repo.type('/the-loop:work-on').hookSpecificOutput.additionalContext,
    /paused by Ada Example .*a hotfix first/,
  );
  repo.ok('start', 'other work');
  assert.equal(repo.git('status', '--porcelain', '--', 'src'), '?? src/hotfix.js');
  assert.ok(isLocked(repo));
});

test('an abandoned item keeps its files and holds nothing', () => {
  const repo = repoAt('design');
  repo.ok('abandon', '--reason', 'not needed');
  assert.ok(!isLocked(repo));
  assert.equal(repo.json('status', ID).state, 'abandoned');
  assert.equal(repo.json('start', ID).node, 'design');
  assert.ok(repo.exists(REQUIREMENTS));
});

test('a waiver passes one node, for the present content only', () => {
  const repo = repoAt('design');
  assert.equal(repo.cli('waive').status, 2);
  repo.ok('waive', '--reason', 'too small to design');
  const { status, note } = repo.json('check').nodes.find(({ node }) => node === 'design');
  assert.deepEqual([status, note], ['waived', 'waived by Ada Example: too small to design']);
  repo.edit(DOCUMENTS.design.path, '## Architecture', '## Architecture\n\nOne function.');
  assert.equal(repo.json('status').currentNode, 'design');
});

test('graph skip and graph force are recorded with their reason, and stop at the floor', () => {
  const repo = repoAt('design');
  assert.equal(repo.cli('graph', 'skip', 'critic-review').status, 2);
  assert.equal(repo.cli('graph', 'skip', ID, 'security-review', '--reason', 'x').status, 1);
  assert.equal(inWindow(repo, 'a').cli('graph', 'force', '--reason', 'x').status, 1);
  repo.ok('graph', 'skip', 'critic-review', '--reason', 'no second model');
  assert.match(repo.read(`${FOLDER}/ticket.md`), /skipping .*critic-review[^]*> no second model/);

  assert.match(
    repo.cli('graph', 'force', '--to', 'complete', '--reason', 'hurry').stderr,
    /human-approval cannot be forced/,
  );
  assert.ok(isLocked(repo));
  repo.ok('graph', 'force', '--to', 'implementation', '--reason', 'an outage');
  assert.ok(!isLocked(repo));
  assert.ok('design-approval' in recordOf(repo).at(-1).nodes);
  repo.edit(DOCUMENTS.design.path, '## Architecture', '## Architecture\n\nOne function.');
  assert.ok(isLocked(repo));
});
