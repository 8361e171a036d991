// Whose the uncommitted files of a checkout are. What changes while an item is active is that item's.
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { once } from '../../../core/once.ts';
import { startOf } from '../../../core/process/record/record.ts';
import type { Checkout, Workspace } from '../../../core/process/workspace.ts';
import { readCache, unlessAbsent, unlessUnreadable } from '../../files/disk.ts';
import { writeFile, writeRunFile } from '../../files/write.ts';
import { readContents } from '../../git/diff.ts';
import { askGit } from '../../git/git.ts';
import { objectOf, readStatus, type ContentId, type Status } from '../../git/status.ts';
import { readRecordBackup } from '../record-file.ts';
import { itemRunFile, itemRunFolder } from './run-files.ts';
import { readWritten } from './written.ts';

/** Uncommitted files: path -> content, or null for a deleted one. */
export type Contents = Record<string, ContentId | null>;

/** `git clean -X` removes the run folder, and the person's older files would then pass for the item's. */
function spareFile({ gitDir }: Checkout, id: string): string {
  return join(gitDir, 'the-loop', `${id}.json`);
}

/** The uncommitted files that are not the item's, for as long as they stay as they are. */
export function readBaseline(checkout: Checkout, id: string): Contents {
  return readCache(itemRunFile(checkout.root, id, 'baseline.json')) ?? readCache(spareFile(checkout, id)) ?? {};
}

function writeBaseline(checkout: Checkout, id: string, baseline: Contents): void {
  writeRunFile(checkout.root, itemRunFile(checkout.root, id, 'baseline.json'), baseline);
  // A host's sandbox may keep git's folder read-only.
  unlessUnreadable(() => writeFile(spareFile(checkout, id), JSON.stringify(baseline)));
}

function readUncommitted(root: string, isWanted: (path: string) => boolean): Contents {
  const status = readStatus(root);
  const paths = [...status.dirty.keys()].filter(isWanted);
  // A submodule with changes of its own has no content that git could name.
  const unfinished = paths.flatMap((path) => (status.dirty.get(path)?.isUnfinished ? [[path, ''] as const] : []));
  return Object.fromEntries([...unfinished, ...readContents(root, status, paths)]);
}

/** For an item that begins now. */
export function saveBaseline(checkout: Checkout, id: string): void {
  const baseline = readUncommitted(checkout.root, () => true);
  writeBaseline(checkout, id, baseline);
}

/** Counts these files as the person's own, as they are now. */
export function addToBaseline(checkout: Checkout, id: string, isWanted: (path: string) => boolean): void {
  writeBaseline(checkout, id, { ...readBaseline(checkout, id), ...readUncommitted(checkout.root, isWanted) });
}

/** Counts every uncommitted file as the item's. */
export function emptyBaseline(checkout: Checkout, id: string): void {
  writeBaseline(checkout, id, {});
}

export function dropBaseline(checkout: Checkout, id: string): void {
  rmSync(spareFile(checkout, id), { force: true });
}

function readOwnWork(root: string, id: string): Contents | undefined {
  return readCache(itemRunFile(root, id, 'work.json'));
}

/** Notes the item's uncommitted files, so that they stay its own if they are carried to another item's branch. */
export function saveOwnWork(root: string, id: string, work: Contents): void {
  writeRunFile(root, itemRunFile(root, id, 'work.json'), work);
}

/** The files that other items of this checkout last had uncommitted, that this one never did, and that are uncommitted now. */
export function readOthersWork(workspace: Workspace, id: string, { dirty }: Status): Contents {
  const { root } = workspace;
  const ids = dirty.size > 0 ? (unlessAbsent(() => readdirSync(dirname(itemRunFolder(root, id)))) ?? []) : [];
  const own = readOwnWork(root, id) ?? {};
  const others = ids.flatMap((other) => {
    const work = other === id ? {} : (readOwnWork(root, other) ?? {});
    const branch = once(() => startOf(readRecordBackup(workspace, other))?.branch);
    const isCommitted = (path: string): boolean =>
      (askGit(root, 'rev-parse', '--quiet', '--verify', `refs/heads/${branch()}:${path}`) ?? '') ===
      objectOf(work[path] ?? undefined);
    return Object.entries(work).filter(
      ([path, content]) => dirty.has(path) && own[path] !== content && !isCommitted(path),
    );
  });
  return Object.fromEntries(others);
}

/** For an item that becomes active again: what has changed in the meantime is not its work. Gives those of its own files that did. */
export function resumeBaseline(checkout: Checkout, id: string): string[] {
  const own = readOwnWork(checkout.root, id);
  if (!own) return [];
  const written = new Set([...readWritten(checkout.root, id), ...readWritten(checkout.root, id, 'edited')]);
  const isOwn = (path: string): boolean => Object.hasOwn(own, path) || written.has(path);
  addToBaseline(checkout, id, (path) => !isOwn(path));
  const now = readUncommitted(checkout.root, isOwn);
  return Object.keys(now).filter((path) => now[path] !== own[path]);
}
