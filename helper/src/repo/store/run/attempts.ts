import { rmSync } from 'node:fs';
import { readCache } from '../../files/disk.ts';
import { writeRunFile } from '../../files/write.ts';
import { itemRunFile } from './run-files.ts';

export interface Attempts {
  /** How often in a row this very repair was asked for. */
  count: number;
  /** How many repairs in a row, of any kind. */
  streak: number;
}

export function readAttempts(root: string, id: string): (Attempts & { key: string }) | undefined {
  return readCache(itemRunFile(root, id, 'attempts.json'));
}

export function attemptsAt(root: string, id: string, key: string): number {
  const saved = readAttempts(root, id);
  return saved?.key === key ? saved.count : 0;
}

/** Counts one more attempt at the repair `key`. With no key, it resets the counts. */
export function countAttempt(root: string, id: string, key: string | undefined): Attempts {
  const path = itemRunFile(root, id, 'attempts.json');
  if (key === undefined) {
    rmSync(path, { force: true });
    return { count: 0, streak: 0 };
  }
  const attempts = { count: attemptsAt(root, id, key) + 1, streak: (readAttempts(root, id)?.streak ?? 0) + 1 };
  writeRunFile(root, path, { key, ...attempts });
  return attempts;
}
