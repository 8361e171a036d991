import assert from 'node:assert/strict';
import { existsSync, readdirSync, renameSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, ID, PROJECT, repoAt, TITLE, walkTo, type Repo } from '../support/index.ts';
import { answerTo, assertEach, during, send, sendFrom, wayBack } from './support.ts';

const locked = () => repoAt('requirements-approval');
const named = (told: string | undefined) => /ran: (.*)\.\n/.exec(told ?? '')?.[1];
const inBrief = (repo: Repo) => /while the code was locked: (.*)\. Nothing/.exec(repo.json('advance').brief)?.[1];
const MAKE = { command: 'node make.js' };

test("a command is not blamed for the person's edits, and they stay out of the agent's reach", () => {
  const repo = locked();
  repo.write({ 'README.md': 'mine\n', 'notes.txt': 'mine\n' });
  assert.equal(
    during(repo, () => {}),
    undefined,
  );
  assert.equal(named(during(repo, () => repo.write({ 'src/made.js': '1\n' }))), 'src/made.js');
  assertEach(['git restore .', 'rm notes.txt'], 'deny', (command) => answerTo(repo, 'Bash', { command }));
  assert.equal(inBrief(repo), '`README.md`, `notes.txt` and `src/made.js`');
});

test("a generator is undone to the person's very bytes", () => {
  const repo = createRepo({ ...PROJECT, '.gitattributes': '* text=auto\n', 'mine.js': 'old\n', 'lib/a.js': 'a\n' });
  const mine = { 'mine.js': 'mine\r\nmixed\n', 'my "notes" é.txt': 'mine\n' };
  repo.write(mine);
  repo.ok('start', TITLE);
  repo.ok('advance');
  const before = repo.git('diff', '--name-status');
  const told = during(repo, () => {
    repo.write({ 'mine.js': 'generated\n', 'made/b.js': 'b\n' });
    repo.remove('my "notes" é.txt');
    renameSync(repo.path('lib'), repo.path('moved'));
  });
  const command = `the-loop ${wayBack(told).join(' ')}`;
  assert.equal(
    during(repo, () => repo.ok(...wayBack(told)), { command }),
    undefined,
  );
  for (const [path, text] of Object.entries(mine)) assert.equal(repo.read(path), text);
  assert.equal(repo.git('diff', '--name-status'), before);
  assert.equal(inBrief(repo), undefined);
});

test('undoing leaves a file that was edited since, was not asked for, or had only been ignored', () => {
  const repo = createRepo({ ...PROJECT, '.gitignore': 'diary.txt\n' });
  repo.write({ 'diary.txt': 'mine\n' });
  walkTo(repo, 'requirements-approval');
  const told = during(repo, () => repo.write({ 'a.js': 'a\n', 'b.js': 'b\n', '.gitignore': '' }));
  repo.ok(...wayBack(told), 'a.js');
  assert.deepEqual([existsSync(repo.path('a.js')), repo.read('b.js')], [false, 'b\n']);
  repo.write({ 'b.js': 'mine now\n' });
  assert.match(repo.cli(...wayBack(told)).stdout, /b\.js.*changed since/);
  assert.deepEqual(
    ['b.js', 'diary.txt', '.gitignore'].map((path) => repo.read(path)),
    ['mine now\n', 'mine\n', 'diary.txt\n'],
  );
  assert.match(repo.cli('undo', 'abc').stderr, /abc[^]*Next: /);
  assert.match(repo.cli(...wayBack(told), 'README.md').stderr, /README\.md[^]*Next: /);
});

test('each of two calls at once has its own "before", and a call with none is not blamed', () => {
  const repo = locked();
  const outer = during(repo, () => {
    repo.write({ 'a.js': 'a\n' });
    assert.equal(named(during(repo, () => repo.write({ 'b.js': 'b\n' }))), 'b.js');
  });
  assert.match(named(outer) ?? '', /^a\.js/);
  repo.write({ 'c.js': 'c\n' });
  assert.equal(send(repo, 'PostToolUse', 'Bash', MAKE, { tool_use_id: 'unseen' }), undefined);
  assert.match(inBrief(repo) ?? '', /c\.js/);
});

test("a new .env is named but never copied, and the host's litter is not named", () => {
  const repo = locked();
  const litter = { '.bashrc': '', '.mcp.json': '', '.DS_Store': 'x', '.claude/worktrees/w/a.js': 'a' };
  assert.equal(named(during(repo, () => repo.write({ ...litter, '.env': 'A=1\n' }))), '.env');
  assert.equal(inBrief(repo), '`.env`');
  const id = repo.git('hash-object', '.env').trim();
  assert.match(during(repo, () => repo.write({ '.env': 'A=2\n' })) ?? '', /cannot be put back: \.env/);
  assert.equal(existsSync(repo.path(`.the-loop/run/objects/${id.slice(0, 2)}/${id.slice(2)}`)), false);
});

test('the brief stays right across a commit, a rebase and a pull', () => {
  const lines = Array.from({ length: 20 }, (_, at) => `line ${at}\n`).join('');
  const upstream = createRepo({ ...PROJECT, 'both.js': lines });
  const repo = upstream.clone();
  repo.edit('both.js', 'line 1\n', 'mine\n');
  walkTo(repo, 'requirements-approval');
  repo.write({ 'made.js': '1\n' });
  repo.commit();
  for (const [at, how] of ['--rebase', '--no-rebase'].entries()) {
    upstream.edit('both.js', `line 1${at}\n`, 'theirs\n');
    upstream.write({ [`theirs-${at}.js`]: '1\n' });
    upstream.commit();
    assert.equal(
      during(repo, () => repo.git('pull', how, 'origin', 'main')),
      undefined,
    );
    assert.equal(inBrief(repo), '`made.js`');
  }
  repo.edit('both.js', 'line 5\n', 'generated\n');
  assert.equal(inBrief(repo), '`both.js` and `made.js`');
});

test('a lock of an older release hides nothing, and a damaged one stops nothing', () => {
  const repo = locked();
  const lock = `.the-loop/run/items/${ID}/lock.json`;
  repo.write({ [lock]: '{"before":{},"seen":{"a.js":"1"}}', 'a.js': 'a\n' });
  assert.equal(answerTo(repo, 'Bash', { command: 'rm a.js' }), 'deny');
  assert.equal(inBrief(repo), '`a.js`');
  repo.write({ [lock]: JSON.stringify({ base: '1'.repeat(40), tree: '2'.repeat(40) }) });
  assert.match(repo.json('advance').brief, /approve/);
});

test('old snapshots are swept away, and that of the lock is kept', () => {
  const repo = createRepo();
  repo.write({ 'notes.txt': 'mine\n' });
  repo.ok('start', TITLE);
  const filesIn = (name: string) => {
    const folder = repo.path(`.the-loop/run/${name}`);
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((each) => join(folder, each));
    return paths.filter((path) => statSync(path).isFile());
  };
  for (const text of 'abcde') during(repo, () => repo.write({ 'made.js': text }));
  const before = filesIn('objects').length;
  for (const path of [...filesIn('objects'), ...filesIn('snapshots')]) utimesSync(path, 1, 1);
  const told = during(repo, () => repo.write({ 'made.js': 'f' }));
  assert.ok(filesIn('objects').length < before - 3, `${filesIn('objects').length} of ${before}`);
  repo.ok(...wayBack(told));
  assert.equal(repo.read('made.js'), 'e');
  assert.equal(inBrief(repo), '`made.js`');
});

test('Codex and Copilot, which may not number a call, are told the same', () => {
  for (const host of ['codex', 'copilot']) {
    const repo = locked();
    const call = { tool_name: 'Bash', tool_input: MAKE };
    repo.write({ 'notes.txt': 'mine\n' });
    sendFrom(host, repo, 'PreToolUse', call);
    repo.write({ 'made.js': '1\n' });
    assert.match(sendFrom(host, repo, 'PostToolUse', call), /ran: made\.js\./);
  }
});
