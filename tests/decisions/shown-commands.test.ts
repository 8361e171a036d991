import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { copyOf, createRepo, ID, PLUGIN, recordOf, repoAt, worktreeOf } from '../support/index.ts';

const DECISION = /\/the-loop:(?:approve|select|request-changes|waive|land|pause|abandon)\b[^`<\n"]*/g;
const isChosen = (repo, id) => recordOf(repo, `docs/specs/${id}`).some(({ type }) => type === 'selected');

function pageOf(repo, id) {
  repo.ok('page', id);
  return repo.read(`.the-loop/run/pages/${id}.html`);
}

const approveOn = (page) => /(?<=<code>)\/the-loop:approve[^<]*/.exec(page)[0];

test('every decision that a brief, a page, a status, a finding or a refusal shows names its item', () => {
  for (const node of ['phase-selection', 'requirements-approval', 'human-approval', 'complete']) {
    const repo = repoAt(node, { lane: 'short' });
    const texts = [
      repo.json('advance').brief,
      /<div class="reply">[^]*?<\/div>/.exec(pageOf(repo, ID))[0],
      repo.ok('status'),
      repo.ok('status', '--line'),
      repo.cli('check').stdout,
      repo.cli('waive', '--reason', 'why not').stderr,
    ];
    const refusal = repo.askToWrite('src/split.js')?.permissionDecisionReason ?? '';
    const shown = [...texts, refusal].flatMap((text) => text.match(DECISION) ?? []);
    assert.ok(shown.length >= texts.length, node);
    assert.deepEqual(
      shown.filter((command) => command.split(' ')[1]?.replace(/[.,]$/, '') !== ID),
      [],
    );
  }
});

test("with two items on one branch, the approve on one's page approves that one", () => {
  const repo = createRepo();
  for (const id of ['one', 'two']) repo.type(`/the-loop:work-on --here ${id}`);
  assert.equal(repo.type(approveOn(pageOf(repo, 'one'))).reason, undefined);
  assert.deepEqual([isChosen(repo, 'one'), isChosen(repo, 'two')], [true, false]);
});

test('it does so for an item in a worktree too', () => {
  const repo = createRepo();
  repo.type('/the-loop:work-on --worktree one');
  repo.type('/the-loop:work-on two');
  const there = repo.at(worktreeOf(repo, 'one'));
  assert.equal(repo.type(approveOn(pageOf(there, 'one'))).reason, undefined);
  assert.deepEqual([isChosen(there, 'one'), isChosen(repo, 'two')], [true, false]);
});

test('a command for an item that is asleep or abandoned never reaches the active one', () => {
  for (const leave of ['pause', 'abandon']) {
    const repo = createRepo();
    repo.type('/the-loop:work-on one');
    const command = approveOn(pageOf(repo, 'one'));
    repo.commit();
    repo.type(`/the-loop:${leave}`);
    repo.type('/the-loop:work-on two');
    assert.match(repo.type(command).reason ?? '', /\bone\b/);
    assert.equal(isChosen(repo, 'two'), false);
  }
});

test('each decision takes the id where we show it', () => {
  const atProof = repoAt('verification', { lane: 'short' });
  const cases = [
    [atProof, `waive ${ID} --row V1 --reason "it is down"`, 'waived', { reason: 'it is down' }],
    [atProof, `select ${ID} --verify "git --version"`, 'selected', { verify: ['git --version'] }],
    [atProof, `pause ${ID}`, 'paused', { reason: undefined }],
    [repoAt('requirements-approval'), `request-changes ${ID} round up`, 'changes-requested', { message: 'round up' }],
  ] as const;
  for (const [original, line, type, expected] of cases) {
    const repo = copyOf(original);
    assert.equal(repo.type(`/the-loop:${line}`).reason, undefined);
    const entry = recordOf(repo).findLast((each) => each.type === type);
    for (const [key, value] of Object.entries(expected)) assert.deepEqual(entry[key], value, line);
  }
  const sealed = repoAt('complete', { lane: 'short' });
  sealed.type(`/the-loop:land ${ID} --squash -m "Split it"`);
  assert.equal(sealed.git('log', '-1', '--format=%s', 'main'), 'Split it');
});

test('the status line never cuts its command, however long the id', () => {
  const [repo, id] = [createRepo(), 'a-long-name-'.repeat(5).concat('x')];
  repo.ok('start', id, '--id', id);
  const line = repo.ok('status', '--line');
  assert.ok(line.endsWith(`/the-loop:approve ${id}`) && line.length <= 110, line);
});

test('no message spells a decision without its item', () => {
  const source = join(PLUGIN, 'helper/src');
  const bare = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter(
    (file) =>
      file.endsWith('.ts') &&
      /slash\('(approve|select|waive|land|pause|abandon)'\)/.test(readFileSync(join(source, file), 'utf8')),
  );
  assert.deepEqual(bare, []);
});
