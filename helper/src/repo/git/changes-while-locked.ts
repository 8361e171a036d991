// What the brief lists as changed while the code was locked: a diff of the tree at the lock and today's.
import { rmSync } from 'node:fs';
import type { Diff } from '../../core/process/snapshot.ts';
import { readCache, unlessUnreadable } from '../files/disk.ts';
import { writeRunFile } from '../files/write.ts';
import { itemRunFile } from '../store/run-files.ts';
import { compareLockedTrees, unlessBrought, writeLockedTree, type LockedTree, type Place } from './locked-tree.ts';
import { readStatus, type Status } from './status.ts';

interface Lock extends LockedTree {
  base: string;
}

function readLock(root: string, id: string, diff: () => Diff): Lock | undefined {
  const { base, tree, head, before } =
    readCache<Partial<Lock> & { before?: object }>(itemRunFile(root, id, 'lock.json')) ?? {};
  if (base && tree) return { base, tree, head };
  // Older releases listed the item's changes at the lock. With none, its code was as on its base.
  const wasUntouched = before && Object.keys(before).length === 0;
  return wasUntouched ? { base: diff().base, tree: diff().base, head: diff().base } : undefined;
}

/** Saves the product files as they are at the moment that the item's code locks. */
export function saveChangesAtCodeLock(place: Place, id: string, isLocked: boolean, diff: () => Diff): void {
  const { root } = place;
  const path = itemRunFile(root, id, 'lock.json');
  if (!isLocked) return rmSync(path, { force: true });
  if (readLock(root, id, diff)) return;
  const lock: Lock = { base: diff().base, ...writeLockedTree(place, readStatus(root), 'for-later') };
  writeRunFile(root, path, lock);
}

/** A checkout that did not see the code lock, such as a fresh clone, or that has lost its tree, names nothing. */
export function findChangesWhileLocked(place: Place, id: string, diff: Diff, status: Status): string[] {
  const lock = readLock(place.root, id, () => diff);
  if (!lock) return [];
  const now = writeLockedTree(place, status, 'for-now');
  const changes = unlessUnreadable(() =>
    unlessBrought(place.root, compareLockedTrees(place, lock, now), lock, { ...now, base: diff.base }),
  );
  return (changes ?? []).map(({ path }) => path).filter((path) => !diff.prior.includes(path));
}
