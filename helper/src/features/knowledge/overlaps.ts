import { nameKey } from '../../core/documents/capability.ts';
import { isDelta, readDelta } from '../../core/documents/delta.ts';
import { parseDocument } from '../../core/documents/document.ts';
import { decode } from '../../core/documents/encoding.ts';
import type { Document } from '../../core/documents/facts.ts';
import type { Overlap } from '../../core/process/status.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { git } from '../../repo/git/git.ts';
import { itemBranches } from '../../repo/git/item-branches.ts';
import { worktreeIds, worktreePath } from '../../repo/git/worktrees.ts';
import { deltaNames, readDocument } from '../../repo/store/item-files.ts';

function deltasOnDisk(workspace: Workspace, id: string): Document[] {
  const read = (name: string): Document[] => [unlessUnreadable(() => readDocument(workspace, id, name)) ?? []].flat();
  return deltaNames(workspace, id).flatMap(read);
}

function deltasOnBranches({ root, specDir }: Workspace, branches: [string, string][]): [string, Document[]][] {
  if (branches.length === 0) return [];
  const input = branches.map(([id, ref]) => `${ref}:${specDir}/${id}/specs\n`).join('');
  const trees = git(root, ['cat-file', '--batch-check=%(objecttype) %(objectname)'], { input }).split('\n');
  return branches.flatMap(([id], index): [string, Document[]][] => {
    const [type, tree = ''] = trees[index]?.split(' ') ?? [];
    if (type !== 'tree') return [];
    const files = [...git(root, ['ls-tree', '-z', tree]).matchAll(/blob (\w+)\t([^\0]*\.md)\0/g)];
    const documents = files.map(([, blob = '', name = '']) => {
      const bytes = Buffer.from(git(root, ['cat-file', 'blob', blob], { encoding: 'latin1' }), 'latin1');
      return parseDocument(`specs/${name}`, name, decode(bytes).text);
    });
    return [[id, documents]];
  });
}

/**
 * Item -> the requirements that another unfinished item changes too.
 * `open` are the unfinished ones among `here`, the items of this checkout.
 */
export function findOverlaps(workspace: Workspace, here: Set<string>, open: string[]): Map<string, Overlap[]> {
  const { root } = workspace;
  const apart = worktreeIds(root).filter((id) => !here.has(id));
  const elsewhere = [...itemBranches(workspace)].filter(([id]) => !here.has(id) && !apart.includes(id));
  const items = [
    ...open.map((id) => [id, deltasOnDisk(workspace, id)] as const),
    ...apart.map((id) => [id, deltasOnDisk({ ...workspace, root: worktreePath(root, id) }, id)] as const),
    ...deltasOnBranches(workspace, elsewhere),
  ];
  const claims = new Map<string, Overlap[]>();
  for (const [workItem, documents] of items)
    for (const { capability, statements } of documents.filter(isDelta).map(readDelta))
      for (const { name } of statements) {
        const key = `${capability}/${nameKey(name)}`;
        claims.set(key, [...(claims.get(key) ?? []), { workItem, capability, requirement: name }]);
      }
  const overlaps = new Map<string, Overlap[]>();
  for (const rivals of claims.values())
    for (const { workItem } of rivals)
      overlaps.set(workItem, [
        ...(overlaps.get(workItem) ?? []),
        ...rivals.filter((each) => each.workItem !== workItem),
      ]);
  return overlaps;
}
