import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withDistinctComments } from '../../helper/src/core/process/record/comments.ts';
import { FOLDER, repoAt } from '../support/index.ts';

const RECORD = `${FOLDER}/record.jsonl`;
const open = (repo) =>
  repo
    .json('advance')
    .findings.filter(({ code }) => code === 'comment-unanswered')
    .map(({ message }) => message.replace(/, from .*:/, ''));

/** Each of two clones comments, `beforeMerge` works in both, and the first pulls from the second. */
function merged(beforeMerge = (_ours, _theirs) => {}) {
  const ours = repoAt('requirements-approval');
  ours.commit();
  const theirs = ours.clone();
  ours.ok('request-changes', '--comment', 'R1.1: ours');
  theirs.ok('request-changes', '--comment', 'R1.2: theirs');
  beforeMerge(ours, theirs);
  for (const repo of [ours, theirs]) repo.commit();
  // The record is read through its conflict markers, so the merge is committed as git leaves it.
  assert.match(ours.run('git', ['pull', '--no-rebase', theirs.root, 'HEAD']).stdout, /CONFLICT.*record\.jsonl/);
  ours.commit();
  return ours;
}

test('comments of two clones stay two, an answer closes one, and their numbers then hold', () => {
  const repo = merged();
  assert.deepEqual(open(repo), ['C1 ours', 'C2 theirs']);
  repo.ok('answer', 'C1', 'Done.');
  assert.deepEqual(open(repo), ['C2 theirs']);
  repo.ok('request-changes', '--comment', 'R2.1: later');
  assert.deepEqual(open(repo), ['C2 theirs', 'C3 later']);
  repo.ok('answer', 'C2', 'Done too.');
  assert.deepEqual(open(repo), ['C3 later']);
});

test('an answer that was given before the merge stays with its own comment', () => {
  const repo = merged((_, theirs) => theirs.ok('answer', 'C1', 'Theirs is done.'));
  assert.deepEqual(open(repo), ['C1 ours']);
  assert.match(repo.json('answer', 'C1', 'Ours is done.').brief, /C1[^]*Ours is done[^]*C2[^]*Theirs is done/);
});

test('comments that an answer of the first release closed together stay closed', () => {
  const repo = merged();
  const at = new Date(Date.now() + 60_000).toISOString();
  const answer = { v: 1, type: 'answered', id: 'an-old-answer', at, ref: 'C1', text: 'Both are done.' };
  repo.write({ [RECORD]: `${repo.read(RECORD)}${JSON.stringify(answer)}\n` });
  assert.deepEqual(open(repo), []);
});

test('a review keeps its own findings, and a thread that both clones took from GitHub stays one comment', () => {
  const comment = (id, ref, thread?) => ({ type: 'comment', id, ref, thread });
  const read = withDistinctComments([
    comment('a', 'C1', 7),
    comment('b', 'C2'),
    comment('c', 'C1', 7),
    comment('d', 'C2'),
    { type: 'reviewed', findings: ['C2'] },
  ]);
  assert.deepEqual(
    read.map(({ ref, findings }) => ref ?? findings),
    ['C1', 'C2', 'C1', 'C3', ['C3']],
  );
});
