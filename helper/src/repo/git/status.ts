import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unlessAbsent } from '../files/disk.ts';
import { fields, git, runGit } from './git.ts';

/** A file's content as git stores it: its mode, a space and its object id. */
export type ContentId = string;

export interface DirtyFile {
  /** Absent when it is new. */
  inHead?: ContentId;
  isUntracked: boolean;
  isStaged: boolean;
  /** How the file on the disk stands to the index. */
  onDisk: 'same' | 'changed' | 'gone';
  /** Of a submodule: it has uncommitted changes of its own. */
  isUnfinished?: boolean;
}

/** What differs from HEAD. A repository inside the checkout that git does not track is one path, which ends in a slash. */
export interface Status {
  head?: string;
  dirty: Map<string, DirtyFile>;
}

/** Otherwise git overlooks a file whose name has only changed its case. */
export const EXACT_CASE = ['-c', 'core.ignoreCase=false'];
const STATUS = ['status', '--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--untracked-files=all'];
/** Which words of a line of each kind hold HEAD's mode, HEAD's id and the path. */
const COLUMNS: Record<string, [mode: number, id: number, path: number]> = { '1': [3, 6, 8], u: [4, 8, 10] };

export function contentId(mode: string | undefined, id: string | undefined): ContentId | undefined {
  return mode === '000000' ? undefined : `${mode} ${id}`;
}

export function objectOf(id: ContentId | undefined): string {
  return id?.slice(7) ?? '';
}

function hasExactName(root: string, path: string): boolean {
  const names = unlessAbsent(() => readdirSync(join(root, dirname(path)))) ?? [];
  return path === '.' || (names.includes(basename(path)) && hasExactName(root, dirname(path)));
}

/** On a disk that ignores case, a renamed file still answers to its old name, and so do git's ignore patterns. */
function allowForCase(root: string, dirty: Status['dirty']): void {
  const fresh = [...dirty].flatMap(([path, { isUntracked }]) => (isUntracked ? path : []));
  if (fresh.length === 0) return;
  const input = fresh.map((path) => `./${path}\0`).join('');
  const ignored = runGit(root, ['--no-literal-pathspecs', 'check-ignore', '--stdin', '-z'], { input }).stdout;
  for (const path of fields(ignored)) dirty.delete(path.slice(2));
  const names = new Set(fresh.map((path) => path.toLowerCase()));
  for (const line of fields(git(root, ['ls-files', '--stage', '-z']))) {
    const path = line.slice(line.indexOf('\t') + 1);
    if (!names.has(path.toLowerCase()) || hasExactName(root, path)) continue;
    const [mode, id] = line.split(' ');
    dirty.set(path, {
      inHead: contentId(mode, id),
      isUntracked: false,
      isStaged: false,
      ...dirty.get(path),
      onDisk: 'gone',
    });
  }
}

export function readStatus(root: string): Status {
  const status: Status = { dirty: new Map() };
  const { dirty } = status;
  for (const line of fields(git(root, [...EXACT_CASE, ...STATUS, '--no-renames', '--ignore-submodules=none']))) {
    const words = line.split(' ');
    const [kind = '', [index, disk] = '', submodule = ''] = words;
    const columns = COLUMNS[kind];
    if (line.startsWith('# branch.oid ') && words[2] !== '(initial)') status.head = words[2];
    // A file whose removal is staged is listed twice.
    if (kind === '?') {
      const before = dirty.get(line.slice(2));
      dirty.set(line.slice(2), { isUntracked: true, isStaged: false, ...before, onDisk: 'changed' });
    }
    if (!columns) continue;
    const path = words.slice(columns[2]).join(' ');
    const isGone = kind === 'u' ? !existsSync(join(root, path)) : disk === 'D';
    dirty.set(path, {
      inHead: contentId(words[columns[0]], words[columns[1]]),
      isUntracked: false,
      isStaged: index !== '.',
      onDisk: isGone ? 'gone' : disk === '.' ? 'same' : 'changed',
      isUnfinished: /^S.(M|.U)/.test(submodule),
    });
  }
  if (existsSync(join(root, '.GIT'))) allowForCase(root, dirty);
  return status;
}

/** The paths that differ from HEAD. */
export function listDirty(root: string): string[] {
  return [...readStatus(root).dirty.keys()];
}

/** What git ignores. A folder that is ignored whole is one entry, which ends in a slash. */
export function listIgnored(root: string): string[] {
  const lines = fields(
    git(root, ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignored=matching']),
  );
  return lines.filter((line) => line.startsWith('!! ')).map((line) => line.slice(3));
}

/**
 * Our other calls never write the index. After a fresh checkout, git would then read most files again at each of them,
 * since it trusts no time stamp that is as new as the index. Where this fails, they are only slower.
 */
export function refreshIndex(root: string): void {
  runGit(root, ['update-index', '-q', '--refresh']);
}
