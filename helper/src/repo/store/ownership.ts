// Whose the uncommitted files of a checkout are. What changes while an item is active is that item's.
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Checkout } from '../../core/process/workspace.ts';
import { readCache, unlessAbsent, unlessUnreadable } from '../files/disk.ts';
import { writeFile, writeRunFile } from '../files/write.ts';
import { readContents } from '../git/diff.ts';
import { readStatus, type ContentId } from '../git/status.ts';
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

/** The uncommitted files that other items of this checkout last had, and this one never did. */
export function readOthersWork(root: string, id: string): Contents {
  const ids = unlessAbsent(() => readdirSync(dirname(itemRunFolder(root, id)))) ?? [];
  const own = readOwnWork(root, id) ?? {};
  const others = ids.flatMap((other) => (other === id ? [] : Object.entries(readOwnWork(root, other) ?? {})));
  return Object.fromEntries(others.filter(([path, content]) => own[path] !== content));
}

/** For an item that becomes active again: what has changed in the meantime is not its work. */
export function resumeBaseline(checkout: Checkout, id: string): void {
  const own = readOwnWork(checkout.root, id);
  const written = readWritten(checkout.root, id);
  if (own) addToBaseline(checkout, id, (path) => !Object.hasOwn(own, path) && !written.has(path));
}
