import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, createRepoAt, ID, repoAt, scratchFolder, SOLUTION } from '../support/index.ts';

test('the verbs work from a subfolder, in any script and another spec folder', () => {
  const repo = createRepo().with({ cwd: 'src' });
  assert.equal(repo.json('start', '割り勘 を追加', '--spec-dir', 'plans').folder, 'plans/割り勘-を追加');
  assert.equal(repo.git('branch', '--show-current'), 'the-loop/割り勘-を追加');
  assert.equal(repo.json('status').currentNode, 'phase-selection');
  assert.deepEqual(
    repo.json('status', '--all').map(({ workItem }) => workItem),
    ['割り勘-を追加'],
  );
});

test('start stays on a branch of your own, or with --here', () => {
  const repo = createRepo();
  assert.equal(repo.json('start', 'tips', '--here').branch, 'main');
  repo.git('switch', '--create', 'mine');
  assert.equal(repo.json('start', 'rounding').branch, 'mine');
});

test('a draft locks nothing, until start makes it an item', () => {
  const repo = createRepo();
  assert.equal(repo.json('start', 'Split a bill', '--draft').file, `docs/specs/draft-${ID}/requirements.md`);
  assert.equal(repo.askToWrite('src/split.js'), undefined);
  assert.equal(repo.json('start', `draft-${ID}`).workItem, ID);
  assert.ok(repo.exists(`docs/specs/${ID}/requirements.md`) && !repo.exists(`docs/specs/draft-${ID}`));
  assert.equal(repo.askToWrite('src/split.js').permissionDecision, 'deny');
});

test('colour is for terminals that have not declined it', () => {
  const repo = repoAt('design');
  const coloured = (env) => repo.with({ env }).ok('status').includes('\u001b[');
  assert.deepEqual(
    [coloured({}), coloured({ FORCE_COLOR: '1' }), coloured({ FORCE_COLOR: '1', NO_COLOR: '1' })],
    [false, true, false],
  );
});

test('help has examples, and misuse exits 2', () => {
  const repo = createRepo();
  assert.match(repo.ok('approve', '--help'), /Examples:\n {2}the-loop approve/);
  assert.equal(repo.json('graph', 'show').nodes[0].id, 'phase-selection');
  for (const call of [['frobnicate'], ['check', '--fail-on', 'never'], ['advance', '--through', 'done']]) {
    assert.equal(repo.cli(...call).status, 2);
  }
});

test('an item lands in a repository whose paths have spaces, quotes and other scripts', () => {
  const repo = createRepoAt(join(scratchFolder('odd'), "Jos\u00e9's 計算 [1] & $HOME"));
  repo.write({ '.the-loop/config.yaml': 'specDir: мои specs [x]\n' });
  repo.commit();
  repo.ok('start', 'Разделить счёт');
  assert.equal(repo.askToWrite('src/ü ber.js').permissionDecision, 'deny');
  repo.ok('select', '--lane', 'quick');
  repo.write({ ...SOLUTION, 'src/ü ber.js': '' });
  repo.ok('prove');
  repo.ok('land');
  assert.deepEqual(
    repo.json('status', '--all').map(({ workItem, state }) => [workItem, state]),
    [['разделить-счёт', 'complete']],
  );
  assert.equal(repo.git('status', '--porcelain'), '');
});
