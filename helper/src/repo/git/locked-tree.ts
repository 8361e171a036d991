// The product files as one tree that outlives this process, to tell later what changed while the code was locked.
import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Diff } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { readCache, unlessAbsent, unlessUnreadable } from '../files/disk.ts';
import { writeRunFile } from '../files/write.ts';
import { port } from '../ports.ts';
import { itemRunFile } from '../store/run/run-files.ts';
import { isLitter, isNewFileOfSecrets } from './bystanders.ts';
import { describeChanges } from './changes.ts';
import { diffTrees, type FileChange } from './diff.ts';
import { askGit, emptyTree } from './git.ts';
import { makeIsProduct } from './product-paths.ts';
import { readStatus, type Status } from './status.ts';
import { LARGEST_STORED, writeTree, type Keeping } from './tree.ts';

export type Place = Pick<Workspace, 'root' | 'specDir'>;

export interface LockedTree {
  tree: string;
  head?: string;
}

/** Whether a copy of this uncommitted file is kept. A large file, or one of secrets, is only hashed. */
export function isCopied(root: string, { dirty }: Status, path: string): boolean {
  const [file, size] = [dirty.get(path), unlessAbsent(() => lstatSync(join(root, path)))?.size];
  return file !== undefined && size !== undefined && size <= LARGEST_STORED && !isNewFileOfSecrets(root, path, file);
}

export function listUncommittedProduct(place: Place, { dirty }: Status): string[] {
  const isProduct = makeIsProduct(place);
  return [...dirty].flatMap(([path, file]) => (isProduct(path) && !isLitter(place.root, path, file) ? path : []));
}

export function writeLockedTree(place: Place, status: Status, keeping: Keeping): LockedTree {
  const [{ root }, { head }] = [place, status];
  const isStored = keeping === 'for-later' ? (path: string): boolean => isCopied(root, status, path) : undefined;
  return { head, tree: writeTree(root, status, listUncommittedProduct(place, status), keeping, isStored) };
}

/** A tree, and the commit that its edits are measured from. */
interface Side {
  base: string;
  tree: string;
}

/** Leaves out the files that differ only because the base moved: each has the same edit on both bases, or none. */
function unlessBrought(root: string, changes: FileChange[], then: Side, now: Side): FileChange[] {
  const moves = changes.length > 0 ? diffTrees(root, then.base, now.base) : [];
  const moved = new Set(moves.map(({ path }) => path));
  if (!changes.some(({ path }) => moved.has(path))) return changes;
  const editsOf = ({ base, tree }: Side): Map<string, string> => {
    const edits = diffTrees(root, base, tree).filter(({ path }) => moved.has(path));
    return new Map(describeChanges(root, base, tree, edits).map(({ path, digest }) => [path, digest]));
  };
  const [before, after] = [editsOf(then), editsOf(now)];
  return changes.filter(({ path }) => !moved.has(path) || before.get(path) !== after.get(path));
}

/** How the product files differ, apart from the host's notes and what is as a pull brought it. */
export function compareLockedTrees(place: Place, before: LockedTree, now: LockedTree): FileChange[] {
  const { root } = place;
  const isProduct = makeIsProduct(place);
  const isInHead = (path: string): boolean => askGit(root, 'cat-file', '-e', `HEAD:${path}`) !== undefined;
  const changes = diffTrees(root, before.tree, now.tree).filter(
    ({ path }) => isProduct(path) && !port('host').isNote(root, path, () => isInHead(path)),
  );
  const pulled = changes.length > 0 && before.head !== now.head && askGit(root, 'merge-base', 'HEAD', 'FETCH_HEAD');
  if (!pulled) return changes;
  const had = (before.head && askGit(root, 'merge-base', before.head, pulled)) ?? emptyTree(root);
  return unlessBrought(root, changes, { base: had, tree: before.tree }, { base: pulled, tree: now.tree });
}

// What the brief lists as changed while the code was locked: a diff of the tree at the lock and today's.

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
