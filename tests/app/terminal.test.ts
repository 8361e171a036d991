import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { createRepo, FOLDER, ID, repoAt } from '../support/index.ts';

const at = (repo, columns, env = {}) => repo.with({ env: { COLUMNS: `${columns}`, ...env } });
const REPORTS = [['status'], ['status', '--all'], ['trace'], ['check']];
const letters = (text) => text.replace(/\s/g, '');

function withTask(title) {
  const repo = repoAt('implementation');
  repo.edit(`${FOLDER}/tasks.md`, 'Refuse an impossible party', title);
  return repo;
}

test('status shows the phases behind and ahead, and what to type', () => {
  const text = repoAt('design').ok('status');
  assert.match(text, /^\[#+>\.+\] \d+\/\d+$/m);
  assert.match(text, /\[x\] requirements-definition.*\n\[>\] design.*\n\[ \] test-planning/);
  assert.match(text, new RegExp(`^type +/the-loop:work-on ${ID}$`, 'm'));
  assert.match(repoAt('requirements-approval').ok('status'), /^type +\/the-loop:approve/m);
});

test("a terminal gets a brief without Markdown's marks, and is told that the agent can propose the lane", () => {
  const repo = createRepo();
  assert.match(repo.ok('start', 'tip'), /Proposed: `full`[^]*tell the agent to go on/);
  repo.ok('propose', '--lane', 'quick', '--why', 'a typo in __init__.py');
  const inTerminal = repo.with({ env: { FORCE_COLOR: '1' } });
  assert.match(inTerminal.ok('advance'), /the quick lane[^]*a typo in __init__\.py/);
});

test('no report overflows a window or loses a word, in any script and in colour too', () => {
  const title = `${'割り勘の端数を切り上げる'.repeat(5)} 👩‍👩‍👧 q\u0301`;
  const repo = withTask(title);
  for (const columns of [40, 80]) {
    for (const report of REPORTS) {
      const text = stripVTControlCharacters(at(repo, columns, { FORCE_COLOR: '1' }).cli(...report).stdout);
      assert.ok(text.length > 50);
      assert.deepEqual(
        text.split('\n').filter((line) => stringWidth(line) > columns),
        [],
      );
      if (report[0] === 'trace') assert.ok(letters(text).includes(letters(title)), text);
    }
  }
});

test('columns line up after wide and combining characters', () => {
  const repo = createRepo();
  for (const title of ['割り勘', 'हिंदी', 'tips']) repo.ok('start', title, '--draft');
  const [header, ...rows] = repo.ok('status', '--all').split('\n');
  assert.deepEqual(
    rows.map((row) => stringWidth(row.slice(0, row.indexOf(' draft ') + 1))),
    Array(3).fill(header.indexOf('State')),
  );
});

test('an id and a command stay whole in a window that is too narrow for them', () => {
  const repo = createRepo();
  const { workItem } = repo.json('start', 'round every share up to whole cents');
  repo.type('/the-loop:pause');
  for (const report of [['status'], ['status', '--all']])
    assert.ok(
      at(repo, 24)
        .ok(...report)
        .split('\n')
        .includes(`/the-loop:work-on ${workItem}`),
    );
});

test('stale proof and gaps stand out without colour', () => {
  const repo = repoAt('self-review');
  assert.doesNotMatch(repo.ok('trace'), /!!/);
  repo.write({ 'src/more.js': 'export {};\n' });
  assert.match(repo.ok('trace'), new RegExp(`^R1\\.1 +!! stale[^]*the-loop prove ${ID}`, 'm'));
  repo.edit(`${FOLDER}/tasks.md`, 'R2.1', 'R1.2');
  assert.match(repo.ok('trace'), /^R2\.1 +!! no test +!! no task/m);
});

test('control characters in a document never reach the terminal', () => {
  const repo = withTask('Wipe \u001b[2J ring \u0007 \u009b1A flip \u202e it');
  assert.match(repo.ok('trace'), /Wipe.*flip/);
  for (const report of REPORTS) assert.doesNotMatch(repo.cli(...report).stdout, /[^\P{Cc}\n]|\u202e/u);
});
