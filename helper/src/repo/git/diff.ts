import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../core/hash.ts';
import { once } from '../../core/once.ts';
import type { Change } from '../../core/process/snapshot.ts';
import { besides, fields, git } from './git.ts';
import { readPatches } from './patches.ts';
import { contentId, type ContentId, type Scan } from './scan.ts';

export interface FileChange {
  path: string;
  before?: ContentId;
  now?: ContentId;
}

const LARGEST_TEXT = 1024 * 1024;

/** What differs between two commits, by content. */
export function committedChanges(root: string, from: string, to: string, specDir?: string): FileChange[] {
  const raw =
    from === to
      ? []
      : fields(
          git(root, besides(specDir, ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', from, to])),
        );
  return raw.flatMap((line, index) => {
    if (index % 2 === 1) return [];
    const [oldMode, newMode, oldId, newId] = line.slice(1).split(' ');
    return [{ path: raw[index + 1] ?? '', before: contentId(oldMode, oldId), now: contentId(newMode, newId) }];
  });
}

/** What differs between a commit and the working tree. It costs no second pass over the files. */
export function changesSince(root: string, base: string, { head, dirty, specDir }: Scan): FileChange[] {
  const changes = new Map(
    (head ? committedChanges(root, base, head, specDir) : []).map((change) => [change.path, change]),
  );
  for (const [path, { inHead, now }] of dirty) {
    changes.set(path, { path, before: changes.has(path) ? changes.get(path)?.before : inHead, now });
  }
  return [...changes.values()].filter(({ before, now }) => before !== now).sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** First line of a file's patch -> its hunks, less the line numbers that a rebase would shift. */
function readHunks(root: string, base: string, paths: readonly string[], to?: string): Map<string, string> {
  const hunks = new Map<string, string>();
  for (const [header, patch] of readPatches(root, { base, to, paths, context: 1, encoding: 'latin1' })) {
    const first = patch.indexOf('\n@@ ');
    if (first >= 0) hunks.set(header, patch.slice(first).replace(/\n@@ [^\n]*/g, '\n@@'));
  }
  return hunks;
}

function addedLines(path: string): string[] {
  const text =
    (statSync(path, { throwIfNoEntry: false })?.size ?? Infinity) < LARGEST_TEXT ? readFileSync(path, 'utf8') : '';
  return text === '' || text.includes('\0')
    ? []
    : text
        .replace(/\n$/, '')
        .split('\n')
        .map((line) => `+${line}`);
}

/**
 * An edited text file is digested by its hunks, which survive a clean rebase. Anything else is digested by its
 * content, which is the same whether or not it is committed yet. Without `to`, the changes are those of the working tree.
 */
export function digestChanges(root: string, base: string, changes: readonly FileChange[], to?: string): Change[] {
  const isFile = (id: ContentId | undefined): boolean => Boolean(id?.startsWith('100'));
  const edited = changes.filter(({ before, now }) => isFile(before) && isFile(now)).map(({ path }) => path);
  const hunks = readHunks(root, base, edited, to);
  const deleted = changes.filter(({ before, now }) => isFile(before) && !now).map(({ path }) => path);
  const removals = once(() => readHunks(root, base, deleted, to));
  return changes.map(({ path, before, now }) => {
    const kind = !before ? 'added' : !now ? 'deleted' : 'modified';
    const patch = hunks.get(`a/${path} b/${path}`);
    const digest = sha256(`${kind}\0${patch ? `${now?.slice(0, 6)}${patch}` : (now ?? '')}`);
    const lines = once(() => {
      if (kind === 'added') return isFile(now) ? addedLines(join(root, path)) : [];
      return (kind === 'deleted' ? removals().get(`a/${path} b/${path}`) : patch)?.match(/^[-+].*/gm) ?? [];
    });
    return { path, kind, digest, object: now?.split(' ')[1] ?? '', lines };
  });
}
