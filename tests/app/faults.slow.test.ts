import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch } from '../support/claude.ts';
import { copyOf, createRepo, FOLDER, PLUGIN, recordOf, repoAt, TITLE } from '../support/index.ts';
import { randomFrom } from '../documents/parsers.ts';

/** `THE_LOOP_FAULTS=200 npm test -- faults` kills that often. */
const KILLS = Number(process.env.THE_LOOP_FAULTS ?? 8);
const CLI = join(PLUGIN, 'helper/dist/cli.cjs');
const RECORD = `${FOLDER}/record.jsonl`;

function withDelta(repo) {
  repo.write({
    [`${FOLDER}/specs/bills.md`]: '## ADDED Requirements\n\n### Requirement: Shares\n\nThey SHALL add up.\n',
  });
  return repo;
}

const VERBS = [
  [() => createRepo(), ['start', TITLE]],
  [() => repoAt('phase-selection'), ['select', '--lane', 'full']],
  [() => repoAt('design-approval'), ['approve']],
  [() => repoAt('design-approval'), ['request-changes', '-m', 'Say more.']],
  [() => repoAt('verification'), ['prove', '--row', 'T1']],
  [() => withDelta(repoAt('human-approval')), ['advance']],
  [() => repoAt('human-approval'), ['approve']],
  [() => repoAt('implementation'), ['pause']],
];

function faulty(repo, fault, args) {
  const env = { FAULT: fault, NODE_DISABLE_COMPILE_CACHE: '1' };
  return repo.with({ env }).run(process.execPath, ['--require', join(import.meta.dirname, 'fault.cjs'), CLI, ...args]);
}

/** Where the item stands, its decisions, and every file under docs/ but those that hold times. */
function concludeDecision(repo) {
  const { currentNode, state } = repo.json('status');
  const names = readdirSync(repo.path('docs'), { recursive: true, encoding: 'utf8' }).sort();
  const isTimed = (name) =>
    /record.jsonl$|ticket.md$|\.txt$/.test(name) || statSync(repo.path(`docs/${name}`)).isDirectory();
  const decisions = repo.read(RECORD).match(/(?<="type":")[a-z-]+(?=".*"route".*\}$)/gm) ?? [];
  const files = Object.fromEntries(names.map((name) => [name, isTimed(name) || repo.read(`docs/${name}`)]));
  return { currentNode, state, decisions: [...new Set(decisions)], files };
}

const cases = VERBS.map(([make, args]) => {
  let known;
  return (kind) => {
    known ??= { start: make(), changes: {} };
    if (!(kind in known.changes)) {
      const clean = copyOf(known.start);
      known.changes[kind] = Number(/changes: (\d+)/.exec(faulty(clean, kind, args).stderr)[1]);
      clean.ok('advance');
      known.expected = concludeDecision(clean);
    }
    return { ...known, args, changes: known.changes[kind] };
  };
});

/** After the fault, the same command and one `advance` must leave just what an undisturbed run leaves. */
function assertRecovers(kind, times) {
  const random = randomFrom(7);
  for (let n = 0; n < times; n++) {
    const { start, args, changes, expected } = cases[(n + (kind === 'kill' ? 0 : 2)) % cases.length](kind);
    const [repo, fault] = [copyOf(start), `${kind} ${1 + random(changes)}`];
    const { status, stderr } = faulty(repo, fault, args);
    const what = `${args[0]} with ${fault}: ${stderr}`;
    if (kind === 'kill') assert.equal(status, null, what);
    else if (status !== 0) assert.match(stderr, new RegExp(`${kind}.*\nNext: Check the path`), what);
    repo.cli(...args);
    repo.ok('advance');
    assert.deepEqual(concludeDecision(repo), expected, what);
    assert.deepEqual(readdirSync(repo.path('.the-loop/run/locks')), [], what);
  }
}

test('killed in the middle of any write, a verb loses nothing and can be run again', () =>
  assertRecovers('kill', KILLS));

test('a full or a read-only disk is named, and harms nothing', () => {
  assertRecovers('ENOSPC', KILLS / 4);
  assertRecovers('EROFS', KILLS / 4);
});

test('eight writers at once all get their entries in', async () => {
  const repo = repoAt('design-approval');
  const notes = Array.from({ length: 7 }, (_, n) => `Note ${n}`);
  const calls = [['approve'], ...notes.map((note) => ['advance', '--note', note])];
  const ended = await Promise.all(calls.map((args) => launch(repo, process.execPath, [CLI, ...args]).ended));
  assert.deepEqual(
    ended.map(({ status }) => status),
    Array(8).fill(0),
  );
  assert.deepEqual(
    recordOf(repo)
      .flatMap(({ type, text }) => (type === 'note' ? text : []))
      .sort((a, b) => a.localeCompare(b)),
    notes,
  );
  assert.equal(repo.json('status').currentNode, 'tasks-breakdown');
  assert.deepEqual(readdirSync(repo.path('.the-loop/run/locks')), []);
});

test("a merge conflict in the record loses neither side's decision, even if it is committed as it is", () => {
  const repo = repoAt('design-approval');
  repo.commit();
  const other = repo.clone();
  other.ok('select', '--verify', 'npm run theirs');
  other.commit();
  repo.ok('approve');
  repo.commit();
  assert.equal(repo.run('git', ['pull', '--no-rebase', other.root]).status, 1);
  assert.match(repo.read(RECORD), /^<<<<<<< /m);
  repo.commit();
  const fresh = repo.clone();
  assert.equal(fresh.json('advance').node, 'tasks-breakdown');
  assert.match(fresh.read(`${FOLDER}/ticket.md`), /npm run theirs[^]*Approved design.md/);
  assert.doesNotMatch(fresh.read(`${FOLDER}/ticket.md`), /<<<<<<</);
});
