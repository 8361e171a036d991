// Has git make a tree of the working files, with no effect on the person's index or on the repository's objects.
import { copyFileSync, lstatSync, mkdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onceEach } from '../../core/once.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import type { Checkout } from '../../core/process/workspace.ts';
import { unlessAbsent } from '../files/disk.ts';
import { ensureIgnoredFolder } from '../files/write.ts';
import { currentEnv, tempFolder } from '../processes/invocation.ts';
import { makeTempFolder, removeFolder } from '../processes/temp-folders.ts';
import { checkoutsAround, readCommonDir } from './checkout.ts';
import { emptyTree, git } from './git.ts';
import { EXACT_CASE, type ContentId, type Status } from './status.ts';

/** A larger file is only hashed. It has no lines to show, and storing it at every call would fill the disk. */
export const LARGEST_STORED = 4 * 1024 * 1024;

/**
 * Where a tree's new objects go: to a folder that is removed when this process ends, to one that later calls can read,
 * or nowhere, where only the files' ids are wanted.
 */
export type Keeping = 'for-now' | 'for-later' | 'ids-only';

const ownFolder = onceEach(() => {
  const folder = makeTempFolder('trees');
  process.once('exit', () => removeFolder(folder));
  return folder;
});

function checkoutOf(root: string): Checkout {
  return checkoutsAround(root).next().value ?? { root, gitDir: join(root, '.git') };
}

function objectsFolder(root: string, keeping: Keeping): string {
  return join(keeping === 'for-later' ? join(root, RUN_DIR) : ownFolder(tempFolder()), 'objects');
}

/**
 * The variables with which git can read our trees. Never give them to a command that commits: git would not store an
 * object that it can already see.
 */
export function seeingTrees(root: string, writeTo: Keeping = 'for-now'): NodeJS.ProcessEnv {
  const own = objectsFolder(root, writeTo);
  mkdirSync(own, { recursive: true });
  const kept = objectsFolder(root, 'for-later');
  const others = [
    join(readCommonDir(checkoutOf(root)), 'objects'),
    ...(statSync(kept, { throwIfNoEntry: false }) ? [kept] : []),
  ];
  return {
    ...currentEnv(),
    GIT_OBJECT_DIRECTORY: own,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: others.map((folder) => JSON.stringify(folder)).join(delimiter),
  };
}

/** Sets entries of the index that `env` names. An entry with no content is removed. */
export function setEntries(
  root: string,
  env: NodeJS.ProcessEnv,
  entries: readonly (readonly [path: string, content: ContentId | undefined])[],
  idLength: number,
): void {
  const input = entries.map(([path, content]) => `${content ?? `0 ${'0'.repeat(idLength)}`}\t${path}\0`).join('');
  if (input)
    git(root, [...EXACT_CASE, '-c', 'core.splitIndex=false', 'update-index', '-z', '--index-info'], { input, env });
}

/**
 * Does `work` with an index that has HEAD's files, with the `taken` paths as they are on the disk. It starts as a copy
 * of the real index, so that git need not read the unchanged files. `isStored` says whose content git must keep.
 */
export function withIndex<Result>(
  root: string,
  { head, dirty }: Status,
  taken: readonly string[],
  given: NodeJS.ProcessEnv,
  isStored: (path: string) => boolean,
  work: (env: NodeJS.ProcessEnv) => Result,
): Result {
  const [real, copy] = [join(checkoutOf(root).gitDir, 'index'), join(ownFolder(tempFolder()), 'index')];
  const env = { ...given, GIT_INDEX_FILE: copy };
  mkdirSync(ownFolder(tempFolder()), { recursive: true });
  try {
    const stats = statSync(real, { throwIfNoEntry: false });
    if (stats) copyFileSync(real, copy);
    // By the index's own time, git tells which files may have changed too soon for their times to show it.
    if (stats) utimesSync(copy, stats.atime, Math.floor(stats.mtimeMs / 1000));
    const isTaken = new Set(taken);
    const reset = [...dirty].flatMap(([path, { inHead, isStaged, onDisk }]) => {
      if (isTaken.has(path)) return onDisk === 'gone' ? [[path, undefined] as const] : [];
      return isStaged ? [[path, inHead] as const] : [];
    });
    setEntries(root, env, reset, reset.length > 0 ? (head ?? emptyTree(root)).length : 0);
    const changed = taken.filter((path) => dirty.get(path)?.onDisk === 'changed');
    const add = [...EXACT_CASE, '-c', 'core.splitIndex=false', '-c', 'core.safecrlf=false', 'update-index'];
    for (const stored of [true, false]) {
      const input = changed.flatMap((path) => (isStored(path) === stored ? `${path}\0` : [])).join('');
      const flags = ['--add', '--remove', '--replace', ...(stored ? [] : ['--info-only']), '-z', '--stdin'];
      if (input) git(root, [...add, ...flags], { input, env });
    }
    return work(env);
  } finally {
    rmSync(copy, { force: true });
  }
}

/**
 * The tree of HEAD with the `taken` paths as they are on the disk. Read it with the variables of `seeingTrees`.
 * `isStored` says whose content git keeps.
 */
export function writeTree(
  root: string,
  status: Status,
  taken: readonly string[],
  keeping: Keeping = 'for-now',
  isStored = (path: string): boolean =>
    keeping !== 'ids-only' && (unlessAbsent(() => lstatSync(join(root, path)))?.size ?? 0) <= LARGEST_STORED,
): string {
  if (taken.length === 0)
    return status.head ? git(root, ['rev-parse', `${status.head}^{tree}`]).trim() : emptyTree(root);
  if (keeping === 'for-later') ensureIgnoredFolder(join(root, RUN_DIR));
  return withIndex(root, status, taken, seeingTrees(root, keeping), isStored, (env) =>
    git(root, ['-c', 'core.splitIndex=false', 'write-tree', '--missing-ok'], { env }).trim(),
  );
}
