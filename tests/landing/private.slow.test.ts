import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, FOLDER, ID, PROJECT, SOLUTION, TITLE, workAt } from '../support/index.ts';

const PRIVATE = `.the-loop/private/${ID}`;
const PUBLISHED = {
  ...PROJECT,
  'package.json': '{"name":"tab","version":"1.0.0","type":"module","scripts":{"test":"node --test"}}',
};

function work(repo, node) {
  const files = workAt(repo, node);
  repo.write(Object.fromEntries(Object.entries(files).map(([path, text]) => [path.replace(FOLDER, PRIVATE), text])));
}

function sealedTypo(repo, ...flags) {
  const { worktree = repo.root } = repo.json('start', TITLE, ...flags);
  const there = repo.at(worktree);
  there.ok('select', '--lane', 'quick', '--verify', 'git --version');
  there.edit('README.md', 'Adds', 'Sums');
  there.ok('prove');
  return there;
}

const everCommitted = (repo) =>
  [...new Set(repo.git('log', '--all', '--format=', '--name-only').split('\n'))].map(String).toSorted();
const sorted = (files) => Object.keys(files).toSorted();

test("a private item keeps every gate, and leaves only the product's change in the status, the history and the package", () => {
  const repo = createRepo(PUBLISHED);
  repo.ok('start', TITLE, '--private');
  assert.equal(repo.json('propose', '--lane', 'short', '--why', 'one function').file, `${PRIVATE}/requirements.md`);
  work(repo, 'requirements-definition');
  repo.ok('advance');
  for (const path of ['src/split.js', `${PRIVATE}/record.jsonl`])
    assert.equal(repo.askToWrite(path).permissionDecision, 'deny');
  assert.match(
    repo.askToWrite(`${PRIVATE}/requirements.md`, '---\nstatus: approved\n---\n').permissionDecisionReason,
    /person's decision/,
  );
  assert.equal(repo.git('status', '--porcelain'), '');
  repo.ok('approve');
  repo.write({ ...SOLUTION, [`${PRIVATE}/evidence/tests.md`]: '- R1.1: no such test\n' });
  assert.equal(repo.cli('prove').status, 1);
  repo.write({
    [`${PRIVATE}/evidence/tests.md`]:
      '- R1.1: an even bill\n- R1.2: the odd cents\n- R2.1: impossible\n- A1: impossible\n',
  });
  repo.ok('prove');
  assert.equal(repo.json('advance', '--clean-review', 'a subagent').node, 'human-approval');
  assert.equal(repo.cli('land').status, 1);
  repo.ok('approve');
  assert.equal(repo.json('status').state, 'sealed');
  repo.ok('land');

  const product = sorted({ ...PUBLISHED, ...SOLUTION });
  assert.deepEqual(
    [repo.git('status', '--porcelain'), repo.git('branch'), everCommitted(repo)],
    ['', '* main', product],
  );
  assert.deepEqual(
    JSON.parse(repo.must('npm', ['pack', '--dry-run', '--json']))[0]
      .files.map(({ path }) => path)
      .toSorted(),
    product,
  );
  assert.deepEqual(
    repo.json('status', '--all').map(({ state }) => state),
    ['complete'],
  );
  assert.equal(repo.json('trace', ID).criteria[0].proof, 'shown');
});

test('a private config hides itself, serves a worktree, and gives way to --no-private', () => {
  const repo = createRepo();
  repo.write({ '.the-loop/config.yaml': 'private: true\ntracker: github\nsquash: true\n' });
  const there = sealedTypo(repo, '--worktree');
  there.commit('wip');
  assert.match(repo.run('git', ['worktree', 'remove', there.root]).stderr, /holds the private item/);
  assert.match(repo.ok('land'), /worktree is removed/);
  assert.equal(repo.git('log', '-1', '--format=%s'), TITLE);
  assert.deepEqual([repo.git('status', '--porcelain'), everCommitted(repo)], ['', sorted(PROJECT)]);
  assert.equal(repo.json('status', ID).state, 'complete');
  repo.write({ '.the-loop/config.yaml': 'private: true\n' });
  assert.equal(repo.json('start', 'tip', '--no-private').folder, 'docs/specs/tip');
  assert.match(repo.cli('start', 'tip', '--private').stderr, /cannot be private/);
});

test('a private item is complete when its sealed change is merged by hand, and not when another is', () => {
  for (const [extra, isComplete] of [
    [{}, true],
    [{ 'README.md': 'Other.\n' }, false],
  ]) {
    const repo = sealedTypo(createRepo(), '--private');
    repo.write(extra);
    repo.commit();
    repo.git('switch', 'main');
    assert.equal(repo.json('status', '--all')[0].state, 'asleep');
    repo.git('merge', '--squash', `the-loop/${ID}`);
    repo.commit('Mend the README');
    assert.equal(repo.json('status', ID).state === 'complete', isComplete);
    assert.equal(repo.json('status', '--all')[0].state === 'complete', isComplete);
  }
});

test('a private item lands over a base that has moved, and a later item is public again', () => {
  const repo = sealedTypo(createRepo(), '--private');
  const other = repo.clone('--branch', 'main');
  other.write({ 'c.md': 'c\n' });
  other.commit('Add c');
  repo.git('fetch', other.root, 'main:main');
  assert.equal(repo.json('land').landed, true);
  assert.match(repo.git('show', 'main:README.md'), /Sums/);
  assert.equal(repo.json('start', 'tip').folder, 'docs/specs/tip');
});

test('independent approvals rule a private item out', () => {
  const repo = createRepo({ ...PROJECT, '.the-loop/config.yaml': 'approvals: independent\n' });
  assert.match(repo.cli('start', TITLE, '--private').stderr, /independent approvals/);
  assert.equal(repo.git('branch'), '* main');
});

test('a private draft stays private, and its item gets its branch back when that was deleted', () => {
  const repo = createRepo();
  repo.ok('start', TITLE, '--draft', '--private');
  assert.equal(repo.json('start', `draft-${ID}`).folder, PRIVATE);
  repo.ok('abandon');
  repo.git('branch', '-d', `the-loop/${ID}`);
  assert.equal(repo.json('start', ID).branch, `the-loop/${ID}`);
  assert.deepEqual([repo.git('status', '--porcelain'), everCommitted(repo)], ['', sorted(PROJECT)]);
});
