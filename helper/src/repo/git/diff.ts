// Every "what changed" is a diff of two trees.
import { emptyTree, fields, git, PATHS_PER_CALL } from './git.ts';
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

type Entry = [path: string, id: ContentId];

function listTree(root: string, args: readonly string[]): Entry[] {
  return fields(git(root, ['ls-tree', '-z', ...args], { env: seeingTrees(root) })).map((line) => {
    const tab = line.indexOf('\t');
    return [line.slice(tab + 1), `${line.slice(0, 6)}${line.slice(line.indexOf(' ', 7), tab)}`];
  });
}

/**
 * The files of a tree, with their content, in order. With `within`, a folder that may hold thousands of others, only
 * the wanted folders are opened.
 */
export function listFiles(
  root: string,
  tree: string,
  within = '',
  isWanted = (_folder: string): boolean => true,
): Entry[] {
  const around = within.split('/').map((_, at, names) => `${names.slice(0, at + 1).join('/')}/`);
  const entries = listTree(root, within ? [tree, '--', '.', ...around] : ['-r', tree]);
  const isFolder = ([, id]: Entry): boolean => id.startsWith('040000');
  const folders = entries.filter(isFolder).flatMap(([path]) => (isWanted(path) ? path : []));
  const files = entries.filter((entry) => !isFolder(entry));
  for (let at = 0; at < folders.length; at += PATHS_PER_CALL)
    for (const file of listTree(root, ['-r', tree, '--', ...folders.slice(at, at + PATHS_PER_CALL)])) files.push(file);
  return files.sort(([a], [b]) => (a < b ? -1 : 1));
}

/**
 * Reads many files out of git in two calls. A name is an object id or `COMMIT:PATH`. One that is no file, or is larger
 * than `largest`, is left out.
 */
export function readBlobs(root: string, names: readonly string[], largest: number): Map<string, Buffer> {
  const asked = [...new Set(names)];
  if (asked.length === 0) return new Map();
  const env = seeingTrees(root);
  const answers = git(root, ['cat-file', '--batch-check'], { input: `${asked.join('\n')}\n`, env }).split('\n');
  const found = asked.flatMap((name, index) => {
    const [, object, size] = /^(\w+) blob (\d+)$/.exec(answers[index] ?? '') ?? [];
    return object && Number(size) <= largest ? { name, object, size: Number(size) } : [];
  });
  const sizes = new Map(found.map(({ object, size }) => [object, size]));
  const input = [...sizes.keys()].map((object) => `${object}\n`).join('');
  const output = Buffer.from(git(root, ['cat-file', '--batch'], { input, env, encoding: 'latin1' }), 'latin1');
  const contents = new Map<string, Buffer>();
  let at = 0;
  for (const [object, size] of sizes) {
    at = output.indexOf('\n', at) + 1;
    contents.set(object, output.subarray(at, at + size));
    at += size + 1;
  }
  return new Map(found.map(({ name, object }) => [name, contents.get(object) ?? Buffer.alloc(0)]));
}
