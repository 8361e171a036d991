import { appendFileSync } from 'node:fs';
import { readText, unlessUnreadable } from '../../files/disk.ts';
import { itemRunFile } from './run-files.ts';

/** The guard lists the files that it saw the agent write for an item: the new ones, and those that were there. */
type List = 'written' | 'edited';

export function readWritten(root: string, id: string, list: List = 'written'): Set<string> {
  return new Set(readText(itemRunFile(root, id, `${list}.txt`))?.split('\0'));
}

export function noteWritten(root: string, id: string, path: string, list: List): void {
  unlessUnreadable(() => appendFileSync(itemRunFile(root, id, `${list}.txt`), `${path}\0`));
}
