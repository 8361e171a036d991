import assert from 'node:assert/strict';
import { PassThrough } from 'node:stream';
import { test } from 'node:test';
import { main } from '../../helper/src/app/main.ts';
import { createRepo, repoAt, type Repo } from '../support/index.ts';

function terminalOf() {
  const [stdin, stdout, stderr] = [0, 1, 2].map(() => Object.assign(new PassThrough(), { isTTY: true, columns: 80 }));
  return { stdin, stdout, stderr };
}

test('the real entries answer as the calls in process do', () => {
  const repo = repoAt('design');
  const answers = (each: Repo) => [
    ...['status', 'check --json', 'land', 'status nothing --json', 'frobnicate', '--version', 'prove --help'].map(
      (call) => each.cli(...call.split(' ')),
    ),
    each.askToWrite('src/split.js'),
    each.hook('PreToolUse', { tool_name: 'Bash', tool_input: { command: 'the-loop approve' } }),
    each.hook('SessionStart'),
  ];
  assert.deepEqual(answers(repo.spawning()), answers(repo));
});

test("main gives git the environment of the call, and leaves the process's exit code alone", async () => {
  const { root, env } = createRepo();
  const io = terminalOf();
  assert.equal(await main(['start', 'tips'], { cwd: root, env: { ...env, PATH: root }, io }), 2);
  assert.match(String(io.stderr.read()), /git is not on the PATH/);
  assert.equal(process.exitCode, undefined);
});

test('Ctrl-C at a question of init gives 130, with no message and nothing written', async () => {
  const repo = createRepo();
  const io = terminalOf();
  io.stdout.once('data', () => setImmediate(() => io.stdin.write('\u0003')));
  assert.equal(await main(['init'], { cwd: repo.root, env: repo.env, io }), 130);
  assert.equal(io.stderr.read(), null);
  assert.equal(repo.git('status', '--porcelain'), '');
});
