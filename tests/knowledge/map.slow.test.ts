import assert from 'node:assert/strict';
import { test } from 'node:test';
import { statesOf } from '../drift/support.ts';
import { moveMain } from '../landing/support.ts';
import { createRepo, FOLDER, recordOf, TITLE, workAt } from '../support/index.ts';

const DOC = 'docs/capabilities/sums.md';
const DELTA = 'docs/specs/map-sums/specs/sums.md';
const TESTS = `import assert from 'node:assert';
import { test } from 'node:test';
test('adds two numbers', () => assert.equal(1 + 1, 2));
test('adds zero', () => assert.equal(1 + 0, 1));
test('carries', { skip: true }, () => {});
`;
const requirement = (name, tests = '') => `### Requirement: ${name}\n\nIt SHALL do ${name}.\n\n${tests}\n`;
const SUMS = `# Sums\n\n## What it is\n\nAdding up.\n\n## Current behaviour\n\n${requirement('Plus')}${requirement('Minus')}`;

function begin(id, files = {}, ...flags) {
  const repo = createRepo({ 'sum.test.mjs': TESTS, '.the-loop/config.yaml': 'verify: [node --test]\n', ...files });
  assert.equal(repo.type('/the-loop:map sums'), undefined);
  repo.ok('start', 'Map existing behaviour', '--id', id, ...flags);
  assert.equal(repo.askToWrite(`docs/specs/${id}/specs/sums.md`).permissionDecision, 'allow');
  repo.ok('propose', '--lane', 'quick', '--why', 'It changes no code.');
  repo.ok('approve');
  return repo;
}

function toLastGate(repo) {
  repo.ok('prove');
  const action = repo.json('advance');
  assert.equal(action.node, 'human-approval');
  return action.brief;
}

const wordsOf = ({ criteria }) => criteria.map(({ id, proof }) => `${id} ${proof}`);

test('a map lands once each named test exists and passes, and a person has approved it', () => {
  const repo = begin('map-sums');
  const all = [
    requirement('Plus', 'Tests: `adds two`, `sum.test.mjs::adds zero`'),
    requirement('Huge', 'Tests: none, nothing tries one'),
    requirement('Typo', 'Tests: `adds zero`, `adds too`'),
    requirement('Vague', 'Tests: `adds`'),
    requirement('Carry', 'Tests: `carries`'),
    requirement('Silent'),
  ];
  repo.write({ [DELTA]: `## ADDED Requirements\n\n${all.join('\n')}` });
  const { ok, findings } = repo.json('prove');
  assert.equal(ok, false);
  assert.match(
    findings.map(({ file, line, message }) => `${file}:${line} ${message}`).join('\n'),
    /^.*sums.md:15 M3.*no test that ran matches "adds too".*\n.*M4.*matches several.*\n.*M5.*skipped.*\n.*M6.*names no test.$/,
  );
  assert.equal(repo.cli('land').status, 1);

  repo.write({ [DELTA]: `## ADDED Requirements\n\n${all.slice(0, 2).join('\n')}` });
  assert.match(toLastGate(repo), /\*\*M2\*\* Huge.*nothing tries one[^]*\*\*M1\*\* Plus: It SHALL do Plus.*kept by/);
  assert.match(repo.cli('land').stderr, /at human-approval/);
  repo.ok('approve');
  repo.ok('land');
  assert.match(repo.git('show', `main:${DOC}`), /It SHALL do Plus/);
  assert.deepEqual(wordsOf(repo.json('trace', 'map-sums')), ['M1 kept', 'M2 untested']);
  assert.match(repo.ok('status', 'map-sums'), /human-approval: approved by Ada/);
  assert.equal(statesOf(repo), 'holds unlinked');
  repo.edit('sum.test.mjs', /test\('adds zero.*/, '');
  assert.equal(statesOf(repo), 'gone unlinked');
});

test('a named test that fails blocks, and a waiver of its command does not make it count', () => {
  const repo = begin('map-sums', { 'sum.test.mjs': TESTS.replace('1 + 0, 1', '1 + 0, 2') });
  repo.write({ [DELTA]: `## ADDED Requirements\n\n${requirement('Zero', 'Tests: `adds zero`')}` });
  assert.equal(repo.cli('prove').status, 1);
  repo.ok('waive', '--row', 'V1', '--reason', 'It failed before.');
  const [criterion] = repo.json('prove').criteria;
  assert.deepEqual([criterion.proof, criterion.reason], ['unshown', '"adds zero" fails']);
});

test('a map must name tests, and a requirement that is written in the doc itself is checked too', () => {
  const repo = begin('map-sums');
  repo.write({ [DOC]: SUMS });
  assert.deepEqual(wordsOf(repo.json('prove')), ['M1 unshown', 'M2 unshown']);
  repo.edit(DOC, 'do Plus.', 'do Plus.\n\nTests: `adds two`');
  repo.edit(DOC, 'do Minus.', 'do Minus.\n\nTests: none');
  assert.deepEqual(wordsOf(repo.json('prove')), ['M1 kept', 'M2 untested']);
});

test('the approval of a direct edit binds its text, and outlives changes to the rest of the doc', () => {
  const repo = begin('reword', { [DOC]: SUMS, 'docs/capabilities/old.md': '# Old\n' });
  assert.equal(repo.json('advance').findings[0].code, 'diff-empty');
  repo.edit(DOC, 'do Plus', 'add <up>');
  repo.remove('docs/capabilities/old.md');
  assert.match(
    toLastGate(repo),
    /old.md\n-# Old\n@@ docs.*sums.md\n ### Requirement: Plus\n-It SHALL do Plus.\n\+It SHALL add <up>.\n```/,
  );
  assert.match(repo.read(repo.json('page').file), /Capability docs<[^]*&lt;up/);
  repo.ok('request-changes', '-m', 'Say what.');
  assert.equal(repo.json('advance').action, 'EDIT');
  repo.edit(DOC, '<up>', 'numbers');
  repo.ok('advance');
  assert.equal(repo.json('approve').currentNode, 'complete');

  const approved = repo.read(DOC);
  for (const [change, undo] of [
    [() => repo.edit(DOC, 'Adding up', 'Taking away'), () => repo.write({ [DOC]: approved })],
    [() => repo.write({ 'docs/capabilities/new.md': '# New\n' }), () => repo.remove('docs/capabilities/new.md')],
    [() => repo.write({ 'docs/capabilities/old.md': '# Old\n' }), () => repo.remove('docs/capabilities/old.md')],
  ]) {
    change();
    assert.match(repo.cli('land').stderr, /at human-approval/);
    undo();
  }
  moveMain(repo, { [DOC]: SUMS.replace('do Minus', 'subtract') });
  assert.equal(repo.json('status').state, 'sealed');
  repo.ok('land');
  assert.match(repo.git('show', `main:${DOC}`), /add numbers[^]*subtract/);
  assert.deepEqual(
    repo.json('capabilities', 'sums').history.map(({ workItem }) => workItem),
    ['reword'],
  );
});

test('a delta alone can land, and neither an edit of its doc nor added code gets past its approval', () => {
  const repo = begin('reword', { [DOC]: SUMS });
  repo.write({
    'docs/specs/reword/specs/sums.md': `## MODIFIED Requirements\n\n${requirement('Plus', 'It SHALL be exact.')}`,
  });
  toLastGate(repo);
  repo.ok('approve');
  repo.edit(DOC, 'do Minus', 'never subtract');
  assert.match(toLastGate(repo), /\+It SHALL never subtract/);
  repo.edit(DOC, 'never subtract', 'do Minus');
  repo.write({ 'more.txt': 'more' });
  toLastGate(repo);
  repo.remove('more.txt');
  repo.ok('prove');
  repo.ok('land');
  assert.ok(DOC in recordOf(repo, 'docs/specs/reword').findLast(({ type }) => type === 'sealed').documents);
});

test('a private item that changes only docs is not taken for landed when the base moves', () => {
  const repo = begin('reword', { [DOC]: SUMS }, '--private');
  repo.edit(DOC, 'do Plus', 'add');
  toLastGate(repo);
  repo.ok('approve');
  moveMain(repo, { 'docs/capabilities/other.md': '# Other\n' });
  assert.equal(repo.json('status').state, 'sealed');
  repo.ok('land');
  assert.match(repo.git('show', `main:${DOC}`), /SHALL add/);
  assert.equal(repo.json('status', 'reword').state, 'complete');
});

test('a delta that was written with the plan does not stand for the work', () => {
  const repo = createRepo();
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'short');
  repo.write({
    ...workAt(repo, 'requirements-definition'),
    [`${FOLDER}/specs/sums.md`]: `## ADDED Requirements\n\n${requirement('Plus')}`,
  });
  repo.ok('advance');
  repo.ok('approve');
  const { node, findings } = repo.json('advance');
  assert.deepEqual([node, findings[0].code], ['implementation', 'diff-empty']);
});
