import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unlessUnreadable } from '../files/disk.ts';
import { tempFolder } from './invocation.ts';
import { isAlive, processSpace } from './process-tree.ts';

export function removeFolder(folder: string): void {
  unlessUnreadable(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/**
 * Makes a temporary folder that only its owner can read, named for this process. First it removes those of its kind
 * that killed processes left behind.
 */
export function makeTempFolder(kind: string): string {
  const prefix = `the-loop-${kind}-${processSpace()}`;
  for (const name of readdirSync(tempFolder()).filter((each) => each.startsWith(prefix))) {
    const pid = Number.parseInt(name.slice(prefix.length));
    if (pid > 0 && !isAlive(pid)) removeFolder(join(tempFolder(), name));
  }
  return realpathSync.native(mkdtempSync(join(tempFolder(), `${prefix}${process.pid}-`)));
}
