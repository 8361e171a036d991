import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createFolder,
  createRepo,
  DOCUMENTS,
  FOLDER,
  ID,
  PROJECT,
  repoAt,
  SOLUTION,
  TITLE,
  walkTo,
} from '../support/index.ts';

const ASKED = {
  quick: ['phase-selection', 'complete'],
  short: ['phase-selection', 'requirements-approval', 'human-approval', 'complete'],
  standard: ['phase-selection', 'design-approval', 'human-approval', 'complete'],
};

for (const [lane, gates] of Object.entries(ASKED)) {
  test(`the ${lane} lane stops for a person at its gates only, and lands`, () => {
    const repo = createRepo();
    const steps = [];
    walkTo(repo, 'complete', { lane, onStep: (step) => steps.push(step) });
    assert.deepEqual(
      steps.filter(({ action }) => action === 'ASK_USER').map(({ node }) => node),
      gates,
    );
    assert.equal(repo.cli('check').status, 0);
    assert.equal(repo.cli('check', '--through', 'landed').status, 1);

    repo.ok('land');
    assert.equal(repo.git('branch', '--format=%(refname:short)'), 'main');
    assert.equal(repo.git('status', '--porcelain'), '');
    assert.equal(repo.git('show', 'main:src/split.js'), SOLUTION['src/split.js'].trimEnd());
    assert.equal(repo.json('advance', ID).action, 'DONE');
    assert.equal(repo.json('status', ID).phase, 'complete');
    assert.equal(repo.git('status', '--porcelain'), '');
  });
}

test('a lane is proposed from whole words of the title', () => {
  const repo = createRepo();
  const proposed = (title) => /Proposed: `(\w+)`/.exec(repo.json('start', title).brief)[1];
  assert.equal(proposed('fix the typo in the accessibility notes'), 'quick');
  assert.equal(proposed('fix the typo when you sign in with a passkey'), 'full');
  assert.equal(proposed('the total is wrong'), 'short');
  assert.equal(proposed('add a webhook'), 'standard');
  assert.equal(proposed('add tips'), 'full');
  repo.write({ '.the-loop/config.yaml': 'lane: standard\n' });
  assert.equal(proposed('add discounts'), 'standard');
});

test('a skipped node names who skipped it, and the floor of the tier wins over a skip', () => {
  const repo = createRepo();
  repo.ok('start', TITLE);
  const { summary } = repo.json('select', '--lane', 'full', '--skip', 'spec-chain', 'review-chain', 'explainer');
  assert.match(summary, /Tier 3 keeps security-review/);
  const nodes = Object.fromEntries(repo.json('check').nodes.map((verdict) => [verdict.node, verdict]));
  assert.deepEqual([nodes.design.status, nodes.design.note], ['skipped', 'skipped by Ada Example']);
  assert.equal(nodes['security-review'].status, 'pending');
  assert.equal(repo.json('status').currentNode, 'implementation');
  assert.equal(repo.cli('select', '--skip', 'phase-selection').status, 2);
});

test("a skipped gate's document is locked by the next gate", () => {
  const repo = repoAt('tasks-breakdown', { lane: 'standard' });
  repo.edit(DOCUMENTS['requirements-definition'].path, 'same share', 'same amount');
  assert.equal(repo.json('status').currentNode, 'design-approval');
});

test('an opt-in node is walked only when asked for', () => {
  const repo = repoAt('test-planning');
  repo.ok('select', '--with', 'design-critic-review');
  assert.equal(repo.json('advance').file, DOCUMENTS['design-critic-review'].path);
});

test('a brainstorm has a gate of its own', () => {
  const repo = createRepo();
  repo.ok('start', TITLE, '--brainstorm');
  assert.equal(walkTo(repo, 'brainstorm-approval').action, 'ASK_USER');
  repo.ok('approve');
  assert.equal(repo.json('advance').node, 'requirements-definition');
});

test('a repository with no commit lands its first item', () => {
  const repo = createFolder();
  repo.git('init');
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick', '--verify', 'node --test');
  repo.write({ ...PROJECT, ...SOLUTION });
  repo.ok('prove');
  repo.ok('land');
  assert.match(repo.git('ls-tree', '-r', '--name-only', 'main'), new RegExp(`${FOLDER}/record.jsonl[^]*src/split.js`));
});
