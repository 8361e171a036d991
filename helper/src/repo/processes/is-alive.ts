import { codeOf } from '../files/disk.ts';

/** Whether a process of this machine is running. Another user's process refuses the signal, and counts as running. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return codeOf(thrown) !== 'ESRCH';
  }
}
