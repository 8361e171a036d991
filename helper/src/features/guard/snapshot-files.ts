// Where the snapshots around a tool call are kept, and for how long.
import { readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RUN_DIR } from '../../core/process/layout.ts';
import { readCache, unlessAbsent } from '../../repo/files/disk.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import type { FileChange } from '../../repo/git/diff.ts';
import { git } from '../../repo/git/git.ts';
import type { LockedTree } from '../../repo/git/locked-tree.ts';
import { seeingTrees } from '../../repo/git/tree.ts';
import { itemRunFile, itemRunFolder, snapshotFile } from '../../repo/store/run/run-files.ts';

/** The product files before a call and, once it has ended, what it changed. */
export interface CallSnapshot extends LockedTree {
  specDir: string;
  /** Path -> the object with an uncommitted file's very bytes. In the tree, git may have changed its line ends. */
  bytes: Record<string, string>;
  /** The files that had conflicts, which may be edited. */
  unmerged: string[];
  changes?: FileChange[];
}

const KEPT_MS = 24 * 60 * 60 * 1000;

function isOld(path: string): boolean {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_MS;
}

function entriesOf(folder: string): string[] {
  return unlessAbsent(() => readdirSync(folder)) ?? [];
}

function pathsIn(folder: string): string[] {
  return entriesOf(folder).map((name) => join(folder, name));
}

/** Once a day, removes the snapshots that are a day old, and the objects of that age which no snapshot or lock needs. */
export function sweepSnapshots(root: string): void {
  const stamp = snapshotFile(root, 'swept');
  if (!isOld(stamp)) return;
  for (const path of pathsIn(dirname(stamp)).filter(isOld)) rmSync(path, { recursive: true, force: true });
  writeRunFile(root, stamp, {});
  const old = pathsIn(join(root, RUN_DIR, 'objects')).flatMap((folder) => pathsIn(folder).filter(isOld));
  if (old.length === 0) return;
  const locks = entriesOf(dirname(itemRunFolder(root, 'any'))).map((id) => itemRunFile(root, id, 'lock.json'));
  const needed = [...locks, ...pathsIn(dirname(stamp))].flatMap((path) => {
    const { tree, bytes = {} } = readCache<Partial<CallSnapshot>>(path) ?? {};
    return tree ? [tree, ...Object.values(bytes)] : [];
  });
  const walk = ['rev-list', '--objects', '--no-object-names', '--ignore-missing', '--missing=allow-any', '--stdin'];
  const kept = new Set(git(root, walk, { input: needed.join('\n'), env: seeingTrees(root) }).split('\n'));
  for (const path of old) if (!kept.has(path.split(/[\\/]/).slice(-2).join(''))) rmSync(path, { force: true });
}
