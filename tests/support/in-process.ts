import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { cleanEnv, type Repo, type Runner } from '../../helper/scripts/demo/scratch.ts';
import { bundleOnce } from './bundle-once.ts';
import { PLUGIN } from './places.ts';

const PATIENCE_MS = 120_000;
const SOURCES = { cli: 'helper/src/app/main.ts', hook: 'helper/src/app/answer-hook.ts' };

function startWorker() {
  const { port1, port2: port } = new MessageChannel();
  const signal = new Int32Array(new SharedArrayBuffer(4));
  const file = bundleOnce('tests/support/in-process-worker.ts', 'tests/support');
  const workerData = { port, signal, dist: join(PLUGIN, 'helper', 'dist') };
  // The thread's own environment is clean too, in case a child process is started without the call's.
  const options = { env: cleanEnv(), execArgv: [], workerData, transferList: [port] };
  const thread = new Worker(file, options);
  thread.unref();
  return { thread, port: port1, signal };
}

let worker: ReturnType<typeof startWorker> | undefined;

/**
 * Another copy of the plugin and options for Node need a real process. So does a PATH of the test's own, since a
 * stand-in program may kill its caller. `THE_LOOP_TEST_SPAWN=1` starts the real bundles for every call.
 */
function needsProcess({ plugin, env }: Repo) {
  return plugin !== PLUGIN || env.NODE_OPTIONS || env.PATH !== process.env.PATH || process.env.THE_LOOP_TEST_SPAWN;
}

/** Runs the CLI or the hook in a thread that stays warm. The test's thread waits, so that tests stay synchronous. */
export const runInProcess: Runner = (repo, entry, args, input) => {
  if (needsProcess(repo)) return undefined;
  const { cwd, env } = repo;
  const { thread, port, signal } = (worker ??= startWorker());
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
  const bundle = bundleOnce(SOURCES[entry], 'helper/dist');
  Atomics.store(signal, 0, 0);
  port.postMessage({ entry, bundle, args, input, cwd: realpathSync.native(cwd), env: given });
  // The last call's wake-up may come late, and then it is not this one's.
  while (Atomics.wait(signal, 0, 0, PATIENCE_MS) === 'ok' && Atomics.load(signal, 0) === 0);
  const { run, error } = receiveMessageOnPort(port)?.message ?? {};
  if (run) return run;
  worker = undefined;
  void thread.terminate();
  throw error ?? new Error(`The ${entry} did not answer: ${args.join(' ')}${input}`);
};
