import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DOCUMENTS, FOLDER, repoAt, workAt } from '../support/index.ts';

const isLocked = (repo) => repo.askToWrite('src/split.js')?.permissionDecision === 'deny';

test('the spec quiz holds the code, and its explainer goes stale with the documents', () => {
  const repo = repoAt('implementation', { lane: 'short' });
  const { path } = DOCUMENTS['spec-explainer'];
  repo.ok('select', '--with', 'explainer');
  repo.write(workAt(repo, 'spec-explainer'));
  assert.match(repo.json('advance').brief, /read its explainer[^]*3 questions[^]*the-loop page/);
  assert.match(repo.read('.the-loop/run/pages/split-a-bill.html'), /1001 cents/);
  assert.ok(isLocked(repo));
  repo.ok('request-changes', '-m', 'Too abstract');
  assert.equal(repo.json('advance').node, 'spec-explainer');
  repo.ok('approve');
  assert.ok(!isLocked(repo));

  repo.edit(DOCUMENTS['requirements-definition'].path, 'first guests', 'last guests');
  repo.ok('advance');
  repo.ok('approve');
  assert.match(repo.json('advance').findings[0].fix, /up to date with requirements\.md/);
  repo.edit(path, 'first guests always', 'last guests always');
  assert.equal(repo.json('advance').node, 'spec-quiz');
  assert.ok(isLocked(repo));
});

test('reading the code quiz does not approve the result, and its explainer goes stale with the diff', () => {
  const repo = repoAt('human-approval', { lane: 'short' });
  repo.ok('select', '--with', 'code-explainer', 'code-quiz');
  repo.write(workAt(repo, 'code-explainer'));
  assert.equal(repo.json('advance').node, 'code-quiz');
  assert.equal(repo.json('approve').currentNode, 'human-approval');

  repo.edit('README.md', 'shares a bill', 'divides a bill');
  repo.ok('prove');
  repo.edit(DOCUMENTS['security-review'].path, 'holds A1.', 'still holds A1.');
  assert.equal(repo.json('advance').node, 'code-explainer');
});

test('the artifact is published before each gate, keeps one URL and is linked once', () => {
  const repo = repoAt('requirements-approval', { lane: 'short' });
  const url = 'https://claude.example/artifact/1';
  assert.equal(repo.cli('advance', '--artifact', url).status, 1);
  assert.match(repo.ok('select', '--with', 'claude-artifact'), /no artifact tool, a committed file serves/);
  assert.equal(repo.json('advance').findings[0].code, 'artifact-due');
  assert.ok(repo.json('advance', '--artifact', url).brief.includes(url));

  repo.edit(DOCUMENTS['requirements-definition'].path, 'first guests', 'last guests');
  assert.match(repo.json('advance').summary, /as an update of https/);
  assert.equal(repo.cli('advance', '--artifact', `${url}2`).status, 1);
  repo.ok('advance', '--artifact', url);
  assert.equal(repo.read(`${FOLDER}/ticket.md`).match(/The review page is/g).length, 1);

  assert.match(repo.json('advance', '--artifact', 'none').brief, /split-a-bill\/review\.html/);
  assert.match(repo.read(`${FOLDER}/review.html`), /last guests/);
  repo.commit();
  repo.ok('advance');
  assert.equal(repo.git('status', '--porcelain'), '');
  assert.match(repo.read(`${FOLDER}/ticket.md`), /no artifact tool, so review\.html/);
});
