import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from '../../core/process/workspace.ts';
import { readCache } from '../files/disk.ts';
import { writeFile } from '../files/write.ts';
import { readCommonDir } from '../git/checkout.ts';

/** In git's own folder, so that no commit can bring it, and so that a checkout's worktrees share it. */
export function switchFile(checkout: Checkout): string {
  return join(readCommonDir(checkout), 'the-loop-sandbox.json');
}

/** The person who turned the sandbox off for this checkout, if one did. */
export function readTurnedOffBy(checkout: Checkout): string | undefined {
  const by = readCache<{ turnedOffBy?: unknown }>(switchFile(checkout))?.turnedOffBy;
  return typeof by === 'string' ? by : undefined;
}

export function turnOff(checkout: Checkout, by: string): void {
  writeFile(switchFile(checkout), `${JSON.stringify({ turnedOffBy: by })}\n`);
}

export function turnOn(checkout: Checkout): void {
  rmSync(switchFile(checkout), { force: true });
}
