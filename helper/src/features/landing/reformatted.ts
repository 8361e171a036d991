import type { Diff } from '../../core/process/snapshot.ts';
import { readBlobs } from '../../repo/git/blobs.ts';
import { diffTrees } from '../../repo/git/diff.ts';
import { LARGEST_STORED } from '../../repo/git/tree.ts';
import { squeezed } from '../proof/index.ts';

/** A formatter also adds or drops the brackets of `(x) => x`, and a list's last comma. */
const bare = (text: string): string => squeezed(text).replace(/\((\w+)\)=>/g, '$1=>');

/** Whether one change differs from another only in the layout of its own files. */
export function isReformatted(root: string, before: Diff, after: Diff): boolean {
  const paths = new Set([...before.changes, ...after.changes].map(({ path }) => path));
  const differing = diffTrees(root, before.tree, after.tree).filter(({ path }) => paths.has(path));
  const sides = differing.map(({ before: old = '', now = '' }) => [old.split(' '), now.split(' ')] as const);
  const blobs = readBlobs(
    root,
    sides.flatMap((pair) => pair.flatMap(([, object]) => object ?? [])),
    LARGEST_STORED,
  );
  return sides.every(([[oldMode, oldId = ''], [mode, id = '']]) => {
    const [old, now] = [blobs.get(oldId), blobs.get(id)];
    return old && now && oldMode === mode && bare(old.toString('latin1')) === bare(now.toString('latin1'));
  });
}
