import { once } from 'node:events';
import { readdirSync, readlinkSync, rmSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Service } from '../../core/process/config.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import { oneLine } from '../../core/text/words.ts';
import { readCache, unlessAbsent, unlessUnreadable } from '../../repo/files/disk.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import { port as portOf } from '../../repo/ports.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { isAlive } from '../../repo/processes/process-tree.ts';
import { quoteError } from './errors.ts';
import { assertGoingOn, untilInterrupted } from './interrupt.ts';
import { plainOutput } from './log.ts';
import { CannotRun, type Project } from './project.ts';
import { runCommand, type Ran } from './run-command.ts';

/** How long a service may still take to listen once its `up` has returned. */
const PATIENCE_MS = 10_000;
const HOW_TO_MEND =
  'Mend that command, under services in .the-loop/config.yaml. It must return once the service listens on $THE_LOOP_PORT.';

/** The fresh services of one run. */
export interface Served {
  ports: number[];
  /** The variables by which the run finds them. */
  env: NodeJS.ProcessEnv;
}

/** A service that may be up. It is written down first, so that a later run can take it down if this one is killed. */
interface Started {
  service: Service;
  port: number;
  pid: number;
  /** Names the set of process ids that `pid` belongs to. A host's sandbox may give each command its own. */
  pids?: string;
  /** The time by which its run must have ended. */
  until: number;
}

const notesFolder = (root: string): string => join(root, RUN_DIR, 'services');
const noteOf = (root: string, { port }: Started): string => join(notesFolder(root), `${port}.json`);
const ownPids = (): string | undefined => unlessUnreadable(() => readlinkSync('/proc/self/ns/pid'));

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function isListening(port: number, signal: AbortSignal): Promise<boolean> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline && !signal.aborted; await sleep(25)) {
    const socket = connect(port, '127.0.0.1');
    const isOpen = await once(socket, 'connect').then(Boolean, () => false);
    socket.destroy();
    if (isOpen) return true;
  }
  return false;
}

function variablesOf({ service, port }: Started): NodeJS.ProcessEnv {
  const filled = Object.entries(service.env ?? {}).map(([name, value]): [string, string] => [
    name,
    String(value).replace(/\$(THE_LOOP_PORT\b|\{THE_LOOP_PORT\})/g, String(port)),
  ]);
  return { THE_LOOP_PORT: String(port), ...Object.fromEntries(filled) };
}

/** These are the person's own commands, so they run in the checkout and outside the sandbox. */
function run(
  { root, env, seconds, say }: Project,
  started: Started,
  command: string,
  signal: AbortSignal,
): Promise<Ran> {
  const onHeartbeat = (elapsed: number): void => say(`${oneLine(command)}: running for ${elapsed.toFixed(0)} s`);
  return runCommand(root, command, { env: { ...env, ...variablesOf(started) }, seconds, signal, onHeartbeat });
}

/** It runs after Ctrl-C too, and only a second one ends it. */
async function takeDown(project: Project, started: Started): Promise<void> {
  const { down } = started.service;
  if (down) {
    const { exit, output, release } = await untilInterrupted((signal) => run(project, started, down, signal));
    await release();
    if (exit !== 0)
      project.say(`${oneLine(down)} failed, so a service may still be on port ${started.port}: ${quoteError(output)}`);
  }
  rmSync(noteOf(project.root, started), { force: true });
}

/** Takes down the services of runs that were killed. */
export async function takeDownLeftovers(project: Project): Promise<void> {
  const folder = notesFolder(project.root);
  for (const name of unlessAbsent(() => readdirSync(folder)) ?? []) {
    const left = readCache<Started>(join(folder, name));
    if (!left?.service || (Date.now() < left.until && (left.pids !== ownPids() || isAlive(left.pid)))) continue;
    project.say(`Taking down the service that an earlier run left on port ${left.port}`);
    await takeDown(project, left);
  }
}

async function assertUp({ service, port }: Started, ran: Ran, signal: AbortSignal): Promise<void> {
  const fault = ran.timedOutAfter
    ? `it ran for ${ran.timedOutAfter} s and did not return`
    : ran.exit !== 0
      ? quoteError(ran.output)
      : !(await isListening(port, signal)) && `it returned, and nothing listens on 127.0.0.1:${port}`;
  assertGoingOn(signal);
  if (!fault) return;
  const host = portOf('host');
  const outer = host.sandboxOf?.(currentEnv());
  throw new CannotRun(
    `the service "${oneLine(service.up)}" did not come up: ${fault}`,
    outer ? `It ran inside ${host.name}'s sandbox. ${outer.fix}` : HOW_TO_MEND,
    `$ ${service.up}\n${plainOutput(ran.output).trimEnd()}\n`,
  );
}

/** Does `work` while a fresh instance of each of the project's services is up. */
export async function withServices<Result>(
  project: Project,
  signal: AbortSignal,
  work: (served: Served) => Promise<Result>,
): Promise<Result> {
  const { root, services, seconds } = project;
  const served: Served = { ports: [], env: {} };
  const endings: (() => Promise<void>)[] = [];
  try {
    for (const service of services) {
      // Each `up` and `down`, `prepare` and the command itself may take the whole limit.
      const until = Date.now() + (services.length * 2 + 2) * seconds * 1000;
      const started: Started = { service, port: await findFreePort(), pid: process.pid, pids: ownPids(), until };
      writeRunFile(root, noteOf(root, started), started);
      endings.unshift(() => takeDown(project, started));
      const ran = await run(project, started, service.up, signal);
      // What `up` left in the background is ended last, so that `down` still finds it.
      endings.push(ran.release);
      await assertUp(started, ran, signal);
      served.ports.push(started.port);
      Object.assign(served.env, variablesOf(started));
    }
    return await work(served);
  } finally {
    for (const end of endings) await end();
  }
}
