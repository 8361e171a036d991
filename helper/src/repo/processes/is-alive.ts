import { readlinkSync } from 'node:fs';
import { port } from '../../core/ports/wiring.ts';
import { codeOf, unlessUnreadable } from '../files/disk.ts';
import { currentEnv } from './invocation.ts';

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
