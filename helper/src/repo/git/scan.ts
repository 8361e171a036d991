import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../core/hash.ts';
import { unlessAbsent } from '../files/disk.ts';
import { askGit, besides, fields, git, resolveCommit } from './git.ts';

/** A file's content as git would store it: its mode, a space and its object id. */
export type ContentId = string;

export interface DirtyFile {
  /** Absent when the file is deleted, as `inHead` is when it is new. */
  now?: ContentId;
  inHead?: ContentId;
  untracked: boolean;
}

/** What differs from HEAD. */
export interface Scan {
  head?: string;
  /** The folder that was left out. */
  specDir?: string;
  dirty: Map<string, DirtyFile>;
}

const GITLINK = '160000';
const LINK = '120000';
const NO_FILE = '000000';

export function contentId(mode: string | undefined, id: string | undefined): ContentId | undefined {
  return mode === NO_FILE ? undefined : `${mode} ${id}`;
}

/** The content id of a submodule or nested repository: its commit, plus a hash of any uncommitted changes. */
function nestedId(folder: string): ContentId | undefined {
  if (!existsSync(join(folder, '.git'))) return undefined;
  const { dirty } = scan(folder, () => true);
  const changes = [...dirty].map(([path, { now }]) => `${path} ${now}`).sort();
  return `${GITLINK} ${resolveCommit(folder, 'HEAD')}${changes.length > 0 ? `+${sha256(changes.join('\0'))}` : ''}`;
}

function quoted(path: string): string {
  return `"${path.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}

/** Hashes as `git add` would, line-end rules included, but stores nothing. A known mode spares the look at the disk. */
export function contentIds(
  root: string,
  modes: ReadonlyMap<string, string | undefined>,
): Map<string, ContentId | undefined> {
  const ids = new Map<string, ContentId | undefined>();
  const files: [path: string, mode: string][] = [];
  let keepsModes: boolean | undefined;
  for (const [path, known] of modes) {
    const full = join(root, path);
    const stats = unlessAbsent(() => lstatSync(full));
    if (stats?.isDirectory()) ids.set(path, nestedId(full));
    else if (stats?.isSymbolicLink()) {
      ids.set(path, `${LINK} ${git(root, ['hash-object', '--stdin'], { input: readlinkSync(full) }).trim()}`);
    } else if (stats?.isFile()) {
      const executable =
        !known &&
        (stats.mode & 0o100) !== 0 &&
        (keepsModes ??= askGit(root, 'config', '--bool', 'core.fileMode') !== 'false');
      files.push([path, known ?? (executable ? '100755' : '100644')]);
    }
  }
  if (files.length === 0) return ids;
  const input = files.map(([path]) => `${quoted(path)}\n`).join('');
  const hashes = git(root, ['hash-object', '--stdin-paths'], { input }).split('\n');
  files.forEach(([path, mode], index) => ids.set(path, `${mode} ${hashes[index]}`));
  return ids;
}

const STATUS = [
  'status',
  '--porcelain=v2',
  '-z',
  '--branch',
  '--no-ahead-behind',
  '--untracked-files=all',
  '--no-renames',
  '--ignore-submodules=none',
];

export function scan(root: string, wanted: (path: string) => boolean, specDir?: string): Scan {
  const dirty = new Map<string, DirtyFile>();
  const modes = new Map<string, string | undefined>();
  let head: string | undefined;
  for (const line of fields(git(root, besides(specDir, STATUS)))) {
    const words = line.split(' ');
    if (words[1] === 'branch.oid' && words[0] === '#') head = words[2] === '(initial)' ? undefined : words[2];
    const layout = { '1': { path: 8, head: [3, 6], mode: 5 }, u: { path: 10, head: [4, 8], mode: 6 } }[words[0] ?? ''];
    if (!layout && words[0] !== '?') continue;
    const path = words
      .slice(layout?.path ?? 1)
      .join(' ')
      .replace(/\/$/, '');
    if (!wanted(path)) continue;
    const [headMode, headId] = layout?.head.map((index) => words[index]) ?? [];
    const inHead = layout ? contentId(headMode, headId) : dirty.get(path)?.inHead;
    const mode = layout && words[layout.mode];
    dirty.set(path, { inHead, untracked: !layout && !inHead });
    if (mode !== NO_FILE) modes.set(path, mode);
  }
  for (const [path, now] of contentIds(root, modes)) dirty.set(path, { ...(dirty.get(path) as DirtyFile), now });
  return { head, specDir, dirty };
}
