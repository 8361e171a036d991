import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseDocument } from '../../helper/src/core/documents/document.ts';
import { readEnvironment } from '../../helper/src/core/documents/activities.ts';
import { FOLDER, PLUGIN } from '../support/index.ts';
import { assertProven, assertShort, PLAN, plannedItem, quickItem } from './prove-support.ts';

const posixOnly = { skip: process.platform === 'win32' };

/** Beats into a file until it is killed, or for a minute. */
const SERVER = `process.on('SIGTERM', () => {});
setInterval(() => require('fs').appendFileSync('beat.tmp', '.'), 20);
setTimeout(process.exit, 60_000);`;

async function untilBeating(repo) {
  for (let tries = 0; tries < 1000 && !repo.exists('beat.tmp'); tries++) await sleep(30);
}

async function assertEnded(repo) {
  const beats = repo.read('beat.tmp');
  await sleep(300);
  assert.equal(repo.read('beat.tmp'), beats);
}

await test('bring-up and tear-down are read in their usual spellings, and prose is never a command', () => {
  const read = (body: string) =>
    readEnvironment(parseDocument('p.md', 'p.md', `## Verification environment\n\n${body}\n`));
  for (const body of [
    'Bring up: `up`\r\nCredentials: `TOKEN`\r\nTear down: `down`',
    '- **Bring-up:** `up` · **Tear-down:** `down` after `T1`.',
    '* __Setup__： run `up` (see `Makefile`)\n* teardown — `down`',
    'Bring\u00a0up:\n\n```sh\nup\n```\n\nTear down:\n- `down`',
    '| Step | Command |\n|---|---|\n| Bring up | `up` |\n| Clean-up | `down` |',
  ])
    assert.deepEqual(read(body), { bringUp: ['up'], tearDown: ['down'] }, body);
  const prose = '- **If bring-up fails:** `x`\n- Tear-down: none (`tmp`)\n- <!-- Bring up: `x` -->';
  assert.deepEqual(read(prose), { bringUp: [], tearDown: [] });
});

await test(
  'the environment is shown for approval, runs only when needed and is always torn down',
  posixOnly,
  async () => {
    const environment =
      '- Bring up: `cat ready.tmp`, then `touch up.pid; node server.cjs &`\n- Tear down: `rm -f up.pid; echo >> down.tmp`';
    const activity = '- [ ] T1, T8 — `until test -f beat.tmp; do sleep 0.1; done`';
    const { repo, brief } = plannedItem(activity, environment, { 'server.cjs': SERVER });
    assert.match(brief, /bring up: `cat ready.tmp`[^]*tear down: `rm/);
    repo.cli('prove');
    assert.equal(assertShort(repo, 'could-not-run').action, 'ASK_USER');
    assert.match(repo.read(PLAN), /could not run: bring-up failed \(exit 1\)/);
    repo.write({ 'ready.tmp': '' });
    repo.ok('prove');
    await assertEnded(repo);
    repo.ok('prove');
    assert.equal(repo.read('down.tmp'), '\n\n');
    assertProven(repo);
  },
);

await test('the time limit and Ctrl-C end the whole process tree', posixOnly, async () => {
  const parent = "require('child_process').spawn(process.execPath, ['server.cjs'], { detached: true });";
  const files = { 'server.cjs': SERVER, 'parent.cjs': parent, '.the-loop/config.yaml': 'proveTimeout: 3\n' };
  const { repo } = plannedItem('- [ ] T1, T8 — `node parent.cjs`', 'Tear down: `echo >> down.tmp`', files);
  assert.equal(repo.json('prove').activities[0].reason, 'timed out after 3 s');
  await assertEnded(repo);
  repo.remove('beat.tmp');
  const args = [join(PLUGIN, 'helper/dist/cli.cjs'), 'prove', '--timeout', '60'];
  const child = spawn(process.execPath, args, { cwd: repo.root, env: repo.env, stdio: 'ignore' });
  await untilBeating(repo);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [1, null]);
  await assertEnded(repo);
  assert.equal(repo.read('down.tmp'), '\n\n');
});

await test('the log of a failure keeps its head and tail, without colour, CR, secrets or the path of the checkout', () => {
  const loud = `console.log('\\x1b[31mfirst\\x1b[0m\\r\\n' + __filename, process.env.SHOP_TOKEN);
console.log('filler line\\n'.repeat(200_000) + 'last');
process.exitCode = 3;`;
  const repo = quickItem(['node loud.cjs'], { 'loud.cjs': loud }).with({ env: { SHOP_TOKEN: 'made-up-9f8e7d6c5b' } });
  assert.match(repo.cli('prove').stderr, /^V1: node loud.cjs\n(V1: .*\n)*V1: failed \(exit 3\)/);
  const log = repo.read(`${FOLDER}/evidence/V1.txt`);
  assert.match(log, /^\$ node loud.cjs\nfirst\n\.[\\/]loud.cjs [^]*\n\[\d+ bytes left out[^]*\nlast\n\[exit 3\]\n$/);
  assert.ok(!repo.read('.the-loop/run/logs/split-a-bill/V1.txt').includes('9f8e7d6c5b'));
  assert.ok(log.length < 400_000 && !log.includes('9f8e7d6c5b'));
});
