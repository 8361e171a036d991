// What became of items after they landed. A reverted or deleted item is in no folder, so only git's history has it.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LARGEST_RECORD } from '../../core/documents/limits.ts';
import { keyOf } from '../../core/hash.ts';
import { isProductPath, RECORD } from '../../core/process/layout.ts';
import type { EntryOf } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable, readCache } from '../files/disk.ts';
import { cacheFolder, save } from '../files/user-cache.ts';
import { diffTrees, type FileChange, readBlobs } from '../git/diff.ts';
import { git, resolveCommit, isAncestor, askGit, runGit, PATHS_PER_CALL } from '../git/git.ts';
import { recordPathspec } from '../git/seals.ts';
import { objectOf } from '../git/status.ts';

const MOST_COMMITS = 5000;
const REVERTS = /^This reverts commit (\w{40,64})/m;

/** The commit that undid an item. */
export interface Fate {
  kind: 'reverted' | 'deleted';
  commit: string;
  by: string;
  at: string;
}

type Made = Omit<Fate, 'kind'>;

interface Undoings {
  head: string;
  /** The records that were deleted, the newest first, each with the files that its commit changed. */
  deleted: (Made & { record: string; paths: string[]; saysRevert: boolean })[];
  /** Each revert, with the files that it took back and their objects. */
  reverts: (Made & { of: string; objects: Record<string, string> })[];
}

function readCommits(root: string, ...args: string[]): (Made & { body: string; files: string[] })[] {
  const log = [
    '--no-literal-pathspecs',
    'log',
    '--no-show-signature',
    '-z',
    '--format=%x01%H%x00%an%x00%ct%x00%B%x00.',
  ];
  return git(root, [...log, ...args])
    .split('\x01')
    .slice(1)
    .map((entry) => {
      const [commit = '', by = '', time, body = '', , ...files] = entry.split('\0');
      return {
        commit,
        by,
        at: new Date(Number(time) * 1000 + 999).toISOString(),
        body,
        files: files.map((file) => file.trim()).filter(Boolean),
      };
    });
}

function readRange({ root, specDir }: Workspace, range: string): Omit<Undoings, 'head'> {
  const changedBy = (commit: string): FileChange[] =>
    unlessUnreadable(() => diffTrees(root, `${commit}^`, commit)) ?? [];
  const deletions = [
    '--full-history',
    '--no-renames',
    '--diff-filter=D',
    '--name-only',
    range,
    '--',
    recordPathspec(specDir),
  ];
  return {
    deleted: readCommits(root, ...deletions).flatMap(({ commit, by, at, body, files }) => {
      const paths = changedBy(commit).flatMap(({ path }) => (isProductPath(path, specDir) ? path : []));
      return files.map((record) => ({ commit, by, at, record, paths, saysRevert: /\brevert/i.test(body) }));
    }),
    reverts: readCommits(root, '--grep=^This reverts commit', range, '--').flatMap(({ commit, by, at, body }) => {
      const [, of] = REVERTS.exec(body) ?? [];
      const objects = changedBy(of ?? commit).map(({ path, now }) => [path, objectOf(now).slice(0, 12)] as const);
      return of ? { commit, by, at, of, objects: Object.fromEntries(objects) } : [];
    }),
  };
}

/** The history is read once. After that, only the commits that are new are. */
function readUndoings(workspace: Workspace): Omit<Undoings, 'head'> {
  const { root, specDir } = workspace;
  const head = resolveCommit(root, 'HEAD');
  if (!head) return { deleted: [], reverts: [] };
  const folder = unlessUnreadable(cacheFolder);
  const file = folder && join(folder, `undone-${keyOf([root, specDir]).slice(0, 16)}.json`);
  const saved = file ? readCache<Undoings>(file) : undefined;
  if (saved?.head === head) return saved;
  const known = saved && isAncestor(root, saved.head, head) ? saved : undefined;
  const from = known?.head ?? resolveCommit(root, `${head}~${MOST_COMMITS}`);
  const { deleted, reverts } = readRange(workspace, from ? `${from}..${head}` : head);
  const all = {
    head,
    deleted: [...deleted, ...(known?.deleted ?? [])],
    reverts: [...reverts, ...(known?.reverts ?? [])],
  };
  if (folder && file) unlessUnreadable(() => save(folder, file, JSON.stringify(all)));
  return all;
}

export interface Fates {
  /** The items whose records were committed here and are gone. */
  gone: { id: string; bytes: Buffer; fateOf: (seal: EntryOf<'sealed'> | undefined) => Fate }[];
  /** For an item whose folder is still there: the revert that took back exactly what it sealed. */
  revertOf: (id: string, seal: EntryOf<'sealed'>) => Fate | undefined;
}

export function readFates(workspace: Workspace): Fates {
  const { root, specDir } = workspace;
  const { deleted, reverts } = readUndoings(workspace);
  const undone = new Set<string>();
  for (const { commit, of } of reverts) if (!undone.has(commit)) undone.add(of);
  const standing = reverts.filter(
    ({ commit, of }) => !undone.has(commit) && !reverts.some((other) => other.commit === of),
  );
  const revertOf: Fates['revertOf'] = (id, seal) => {
    const files = standing.length > 0 ? Object.entries(seal.files ?? {}) : [];
    const isSealed = (object: string | undefined, form: string): boolean =>
      (object ?? '').slice(0, 12) === form.split(':')[0];
    const revert = standing.find(
      ({ at, objects }) =>
        at >= seal.at && files.every(([path, form]) => path in objects && isSealed(objects[path], form)),
    );
    if (!revert || files.length === 0) return undefined;
    // It was applied again, if the folder that the revert deleted is back, or its files are.
    const record = `${specDir}/${id}/${RECORD}`;
    const deletions = deleted.filter((each) => each.record === record).map(({ commit }) => commit);
    const isBack =
      deletions.indexOf(revert.commit) > (existsSync(join(root, record)) ? -1 : 0) ||
      files.every(([path, form]) => isSealed(askGit(root, 'rev-parse', '--verify', '--quiet', `HEAD:${path}`), form));
    return isBack ? undefined : { kind: 'reverted', commit: revert.commit, by: revert.by, at: revert.at };
  };
  const last = new Map(deleted.toReversed().map((each) => [each.record, each]));
  const absent = [...last.values()].filter(({ record }) => !existsSync(join(root, record)));
  const names = absent.map(({ commit, record }) => `${commit}^:${record}`);
  const blobs = readBlobs(root, names, LARGEST_RECORD);
  const gone = absent.map(({ commit, by, at, record, paths, saysRevert }, index) => {
    const id = record.split('/').at(-2) ?? '';
    const fateOf = (seal: EntryOf<'sealed'> | undefined): Fate => {
      const files = Object.keys(seal?.files ?? {});
      const isAsBefore = (): boolean =>
        files.length > 0 &&
        runGit(root, ['diff', '--quiet', seal?.base ?? '', commit, '--', ...files.slice(0, PATHS_PER_CALL)]).ok;
      const isReverted = files.every((path) => paths.includes(path)) && (saysRevert || isAsBefore());
      return (seal && revertOf(id, seal)) ?? { kind: isReverted ? 'reverted' : 'deleted', commit, by, at };
    };
    return { id, bytes: blobs.get(names[index] ?? '') ?? Buffer.of(), fateOf };
  });
  return { gone, revertOf };
}

export function describeFate({ kind, commit, by, at }: Fate): string {
  return `${kind === 'reverted' ? 'it was reverted' : 'its folder was deleted'} by ${by} on ${at.slice(0, 10)}, in ${commit.slice(0, 10)}`;
}
