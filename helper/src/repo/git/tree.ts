import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../core/hash.ts';
import { besides, fields, git } from './git.ts';
import { contentIds, type ContentId, type Scan } from './scan.ts';

export type TreeFile = readonly [path: string, id: ContentId];

/** The wanted files as git sees them, in order: the index, with what is dirty laid over it. */
export function treeFiles(root: string, { dirty, specDir }: Scan, wanted: (path: string) => boolean): TreeFile[] {
  const files: TreeFile[] = [];
  const hidden = new Map<string, string>();
  for (const line of fields(git(root, besides(specDir, ['ls-files', '--stage', '-v', '-z'])))) {
    const tab = line.indexOf('\t');
    const path = line.slice(tab + 1);
    if (dirty.has(path) || !wanted(path)) continue;
    // `status` does not look at files marked assume-unchanged or skip-worktree, but a test would.
    if (line[0] !== 'H' && existsSync(join(root, path))) hidden.set(path, line.slice(2, 8));
    else files.push([path, line.slice(2, tab - 2)]);
  }
  for (const [path, id] of contentIds(root, hidden)) if (id) files.push([path, id]);
  for (const [path, { now }] of dirty) if (now) files.push([path, now]);
  return files.sort(([a], [b]) => (a < b ? -1 : 1));
}

export function treeDigest(files: readonly TreeFile[]): string {
  return sha256(files.map(([path, id]) => `${id} ${path}\0`).join(''));
}
