import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Writable } from 'node:stream';
import { currentEnv } from '../../repo/processes/invocation.ts';

/**
 * Waits for its input to close, which also happens when we are killed. The last whole line lists the commands to end
 * and the folders to remove. A process that left its command's group is found through its parents.
 */
const SCRIPT = `
const { spawnSync } = require('child_process');
const quietly = (work) => { try { work(); } catch {} };
function end(pid) {
  if (process.platform === 'win32') return spawnSync('taskkill', ['/pid', pid, '/T', '/F'], { windowsHide: true });
  const table = String(spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid=']).stdout);
  const rows = table.split('\\n').map((line) => line.trim().split(/\\s+/).map(Number));
  const found = new Set(rows.filter((row) => row[2] === pid).map((row) => row[0]));
  for (const parent of found) for (const [child, of] of rows) if (of === parent) found.add(child);
  for (const target of [-pid, ...found]) quietly(() => process.kill(target, 'SIGKILL'));
}
let text = '';
process.stdin.setEncoding('utf8').on('data', (more) => (text = (text + more).split('\\n').slice(-2).join('\\n')));
process.stdin.on('close', () => {
  const charges = JSON.parse(text.split('\\n').at(-2) ?? '[]');
  for (const { pid } of charges) if (pid) end(pid);
  for (const { folder } of charges)
    if (folder) quietly(() => require('fs').rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
});`;

/** A command to end, or a folder to remove. */
type Charge = { pid: number | undefined } | { folder: string };
type Watchdog = ChildProcessByStdio<Writable, null, null>;

const charges = new Set<Charge>();
let watchdog: Watchdog | undefined;

function startWatchdog(): Watchdog {
  const { PATH, SystemRoot } = currentEnv();
  const child = spawn(process.execPath, ['-e', SCRIPT], {
    env: { PATH, SystemRoot },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  child.on('error', () => {}).stdin.on('error', () => {});
  child.unref();
  return child;
}

function tellWatchdog(): void {
  if (charges.size > 0) return void (watchdog ??= startWatchdog()).stdin.write(`${JSON.stringify([...charges])}\n`);
  watchdog?.kill();
  watchdog = undefined;
}

/** A mutant may loop for ever, so it must not outlive a helper that is killed with no chance to end it. Gives the way to call that off. */
export function tidyIfKilled(charge: Charge): () => void {
  charges.add(charge);
  tellWatchdog();
  return () => {
    if (charges.delete(charge)) tellWatchdog();
  };
}

/** Removes a folder without making anyone wait. `handOver` gets the id of the process that will, and gives the folder. */
export function removeInBackground(handOver: (pid: number | undefined) => string): void {
  const remover = startWatchdog();
  remover.stdin.end(`${JSON.stringify([{ folder: handOver(remover.pid) }])}\n`);
}
