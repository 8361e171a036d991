import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { currentEnv } from './invocation.ts';

const GRACE_MS = 2000;

/** A child that made a process group of its own is found only through its parents. */
function listDescendants(pid: number): number[] {
  const table =
    spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { env: currentEnv(), encoding: 'utf8' }).stdout ?? '';
  const rows = table.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const found = new Set([pid]);
  for (const parent of found) for (const [child, of] of rows) if (child && of === parent) found.add(child);
  return [...found];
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
  let alive = [-pid, ...(isRunning ? listDescendants(pid) : [])].filter((target) => send(target, 'SIGTERM'));
  for (const deadline = Date.now() + GRACE_MS; alive.length > 0 && Date.now() < deadline;) {
    await sleep(25);
    alive = alive.filter((target) => send(target, 0));
  }
  for (const target of alive) send(target, 'SIGKILL');
}
