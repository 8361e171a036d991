// The product files as one tree that outlives this process, to tell later what changed while the code was locked.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { port } from '../../core/ports/wiring.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessAbsent } from '../files/disk.ts';
import { ensureIgnoredFolder } from '../files/write.ts';
import { isLitter, isNewFileOfSecrets } from './bystanders.ts';
import { describeChanges } from './changes.ts';
import { diffTrees, type FileChange } from './diff.ts';
import { askGit, emptyTree, git } from './git.ts';
import { makeIsProduct } from './product-paths.ts';
import type { Status } from './status.ts';
import { LARGEST_STORED, seeingTrees, withIndex, writeTree, type Keeping } from './tree.ts';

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

export function listUncommitted(place: Place, { dirty }: Status): string[] {
  const isProduct = makeIsProduct(place);
  return [...dirty].flatMap(([path, file]) => (isProduct(path) && !isLitter(place.root, path, file) ? path : []));
}

export function writeLockedTree(place: Place, status: Status, keeping: Keeping): LockedTree {
  const [{ root }, { head }] = [place, status];
  const taken = listUncommitted(place, status);
  if (keeping !== 'for-later' || taken.length === 0) return { head, tree: writeTree(root, status, taken, keeping) };
  ensureIgnoredFolder(join(root, RUN_DIR));
  const isStored = (path: string): boolean => isCopied(root, status, path);
  const tree = withIndex(root, status, taken, seeingTrees(root, keeping), isStored, (env) =>
    git(root, ['-c', 'core.splitIndex=false', 'write-tree', '--missing-ok'], { env }).trim(),
  );
  return { head, tree };
}

/** A tree, and the commit that its edits are measured from. */
interface Side {
  base: string;
  tree: string;
}

/** Leaves out the files that differ only because the base moved: each has the same edit on both bases, or none. */
export function unlessBrought(root: string, changes: FileChange[], then: Side, now: Side): FileChange[] {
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
