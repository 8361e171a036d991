import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo, type ListenOptions, type Server } from 'node:net';
import { basename, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { oneLine } from '../../core/text/words.ts';
import { makeTempFolder, removeFolder } from '../processes/temp-folders.ts';
import type { Sandbox } from './sandbox.ts';

const PATIENCE_MS = 20_000;

/** Tries what a sandbox must stop, and then the one thing that it must allow. */
const SCRIPT = `
const [, outside, inside, ...servers] = process.argv;
const { writeFileSync } = require('fs');
try { writeFileSync(outside, ''); } catch {}
for (const server of servers) {
  const socket = /^\\d+$/.test(server) ? require('net').connect(server, '127.0.0.1') : require('net').connect(server);
  socket.on('error', () => {}).on('connect', () => socket.destroy());
}
writeFileSync(inside, '');`;

/** Nothing, where we may not listen: inside a sandbox that forbids such sockets, or at a path that is too long. */
async function listen(options: ListenOptions, onConnection: () => void): Promise<Server[]> {
  const server = createServer((socket) => {
    socket.destroy();
    onConnection();
  }).listen(options);
  return once(server, 'listening').then(
    () => [server],
    () => [],
  );
}

function addressOf(server: Server): string {
  const address = server.address() as AddressInfo | string;
  return typeof address === 'string' ? address : String(address.port);
}

/**
 * Runs a program in the sandbox that tries to write to `folder` and to reach two servers of ours. Gives what is wrong
 * with the sandbox, if anything. It is judged from outside, since a write to a layer succeeds and harms nothing.
 */
export async function findFault(sandbox: Sandbox, folder: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const own = makeTempFolder('canary');
  const [temp, outside] = [join(own, 'temp'), join(folder, `.${basename(own)}`)];
  const inside = join(temp, 'ran');
  mkdirSync(temp);
  let reached: string | undefined;
  const servers = [
    ...(await listen({ port: 0, host: '127.0.0.1' }, () => (reached = 'a port'))),
    ...(await listen({ path: join(own, 's') }, () => (reached = 'a Unix socket'))),
  ];
  try {
    const script = [process.execPath, '-e', SCRIPT, outside, inside, ...servers.map(addressOf)];
    const launch = sandbox.confine(
      { argv: script, cwd: temp, env: { PATH: env.PATH, HOME: env.HOME } },
      { writable: [temp], temp, borrowed: [folder, own], ports: [] },
    );
    const [program = '', ...args] = launch.argv;
    const { stderr, error } = spawnSync(program, args, { env: launch.env, encoding: 'utf8', timeout: PATIENCE_MS });
    // A connection waits in its server's queue, which the second turn has surely read.
    await nextTurn();
    await nextTurn();
    if (existsSync(outside)) return `it let a program write to ${folder}`;
    if (reached) return `it let a program reach ${reached} of this machine`;
    return existsSync(inside) ? undefined : oneLine(stderr || error?.message || 'it ran no program');
  } finally {
    for (const server of servers) server.close();
    if (existsSync(outside)) rmSync(outside);
    removeFolder(own);
  }
}
