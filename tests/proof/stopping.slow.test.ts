import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PLUGIN, scratchFolder, SOLUTION } from '../support/index.ts';
import { branchWith, itemWith, testFile } from './challenge-support.ts';
import { link, stateOf } from './setups-support.ts';

const posixOnly = { skip: process.platform === 'win32' };

/** Deaf to SIGTERM, with a child that has left its process group. Both give up after a minute. */
const HANG = `process.on('SIGTERM', () => {});
process.title = process.env.TITLE;
if (!process.argv[2]) require('child_process').spawn(process.execPath, [__filename, 'child'], { detached: true });
setTimeout(process.exit, 60_000);`;

/** The repository, with a temporary folder of its own. A sandbox hides ids, so its processes are found by their title. */
function observed(plain) {
  const temp = scratchFolder('temp');
  const title = `hang-${temp.slice(-6)}`;
  const repo = plain.with({ env: { TMPDIR: temp, TITLE: title } }).spawning();
  // A process that has ended stays listed, as a zombie, until its parent asks after it.
  const alive = () =>
    repo
      .must('ps', ['-A', '-o', 'stat=', '-o', 'args='])
      .split('\n')
      .filter((line) => line.includes(title) && !/^\s*Z/.test(line));
  const copies = () => readdirSync(temp).filter((name) => name.startsWith('the-loop-copy-'));
  return { repo, temp, alive, copies };
}

async function until(isDone: () => boolean) {
  for (let tries = 0; tries < 600 && !isDone(); tries++) await sleep(50);
  assert.ok(isDone(), String(isDone));
}

async function stopWith(signal: NodeJS.Signals, plain, args: string[]) {
  const { repo, alive, copies } = observed(plain);
  const state = () => stateOf(repo.root).filter((line) => !/\/(docs\/specs|\.the-loop)\//.test(line));
  const before = state();
  const options = { cwd: repo.root, env: repo.env, stdio: 'ignore' } as const;
  const child = spawn(process.execPath, [join(PLUGIN, 'helper/dist/cli.cjs'), ...args], options);
  await until(() => alive().length === 2);
  child.kill(signal);
  const ending = await once(child, 'exit');
  if (signal !== 'SIGKILL') assert.deepEqual([ending, copies()], [[1, null], []]);
  await until(() => alive().length === 0 && copies().length === 0);
  assert.deepEqual(state(), before);
}

/** The script lies outside the repository, so that it is no part of the change. */
function hangingScript() {
  const file = join(scratchFolder('hang'), 'hang.cjs');
  writeFileSync(file, HANG);
  return `node "${file}"`;
}

const hang = hangingScript();
/** Hangs only without the change, so that it is met in a copy whose code has been taken apart. */
const hangInCopy = `test -f src/split.js || ${hang}; echo test`;

for (const signal of ['SIGINT', 'SIGTERM', 'SIGKILL'] as const) {
  await test(`${signal} in challenge leaves no process, no copy and no change`, posixOnly, () =>
    stopWith(signal, branchWith(SOLUTION), ['challenge', '--command', hangInCopy]),
  );
  await test(`${signal} while prove works in its copy leaves no process, no copy and no change`, posixOnly, () =>
    stopWith(signal, itemWith(SOLUTION, undefined, hangInCopy), ['prove']),
  );
}

await test('SIGKILL while prove runs a command in the checkout leaves no process', posixOnly, () =>
  stopWith('SIGKILL', itemWith(SOLUTION, undefined, hang), ['prove']),
);

await test('a command that hangs is ended at the limit, and nothing is concluded', posixOnly, async () => {
  const { repo, alive, copies } = observed(branchWith(SOLUTION, { '.the-loop/config.yaml': 'proveTimeout: 2\n' }));
  const { bites, note } = repo.json('challenge', '--command', hang);
  assert.deepEqual([bites, copies()], [null, []]);
  assert.match(note, /ran into the time limit/);
  await until(() => alive().length === 0);
});

await test('a mutant that loops is caught and ended', posixOnly, async () => {
  const head = `import { firstFrom } from '../src/first.js';
process.title = process.env.TITLE;`;
  const source = (limit) =>
    `export function firstFrom(n) {\n  for (;;) {\n    if (n >= ${limit})\n      return n;\n    n += 1;\n  }\n}\n`;
  const { repo, alive, copies } = observed(
    branchWith(
      {
        'src/first.js': source(3),
        'test/first.test.js': testFile(head, "test('counts up', () => assert.equal(firstFrom(0), 3));"),
      },
      { 'src/first.js': source(3).replace('    if (n >= 3)\n      return n;\n', '').replace('n += 1', 'return n') },
    ),
  );
  const { mutants } = repo.json('challenge');
  assert.deepEqual([mutants.find(({ after }) => after === 'if (false)').result, copies()], ['caught', []]);
  await until(() => alive().length === 0);
});

await test('the next run removes a copy whose owner is gone, and leaves one whose owner lives', () => {
  const { repo, temp, copies } = observed(branchWith(SOLUTION));
  const gone = repo.must(process.execPath, ['-p', 'process.pid']);
  for (const pid of [gone, process.pid]) mkdirSync(join(temp, `the-loop-copy-${pid}-old/src`), { recursive: true });
  repo.ok('challenge', '--budget', '0');
  assert.deepEqual(copies(), [`the-loop-copy-${process.pid}-old`]);
});

await test('a large copy is removed too, though nobody waits for that', async () => {
  const { repo, copies } = observed(branchWith(SOLUTION, { '.gitignore': 'data\n' }));
  repo.write(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`data/${n}`, ''])));
  repo.ok('challenge', '--budget', '0');
  await until(() => copies().length === 0);
});

await test("in a git hook, the person's index is not taken for the copy's", () => {
  const repo = branchWith(SOLUTION);
  repo.git('add', '--all');
  const before = repo.git('status', '--porcelain');
  const env = { GIT_DIR: repo.path('.git'), GIT_INDEX_FILE: repo.path('.git/index') };
  repo.with({ env }).ok('challenge', '--budget', '0');
  assert.equal(repo.git('status', '--porcelain'), before);
});

await test('a folder that became a link to a place outside is not written through', posixOnly, () => {
  const repo = branchWith({ ...SOLUTION, lib: null }, { 'lib/old.js': 'export const old = 1;\n' });
  const outside = scratchFolder('outside');
  writeFileSync(join(outside, 'old.js'), 'export const old = 2;\n');
  link(repo, 'lib', outside);
  const before = stateOf(outside);
  repo.ok('challenge', '--budget', '0');
  assert.deepEqual(stateOf(outside), before);
});
