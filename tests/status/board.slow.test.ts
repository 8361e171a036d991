import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo } from '../support/index.ts';

const as = (repo, name) => repo.with({ env: { GIT_AUTHOR_NAME: name } });
const recordFile = (id) => `docs/specs/${id}/record.jsonl`;

/** Opens an item on a branch of its own, and commits it there as far as `work` takes it. */
function open(repo, id, work = () => {}) {
  repo.git('switch', 'main');
  repo.ok('start', id);
  work();
  repo.commit();
}

function seal(repo, id) {
  repo.ok('select', '--lane', 'quick', '--verify', 'git --version');
  repo.write({ [`${id}.txt`]: id });
  repo.ok('prove');
}

const follow = (repo, id, parent) => repo.edit(recordFile(id), '"title":', `"after":"${parent}","title":`);

const boardOf = (repo, ...flags) =>
  Object.fromEntries(
    repo
      .json('status', '--all', ...flags)
      .map(({ workItem, state, owner, waitsFor, ready }) => [
        workItem,
        `${state} ${owner} ${ready ? 'ready' : waitsFor}`,
      ]),
  );

test('the board shows the items of fetched branches, who has each and what it waits for', () => {
  const origin = createRepo();
  const [bo, cy] = [as(origin, 'Bo'), as(origin, 'Cy')];
  open(bo, 'first', () => seal(bo, 'first'));
  open(cy, 'second', () => follow(cy, 'second', 'first'));
  open(cy, 'third', () => follow(cy, 'third', 'second'));
  open(cy, 'orphan', () => follow(cy, 'orphan', 'nowhere'));
  open(bo, 'asking', () => bo.ok('propose', '--lane', 'quick', '--why', 'A typo.'));
  open(bo, 'working', () => bo.ok('select', '--lane', 'quick'));
  open(bo, 'dropped', () => bo.ok('abandon'));
  origin.git('switch', '--create', 'feature/own', 'main');
  bo.ok('start', 'named');
  bo.ok('pause');
  bo.commit();
  origin.git('switch', 'main');

  const repo = origin.clone();
  const unfinished = {
    asking: 'open Bo person',
    first: 'sealed Bo person',
    named: 'paused Bo person',
    orphan: 'open Cy parent',
    second: 'open Cy ready',
    third: 'open Cy parent',
    working: 'open Bo agent',
  };
  assert.deepEqual(boardOf(repo), { ...unfinished, dropped: 'abandoned Bo null' });
  assert.deepEqual(boardOf(repo, '--open'), unfinished);
  const text = repo.with({ env: { COLUMNS: '200' } }).ok('status', '--all');
  assert.match(text, /^third +open +Cy +It waits for second to be sealed. It is on origin\/the-loop\/third/m);
  assert.match(
    text,
    /to decide at phase-selection[^]*nowhere, which is on no branch[^]*\n1 finished item: 1 abandoned.$/,
  );
  assert.doesNotMatch(text, /dropped/);
  assert.match(text, /^first .*\n(?: .*\n)*second .*\n(?: .*\n)*third /m);
  assert.match(
    repo.read(repo.json('page', '--all').file),
    /Ready to start[^]*second[^]*With Cy. After first.[^]*Waiting for another item[^]*third/,
  );
  assert.equal(repo.git('status', '--porcelain', '--branch'), '## main...origin/main');
  assert.match(repo.cli('status', 'first', '--open').stderr, /Keep one of them/);

  repo.ok('start', 'third');
  assert.equal(repo.json('status').after, 'second');
  assert.equal(boardOf(repo).third, 'open Cy parent');
  repo.ok('start', 'second');
  assert.match(boardOf(repo).third, /^asleep .* parent$/);
  assert.equal(boardOf(repo).second, 'open Cy ready');
});

test('the stale branch of a landed item is no open item, whether or not the landing was pulled', () => {
  const origin = createRepo();
  open(origin, 'first', () =>
    origin.write({ 'docs/specs/first/specs/sums.md': '## ADDED Requirements\n\n### Requirement: Plus\n\nIt adds.\n' }),
  );
  origin.git('branch', 'stale');
  open(origin, 'second', () => follow(origin, 'second', 'first'));
  origin.git('switch', 'main');
  const repo = origin.clone();
  assert.match(boardOf(repo).second, /parent$/);
  origin.ok('start', 'first');
  seal(origin, 'first');
  origin.ok('land', '--squash');
  origin.git('branch', '--move', 'stale', 'the-loop/first');
  for (const step of ['fetch', 'pull']) {
    repo.git(step);
    assert.deepEqual(boardOf(repo, '--open'), { second: 'open Ada Example ready' });
    assert.match(repo.ok('status', '--all'), /1 finished item: 1 landed.$/);
  }
});

test("a parent is shown as its own branch has it, and not as its child's copy does", () => {
  const origin = createRepo();
  open(origin, 'first');
  origin.git('switch', '--create', 'the-loop/second');
  const started = origin.read(recordFile('first')).split('\n')[0];
  origin.write({ [recordFile('second')]: `${started.replaceAll('first', 'second')}\n` });
  follow(origin, 'second', 'first');
  origin.commit();
  origin.git('switch', 'the-loop/first');
  seal(origin, 'first');
  origin.commit();
  const repo = origin.clone('--branch', 'the-loop/second');
  assert.deepEqual(boardOf(repo), { second: 'open Ada Example ready', first: 'sealed Ada Example person' });
});

test("another branch's text stays text, and a record that cannot be read hides no other", () => {
  const origin = createRepo();
  open(as(origin, 'Eve\u001b[2J'), 'odd', () => {
    origin.edit(recordFile('odd'), '"title":"odd"', `"after":"$(x)","title":"<script>\\u001b[2J${'x'.repeat(900)}"`);
  });
  open(origin, 'torn', () => origin.write({ [recordFile('torn')]: '{' }));
  open(origin, 'newer', () => origin.write({ [recordFile('newer')]: '{"v":99}\n' }));
  origin.git('switch', 'main');
  const repo = origin.clone();
  const [newer, odd, torn] = repo.json('status', '--all');
  assert.deepEqual([newer.state, odd.state, torn.state, odd.title.length], ['unreadable', 'open', 'unreadable', 200]);
  for (const unsafe of ['\u001b', '$(x)']) assert.ok(!repo.ok('status', '--all').includes(unsafe));
  assert.match(repo.read(repo.json('page', '--all').file), /&#60;script&#62; \[2Jx/);
});
