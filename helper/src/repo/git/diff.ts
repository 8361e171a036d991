// Every "what changed" is a diff of two trees.
import { emptyTree, fields, git } from './git.ts';
import { contentId, type ContentId, type Status } from './status.ts';
import { seeingTrees, writeTree } from './tree.ts';

export interface FileChange {
  path: string;
  before?: ContentId;
  now?: ContentId;
}

/** What differs between two trees or commits, by content. */
export function diffTrees(root: string, from: string, to: string): FileChange[] {
  const compare = ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', from, to];
  const raw = from === to ? [] : fields(git(root, compare, { env: seeingTrees(root) }));
  const changes = raw.flatMap((line, index) => {
    if (index % 2 === 1) return [];
    const [oldMode, newMode, oldId, newId] = line.slice(1).split(' ');
    return [{ path: raw[index + 1] ?? '', before: contentId(oldMode, oldId), now: contentId(newMode, newId) }];
  });
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Path -> the present content of those of these uncommitted files that differ from HEAD, or null for a deleted one. */
export function readContents(root: string, status: Status, paths: readonly string[]): Map<string, ContentId | null> {
  const files = paths.filter((path) => !path.endsWith('/'));
  if (files.length === 0) return new Map();
  const changes = diffTrees(root, status.head ?? emptyTree(root), writeTree(root, status, files, 'ids-only'));
  return new Map(changes.map(({ path, now }) => [path, now ?? null]));
}

/** Every file of a tree, with its content, in order. */
export function listFiles(root: string, tree: string): [path: string, id: ContentId][] {
  const lines = fields(git(root, ['ls-tree', '-r', '-z', tree], { env: seeingTrees(root) }));
  const files = lines.map((line): [string, ContentId] => {
    const tab = line.indexOf('\t');
    return [line.slice(tab + 1), `${line.slice(0, 6)}${line.slice(line.indexOf(' ', 7), tab)}`];
  });
  return files.sort(([a], [b]) => (a < b ? -1 : 1));
}
