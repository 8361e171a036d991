import { chmodSync, lstatSync, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync, type Stats } from 'node:fs';
import { join, posix } from 'node:path';
import { isBuildCache } from './fill.ts';

/** One path of the copy, as it was before any run. */
interface Entry {
  kind: 'folder' | 'file' | 'link';
  mode: number;
  /** Where a link leads. */
  target?: string;
  written: Date;
  /** Differs once anything about it has changed. */
  version: string;
}

/** Path -> its entry, with each folder before what it holds. The copy itself is `.`. */
export type State = Map<string, Entry>;

function versionOf({ ino, ctimeMs, mtimeMs, size }: Stats): string {
  return `${ino} ${ctimeMs} ${mtimeMs} ${size}`;
}

export function readState(copy: string, path = '.', state: State = new Map()): State {
  const whole = `${copy}/${path}`;
  const stats = lstatSync(whole);
  const kind = stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'link' : 'file';
  const target = kind === 'link' ? readlinkSync(whole) : undefined;
  state.set(path, { kind, mode: stats.mode, target, written: stats.mtime, version: versionOf(stats) });
  if (kind === 'folder')
    for (const name of readdirSync(whole)) readState(copy, path === '.' ? name : `${path}/${name}`, state);
  return state;
}

/** For an edit of our own, which may come too soon after the last look for the clock to have moved. */
export function markChanged(state: State, path: string): void {
  const entry = state.get(path);
  if (entry) entry.version = '';
  if (path !== '.') markChanged(state, posix.dirname(path));
}

/** Removes a path, also where a run has taken away the right to. */
export function remove(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    chmodSync(path, 0o700);
    for (const name of readdirSync(path)) remove(join(path, name));
  }
  rmSync(path, { recursive: true, force: true });
}

/**
 * Undoes all that has happened in the copy, so that no run meets what another left, such as a migrated database file.
 * Only the caches of build tools stay. A folder is put right before anything in it is touched, so no link that a run
 * made is followed.
 */
export function restoreState(copy: string, state: State, restoreFile: (path: string, written: Date) => void): void {
  for (const [path, entry] of state) {
    const whole = path === '.' ? copy : `${copy}/${path}`;
    const stats = lstatSync(whole, { throwIfNoEntry: false });
    if (stats && versionOf(stats) === entry.version) continue;
    if (entry.kind === 'folder' && stats?.isDirectory()) {
      if (stats.mode !== entry.mode) chmodSync(whole, entry.mode);
      for (const child of readdirSync(whole).map((name) => posix.join(path, name)))
        if (!state.has(child) && !isBuildCache(child)) remove(join(copy, child));
    } else {
      remove(whole);
      if (entry.kind === 'folder') mkdirSync(whole);
      else if (entry.target) symlinkSync(entry.target, whole, 'junction');
      else restoreFile(path, entry.written);
    }
    const now = lstatSync(whole, { throwIfNoEntry: false });
    entry.version = now ? versionOf(now) : '';
  }
}
