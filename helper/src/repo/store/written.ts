import { appendFileSync } from 'node:fs';
import { readText, unlessUnreadable } from '../files/disk.ts';
import { itemRunFile } from './run-files.ts';

/** The new files that the guard saw the agent write for this item. */
export function readWritten(root: string, id: string): Set<string> {
  return new Set(readText(itemRunFile(root, id, 'written.txt'))?.split('\0'));
}

export function noteWritten(root: string, id: string, path: string): void {
  unlessUnreadable(() => appendFileSync(itemRunFile(root, id, 'written.txt'), `${path}\0`));
}
