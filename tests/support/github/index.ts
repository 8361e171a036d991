import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { cleanEnv, scratchFolder, type Repo } from '../../../helper/scripts/demo/scratch.ts';
import { bundleOnce } from '../bundle-once.ts';
import { needs } from '../needs.ts';
import { createRepo } from '../repo.ts';
import type { controlsOf } from './controls.ts';
import { REPOSITORY, TOKEN } from './world.ts';

export { REPOSITORY, SITE } from './world.ts';

export const NEEDS_GH = process.platform === 'win32' ? { skip: 'needs a Unix socket' } : needs('gh');

export type GitHub = ReturnType<typeof controlsOf> & { bare: string; env: Record<string, string> };

/** The fake has a thread of its own, since a test's thread stands still while the CLI runs. */
async function startFake(t, place) {
  const { port1, port2: port } = new MessageChannel();
  const signal = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(bundleOnce('tests/support/github/server.ts', 'tests/support/github'), {
    env: place.env,
    execArgv: [],
    workerData: { ...place, port, signal },
    transferList: [port],
  });
  const [names] = await once(worker, 'message');
  const ask = (where, name, ...args) => {
    Atomics.store(signal, 0, 0);
    port1.postMessage({ ...where, name, args });
    assert.notEqual(Atomics.wait(signal, 0, 0, 60_000), 'timed-out', `The fake did not answer ${name}.`);
    const { value, error } = receiveMessageOnPort(port1).message;
    if (error) throw new Error(`github.${name} failed: ${error}`);
    return value;
  };
  worker.unref();
  t.after(async () => {
    const mismatches = ask({ repository: REPOSITORY }, 'mismatches');
    await worker.terminate();
    assert.deepEqual(mismatches, []);
  });
  return (where) => Object.fromEntries(names.map((name) => [name, ask.bind(null, where, name)]));
}

/** The repository as `acme/tab`: `origin` is a bare repository that has `main`, and the real `gh` reaches a fake as `ada`. */
export async function onGitHub(t, local: Repo = createRepo()): Promise<{ repo: Repo; github: GitHub; another }> {
  const [bare, config] = [scratchFolder('origin'), scratchFolder('gh')];
  const socket = join(config, 's');
  writeFileSync(join(config, 'config.yml'), `version: "1"\nhttp_unix_socket: ${JSON.stringify(socket)}\n`);
  local.git('init', '--bare', '--template=', bare);
  local.git('remote', 'add', 'origin', bare);
  local.git('push', '--set-upstream', 'origin', 'main');
  const env = {
    GH_CONFIG_DIR: config,
    GH_HOST: 'github.localhost',
    GH_REPO: REPOSITORY,
    GH_TOKEN: TOKEN,
    GH_TELEMETRY: '0',
    GH_NO_UPDATE_NOTIFIER: '1',
  };
  const controlsAt = await startFake(t, { bare, socket, env: cleanEnv() });
  /** One more repository on the same fake, whose branches live in that bare repository. */
  const another = (repository, itsBare) => {
    const controls = controlsAt({ repository, bare: itsBare });
    controls.configure({});
    return controls;
  };
  return { repo: local.with({ env }), github: { ...another(REPOSITORY, bare), bare, env }, another };
}
