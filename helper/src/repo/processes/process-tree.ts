import { execFile, spawnSync } from 'node:child_process';
import { readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, unlessUnreadable } from '../files/disk.ts';
import { port } from '../ports.ts';
import { currentEnv } from './invocation.ts';

const GRACE_MS = 2000;

/** A process and its descendants: id -> its memory in bytes. A child with a process group of its own is found only so. */
export async function listTree(pid: number): Promise<Map<number, number>> {
  const table = await new Promise<string>((resolve) =>
    execFile('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'rss='], { env: currentEnv() }, (_, out) => resolve(out)),
  );
  const rows = table.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const found = new Map([[pid, 0]]);
  for (const parent of found.keys())
    for (const [id, of, kilobytes = 0] of rows)
      if (id && (of === parent || id === parent)) found.set(id, kilobytes * 1024);
  return found;
}

function send(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}

/** Ends a process and its descendants. Once it has exited its id may be reused, so then only its group is signalled. */
export async function endTree(pid: number, isRunning: boolean): Promise<void> {
  if (process.platform === 'win32') {
    if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { env: currentEnv(), windowsHide: true });
    return;
  }
  let alive = [-pid, ...(isRunning ? (await listTree(pid)).keys() : [])].filter((target) => send(target, 'SIGTERM'));
  for (const deadline = Date.now() + GRACE_MS; alive.length > 0 && Date.now() < deadline;) {
    await sleep(25);
    alive = alive.filter((target) => send(target, 0));
  }
  for (const target of alive) send(target, 'SIGKILL');
}

/**
 * A sandbox may have process ids of its own, and from there every process outside it seems dead. This names our set of
 * ids, in letters. It is empty outside a sandbox.
 */
export function processSpace(): string {
  const space = port('host').sandboxOf?.(currentEnv()) && unlessUnreadable(() => readlinkSync('/proc/self/ns/pid'));
  return space ? `${space.replace(/\D/g, '').replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))}-` : '';
}

/** Whether a process of this machine is running. Another user's process refuses the signal, and counts as running. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return codeOf(thrown) !== 'ESRCH';
  }
}
