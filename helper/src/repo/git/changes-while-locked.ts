import { existsSync, rmSync } from 'node:fs';
import { port } from '../../core/ports/wiring.ts';
import type { Diff } from '../../core/process/snapshot.ts';
import { isProductPath } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { readBaseline } from '../store/ownership.ts';
import type { Status } from './status.ts';
import { readCache } from '../files/disk.ts';
import { writeRunFile } from '../files/write.ts';
import { itemRunFile } from '../store/run-files.ts';
import { fields, isAncestor, resolveCommit, runGit } from './git.ts';

/** Path -> the digest of its change. */
type Changes = Record<string, string>;

interface Lock {
  /** What the item had already changed, while that was allowed, when its code was locked. */
  before: Changes;
  /** What the last comparison saw. */
  seen: Changes;
}

function changesOf({ changes }: Diff): Changes {
  return Object.fromEntries(changes.map(({ path, digest }) => [path, digest]));
}

function differing(a: Changes, b: Changes): string[] {
  return Object.keys({ ...a, ...b }).filter((path) => a[path] !== b[path]);
}

/** Saves the item's changes at the moment that its code locks. There are none, unless the code was open before. */
export function saveChangesAtCodeLock(root: string, id: string, isLocked: boolean, diff: () => Diff): void {
  const path = itemRunFile(root, id, 'lock.json');
  if (!isLocked) return rmSync(path, { force: true });
  if (existsSync(path)) return;
  const before = changesOf(diff());
  writeRunFile(root, path, { before, seen: before } satisfies Lock);
}

/** Leaves out the files that are as the last pull or fetch brought them. */
function unlessPulled(root: string, paths: string[], untracked: (path: string) => boolean): string[] {
  const fetched = paths.length > 0 && paths.length <= 200 ? resolveCommit(root, 'FETCH_HEAD') : undefined;
  if (!fetched || !isAncestor(root, fetched, 'HEAD')) return paths;
  const { ok, stdout } = runGit(root, ['diff-index', '--name-only', '-z', fetched, '--', ...paths]);
  return ok ? paths.filter((path) => untracked(path) || fields(stdout).includes(path)) : paths;
}

export interface ChangesWhileLocked {
  /** The product files that differ from what they were when the code locked. */
  all: string[];
  /** Those of `all` that have changed since the last comparison. */
  fresh: string[];
  markSeen: () => void;
}

export function findChangesWhileLocked(
  workspace: Workspace,
  id: string,
  diff: Diff,
  { dirty }: Status,
): ChangesWhileLocked {
  const { root, specDir } = workspace;
  const untracked = (each: string): boolean => Boolean(dirty.get(each)?.isUntracked);
  const isLost = (each: string): boolean => !dirty.has(each) && !diff.changes.some((change) => change.path === each);
  const lost = Object.keys(readBaseline(workspace, id)).filter((each) => isProductPath(each, specDir) && isLost(each));
  const path = itemRunFile(root, id, 'lock.json');
  const now = changesOf(diff);
  // A checkout that did not see the code lock, such as a fresh clone, cannot tell what has changed since.
  const { before = {}, seen = {} } = readCache<Partial<Lock>>(path) ?? { before: now, seen: now };
  const moved = [...new Set([...differing(before, now), ...lost])]
    .filter((each) => !port('host').isOwnFile(root, each, () => !untracked(each)))
    .sort();
  const all = unlessPulled(root, moved, (each) => untracked(each) || lost.includes(each));
  const state = { ...now, ...Object.fromEntries(lost.map((each) => [each, 'lost'])) };
  return {
    all,
    fresh: all.filter((each) => seen[each] !== state[each]),
    markSeen: () => writeRunFile(root, path, { before, seen: state } satisfies Lock),
  };
}
