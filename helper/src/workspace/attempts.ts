import { rmSync } from 'node:fs';
import { readCache } from './disk.ts';
import { itemRunFile } from './run-files.ts';
import { writeRunFile } from './write.ts';

/** How often in a row the repair with this key was asked for. */
export function attemptsAt(root: string, id: string, key: string): number {
  const held = readCache<{ key: string; count: number }>(itemRunFile(root, id, 'attempts.json'));
  return held?.key === key ? held.count : 0;
}

/** With no key, the run of attempts ends. */
export function countAttempt(root: string, id: string, key: string | undefined): number {
  const path = itemRunFile(root, id, 'attempts.json');
  const count = key === undefined ? 0 : attemptsAt(root, id, key) + 1;
  if (count === 0) rmSync(path, { force: true });
  else writeRunFile(root, path, { key, count });
  return count;
}
