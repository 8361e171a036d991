import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ID, repoAt } from '../support/index.ts';

const RECORD = `docs/specs/${ID}/record.jsonl`;

/** The example item has landed on release/1.0 as one commit, which the branch `port` of main has picked. */
function picked() {
  const repo = repoAt('complete', { lane: 'short' });
  repo.git('branch', 'release/1.0', 'main');
  repo.ok('start', ID, '--base', 'release/1.0');
  repo.ok('land', '--squash');
  repo.git('switch', 'main');
  repo.write({ 'other.txt': 'main has moved\n' });
  repo.commit();
  repo.git('switch', '--create', 'port');
  repo.git('cherry-pick', 'release/1.0');
  return repo;
}

test('a landed item that is picked towards another base is proved again, and keeps its approval', () => {
  const repo = picked();
  assert.match(repo.cli('prove', ID).stderr, new RegExp(`release/1.0[^]*the-loop start ${ID} --base`));
  assert.equal(repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } }).cli('start', ID, '--base', 'main').status, 1);
  assert.equal(repo.json('start', ID, '--base', 'main').node, 'verification');
  repo.ok('prove');
  repo.commit();
  repo.ok('check', '--changed', '--verify-approvals', '--base', 'main');
  repo.ok('land');
  assert.equal(repo.git('ls-tree', '--name-only', 'main', RECORD), RECORD);
  repo.git('switch', 'release/1.0');
  assert.equal(repo.json('status', ID).state, 'complete');
});

test('a pick that changes the patch is asked about again', () => {
  const repo = picked();
  repo.edit('src/split.js', 'Math.floor', 'Math.trunc');
  repo.ok('start', ID, '--base', 'main');
  repo.ok('prove');
  assert.equal(repo.json('advance', '--clean-review', 'a subagent').node, 'human-approval');
});

test('a landed item is not opened again on a base that has it, or on the base itself', () => {
  const repo = picked();
  repo.git('switch', 'main');
  repo.git('merge', '--ff-only', 'port');
  assert.equal(repo.json('start', ID, '--base', 'main').action, 'DONE');
  repo.git('switch', 'port');
  assert.equal(repo.json('start', ID, '--base', 'main').action, 'DONE');
});

/** One clone sends the work back, and then another approves it. The second gets both records. */
function crossed(gate, change = (record) => record) {
  const repo = repoAt(gate, { lane: 'short' });
  repo.commit();
  const other = repo.clone();
  other.git('branch', 'main', 'origin/main');
  other.ok('request-changes', '-m', 'Stop');
  repo.ok('approve');
  repo.remove('.the-loop/run');
  repo.write({ [RECORD]: change(repo.read(RECORD)) + other.read(RECORD).replace(/^(?!.*"Stop").*\n/gm, '') });
  return repo;
}

for (const gate of ['requirements-approval', 'human-approval'])
  test(`an approval at ${gate} does not overrule a rejection that it had not seen`, () => {
    const repo = crossed(gate);
    assert.match(repo.cli('land').stderr, /asked for changes: Stop/);
    assert.match(repo.json('advance').findings[0].message, /asked for changes: Stop/);
    repo.ok('approve');
    assert.equal(repo.json('advance').node, gate === 'human-approval' ? 'complete' : 'implementation');
  });

test('an approval that does not say what it had seen counts by its time', () => {
  const repo = crossed('human-approval', (record) => record.replaceAll(/,"saw":\[[^\]]*\]/g, ''));
  assert.equal(repo.json('advance').node, 'complete');
});
