import { spawn } from 'node:child_process';

/** Waits for its input to close, which also happens when we are killed. Then it ends the last command that it was told of, and removes the folder. */
const SCRIPT = `
let pid = 0;
process.stdin.on('data', (lines) => (pid = Number(String(lines).trim().split('\\n').pop())));
process.stdin.on('close', () => {
  try {
    if (pid && process.platform === 'win32') require('child_process').spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    else if (pid) process.kill(-pid, 'SIGKILL');
  } catch {}
  require('fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 });
});`;

export interface Watchdog {
  /** Names the command that is running now, or none. */
  watch: (pid: number | undefined) => void;
  dismiss: () => void;
}

/** A mutant may loop for ever, so it must not outlive a helper that is killed with no chance to end it. */
export function startWatchdog(folder: string): Watchdog {
  const child = spawn(process.execPath, ['-e', SCRIPT, folder], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  child.on('error', () => {}).stdin.on('error', () => {});
  return { watch: (pid) => void child.stdin.write(`${pid ?? 0}\n`), dismiss: () => void child.kill() };
}
