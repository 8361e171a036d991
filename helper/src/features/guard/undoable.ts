import { readCache } from '../../repo/files/disk.ts';
import { itemRunFile } from '../../repo/store/run-files.ts';

type ByPath = Record<string, unknown>;

/** Whether `afterCommand` has reported this file, and restoring git's copy of it would lose no earlier work. */
export function isUndoable(root: string, id: string, path: string): boolean {
  const { before = {}, seen = {} } =
    readCache<{ before?: ByPath; seen?: ByPath }>(itemRunFile(root, id, 'lock.json')) ?? {};
  const baseline = readCache<ByPath>(itemRunFile(root, id, 'baseline.json'));
  return (
    Object.hasOwn(seen, path) &&
    !Object.hasOwn(before, path) &&
    baseline !== undefined &&
    !Object.hasOwn(baseline, path)
  );
}
