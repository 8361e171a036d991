import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, unlessUnreadable } from '../../../repo/files/disk.ts';
import { tempFolder } from '../../../repo/processes/invocation.ts';

const PREFIX = 'the-loop-tests-';
let hasSwept = false;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return codeOf(thrown) !== 'ESRCH';
  }
}

export function removeFolder(folder: string): void {
  unlessUnreadable(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** Only its owner can read the folder. Those that killed runs left are removed, since they may hold an environment. */
export function makeReportFolder(): string {
  if (!hasSwept)
    for (const name of readdirSync(tempFolder()).filter((each) => each.startsWith(PREFIX)))
      if (!isAlive(Number.parseInt(name.slice(PREFIX.length)))) removeFolder(join(tempFolder(), name));
  hasSwept = true;
  return mkdtempSync(join(tempFolder(), `${PREFIX}${process.pid}-`));
}
