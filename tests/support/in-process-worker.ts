// The thread that runs the CLI and the hook for `in-process.ts`.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { workerData } from 'node:worker_threads';

const { port, signal, dist } = workerData;
const load = createRequire(join(dist, 'hook.cjs'));

/** The hook's real bundles, so that a port which one of them does not wire is missing here too. */
const PARTS = Object.fromEntries(
  ['full', 'shell', 'compare'].map((name) => [
    name,
    async () => load(name === 'full' ? './full.cjs' : `./hook-${name}.cjs`),
  ]),
);

async function runCli({ bundle, args, cwd, env }) {
  const output = { stdout: '', stderr: '' };
  const collect = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        output[name] += chunk;
        done();
      },
    });
  const io = { stdin: Readable.from([]), stdout: collect('stdout'), stderr: collect('stderr') };
  return { status: await load(bundle).main(args, { cwd, env, io }), ...output };
}

async function runHook({ bundle, input, cwd, env }) {
  const answer = await load(bundle).answerHook(input, { cwd, env }, PARTS);
  return { status: 0, stdout: answer ? JSON.stringify(answer) : '', stderr: '' };
}

function reply(message) {
  port.postMessage(message);
  Atomics.store(signal, 0, 1);
  Atomics.notify(signal, 0);
}

// The test's thread is blocked, and would learn of a crash here only when its wait runs out.
process.on('uncaughtException', (error) => reply({ error }));
port.on('message', async (call) => reply({ run: await (call.entry === 'cli' ? runCli : runHook)(call) }));
