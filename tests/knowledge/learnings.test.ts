import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, FOLDER, repoAt } from '../support/index.ts';

const LESSON = 'Amounts are whole cents, never floats';
const INDEX = 'docs/learnings/learnings.md';

function learnThrice(repo, lesson, ...flags) {
  return ['once', 'twice', 'thrice'].map((what) => repo.json('learn', lesson, '--what', what, ...flags)).at(-1);
}

await test('the third occurrence writes a learning, and a repeated command is no occurrence', () => {
  const repo = createRepo();
  const { key } = repo.json('learn', LESSON, '--what', 'rounding in totals');
  assert.equal(repo.json('learn', LESSON, '--what', 'rounding in totals').occurrences, 1);
  assert.equal(repo.json('learn', `${LESSON.toUpperCase()}!`, '--what', 'tax').occurrences, 2);
  assert.equal(repo.json('learn', 'Dates are stored in UTC').occurrences, 1);
  assert.equal(repo.git('status', '--porcelain'), '');
  const { state, file } = repo.json('learn', '--key', key, '--what', 'a <b>refund</b>', '--action', 'Use integers.');
  assert.deepEqual([state, file], ['written', 'docs/learnings/learning-001.md']);
  assert.match(
    repo.read(file),
    /## What happened\n\n.*totals\n.*tax\n.*\\<b\\>[^]*## Learning[^]*## Action\n\nUse int/,
  );
  assert.match(repo.read(INDEX), /\[001\]\(learning-001.md\)/);
  assert.equal(repo.json('learn', LESSON).state, 'known');
  assert.match(repo.ok('learn'), /Written:\n.*whole cents[^]*Pending:\n- dates-are-stored-in-utc, 1 of 3/i);
  assert.equal(repo.cli('learn', '--key', 'unheard-of').status, 2);
  assert.equal(repo.cli('learn', LESSON, '--step', 'lunch').status, 2);
});

await test('a full index gives its oldest entries to topics, and keeps its prose and line ends', () => {
  const entries = Array.from({ length: 195 }, (_, n) => `- [${n + 1}](learning-${n + 1}.md): lesson ${n + 1}`);
  const repo = createRepo({
    [INDEX]: ['# What we know', '', 'Our own words.', '', ...entries, ''].join('\r\n'),
    'docs/learnings/learning-1.md': '---\ntopic: money\n---\n# One\n',
    'docs/learnings/learning-195.md': '# Last\n',
  });
  assert.equal(learnThrice(repo, LESSON).file, 'docs/learnings/learning-196.md');
  const lines = repo.read(INDEX).trimEnd().split('\r\n');
  assert.equal(lines.length, 199);
  assert.ok(lines.includes('Our own words.'));
  const topics = ['money', 'general'].map((topic) => repo.read(`docs/learnings/topics/${topic}.md`));
  assert.match(topics[0], /\(\.\.\/learning-1\.md\)/);
  assert.equal([...lines, ...topics].join('\n').match(/learning-\d+\.md/g).length, 196);
});

await test('feedback and repeated repairs prompt a lesson, and only relevant learnings reach a step', () => {
  const repo = repoAt('requirements-approval');
  learnThrice(repo, 'Name every column in the criteria', '--step', 'requirements');
  learnThrice(repo, 'Splitting must keep the total', '--step', 'implementation');
  learnThrice(repo, 'Sessions expire at midnight', '--step', 'design');
  repo.ok('request-changes', '-m', 'Name the columns.');
  const text = repo.ok('advance');
  assert.match(text, /Learned in earlier work:\n- Name every column.*\n- Splitting.*\n\n/);
  assert.match(text, /The person gave feedback.*the-loop learn/);
  repo.edit(`${FOLDER}/requirements.md`, '## Security considerations', '## Safety');
  assert.equal(repo.json('advance').learn, undefined);
  repo.edit(`${FOLDER}/requirements.md`, '## Safety', '## Threats');
  assert.match(repo.json('advance').learn.why, /more than once/);
});
