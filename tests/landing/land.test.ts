import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { test } from 'node:test';
import { createRepo, ID, recordOf, repoAt, SOLUTION, worktreeOf } from '../support/index.ts';
import { moveMain, POSIX, sealedExample } from './support.ts';

test("land says what it will do, commits only the item's files and leaves the person's own", () => {
  const repo = createRepo();
  repo.write({ 'notes.txt': 'mine\n', 'staged.txt': 'mine\n' });
  repo.git('add', 'staged.txt');
  const { stderr } = sealedExample(repo).cli('land');
  assert.match(stderr, /Commit \d+ files[^]*Fast-forward main[^]*Leave .*staged\.txt and notes\.txt/);
  assert.equal(repo.git('status', '--porcelain', '--branch'), '## main\nA  staged.txt\n?? notes.txt');
});

test('land is no error straight after a landing, and is one where there is other work', () => {
  const repo = sealedExample();
  repo.ok('land');
  const tip = repo.git('rev-parse', 'HEAD');
  const { workItem, landed } = repo.json('land');
  assert.deepEqual([workItem, landed, repo.git('rev-parse', 'HEAD')], [ID, true, tip]);
  repo.git('switch', '-c', 'mine');
  assert.equal(repo.cli('land').status, 2);
  repo.git('switch', 'main');
  repo.write({ 'other.txt': '1\n' });
  assert.equal(repo.cli('land').status, 2);
  repo.commit();
  assert.equal(repo.cli('land').status, 2);
});

test('when the base has moved the item is proved again, and does not land if that fails', () => {
  const repo = sealedExample();
  moveMain(repo, { 'src/total.js': 'export const sum = 1;\n' });
  const tip = repo.git('rev-parse', 'main');
  assert.match(repo.cli('land').stderr, /With main merged in, .* at verification/);
  assert.equal(repo.git('rev-parse', 'main'), tip);
});

test('a typed land runs no command: it leaves the new proof to the agent, who may then finish', () => {
  const repo = sealedExample();
  const agent = repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } });
  assert.equal(agent.cli('land').status, 1);
  moveMain(repo, { 'other.txt': '1\n' });
  assert.match(repo.type('/the-loop:land').systemMessage, /must be proved again/);
  assert.equal(agent.json('land').landed, true);
  assert.equal(recordOf(repo).filter(({ type }) => type === 'receipt').length, 2);
});

test('a conflict is backed out, and uncommitted work is never overwritten', () => {
  const conflicted = sealedExample();
  moveMain(conflicted, { 'README.md': 'theirs\n' });
  assert.match(conflicted.cli('land').stderr, /conflicts with the item in README\.md[^]*git merge main/);
  assert.equal(conflicted.git('status', '--porcelain'), '');
  assert.equal(conflicted.read('README.md'), SOLUTION['README.md']);

  const repo = createRepo();
  repo.write({ 'notes.txt': 'mine\n' });
  moveMain(sealedExample(repo), { 'notes.txt': 'theirs\n' });
  const before = repo.git('status', '--porcelain');
  assert.match(repo.cli('land').stderr, /would overwrite uncommitted work .*notes\.txt/);
  assert.deepEqual([repo.git('status', '--porcelain'), repo.read('notes.txt')], [before, 'mine\n']);
});

test('a commit hook that rewrites the code stops the landing', POSIX, () => {
  const repo = sealedExample();
  repo.write({ '.git/hooks/pre-commit': '#!/bin/sh\necho "// more" >> src/split.js\n' });
  chmodSync(repo.path('.git/hooks/pre-commit'), 0o755);
  assert.match(repo.cli('land').stderr, /After the commit, .* at verification/);
  assert.equal(repo.git('rev-list', '--count', 'main'), '1');
});

test('a worktree isolates the item, is driven from the main checkout too, and goes when it lands', () => {
  const repo = sealedExample(createRepo(), '--worktree');
  assert.equal(repo.git('status', '--porcelain', '--branch'), '## main');
  assert.deepEqual(
    repo.json('status', '--all').map(({ state }) => state),
    ['sealed'],
  );
  repo.write({ 'README.md': 'mine\n' });
  assert.match(repo.cli('land').stderr, /would overwrite .*README\.md/);
  repo.git('restore', 'README.md');
  repo.with({ cwd: worktreeOf(repo) }).ok('land');
  assert.ok(repo.exists('src/split.js') && !repo.exists(worktreeOf(repo)));
  assert.equal(repo.git('branch', '--format=%(refname:short)'), 'main');
});

test('a landed item stays complete while later commits arrive, also after a squash merge and in a clone', () => {
  const repo = repoAt('complete', { lane: 'short' });
  repo.commit();
  assert.deepEqual(
    repo.json('check', '--changed').map(({ workItem, ok }) => [workItem, ok]),
    [[ID, true]],
  );
  repo.edit('src/split.js', '= 100', '= 101');
  assert.equal(repo.cli('check', '--changed').status, 1);
  repo.git('restore', '.');

  repo.git('switch', 'main');
  repo.git('merge', '--squash', `the-loop/${ID}`);
  repo.commit('Squashed');
  repo.write({ 'src/split.js': 'rewritten\n' });
  repo.commit('Later');
  for (const each of [repo, repo.clone('--depth=1', '--no-local')]) {
    assert.equal(each.json('status', ID).state, 'complete');
    assert.equal(each.json('trace', ID).criteria[0].result, 'passed');
  }
  assert.deepEqual(repo.json('check', '--changed'), []);
});
