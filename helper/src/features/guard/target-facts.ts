import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { lockKeysOf } from '../../core/documents/lock-keys.ts';
import type { Target } from './targets.ts';
import { RECORD } from '../../core/process/layout.ts';
import { checkoutsAround, type Checkout } from '../../repo/git/checkout.ts';
import { readDecoded, readText, unlessAbsent, unlessUnreadable } from '../../repo/files/disk.ts';
import { askGit } from '../../repo/git/git.ts';
import { isHostNote } from '../../adapters/claude-code/host-files.ts';
import { mayBeIgnored } from './ignore-hint.ts';

const MOST_LINKS = 40;

/** Where a write to this path would arrive, also through a link to a file that does not exist yet. */
export function realPath(path: string, links = 0): string {
  if (existsSync(path)) return realpathSync.native(path);
  if (dirname(path) === path || links > MOST_LINKS) return path;
  const here = join(realPath(dirname(path), links), basename(path));
  const isLink = unlessAbsent(() => lstatSync(here, { throwIfNoEntry: false }))?.isSymbolicLink();
  return isLink ? realPath(resolve(dirname(here), readlinkSync(here)), links + 1) : here;
}

export function relativeTo(root: string, path: string): string {
  return relative(root, path).split(sep).join('/');
}

/** Whether the last commit has this file. The guard must answer even where git cannot start, so that counts as no. */
export function isInHead(root: string, name: string): boolean {
  return unlessUnreadable(() => askGit(root, 'cat-file', '-e', `HEAD:${name}`)) !== undefined;
}

/** A file in a submodule or a nested repository is ignored if that repository ignores it, or an outer one ignores that. */
function isIgnored(root: string, path: string): boolean {
  let inner = path;
  for (const checkout of checkoutsAround(dirname(path))) {
    const name = `./${relativeTo(checkout.root, inner)}`;
    if (
      mayBeIgnored(checkout, inner) &&
      unlessUnreadable(() => askGit(checkout.root, '--no-literal-pathspecs', 'check-ignore', '--', name))
    )
      return true;
    if (checkout.root === root) break;
    inner = checkout.root;
  }
  return false;
}

function isReceiptLog(path: string): boolean {
  const record = readText(join(dirname(path), '..', RECORD)) ?? '';
  return path.endsWith('.txt') && record.includes(`"evidence":${JSON.stringify(`evidence/${basename(path)}`)}`);
}

export function readTextOrEmpty(path: string): string {
  return existsSync(path) && lstatSync(path).isFile() ? readDecoded(path) : '';
}

/** Git leaves one of these whenever it stops for a conflict. */
const CONFLICT_SIGNS = ['MERGE_MSG', 'MERGE_HEAD', 'AUTO_MERGE', 'rebase-merge', 'rebase-apply'];

/** Asks the innermost repository, since a submodule has merges of its own. */
export function isUnmerged(path: string): boolean {
  const [checkout] = checkoutsAround(dirname(path));
  if (!checkout || !CONFLICT_SIGNS.some((file) => existsSync(join(checkout.gitDir, file)))) return false;
  const name = relativeTo(checkout.root, path);
  const listed = unlessUnreadable(() => askGit(checkout.root, 'ls-files', '--unmerged', '-z', '--', name));
  return listed?.includes(`\t${name}\0`) ?? false;
}

/** The text that a file would hold after a write, or nothing where that cannot be told. */
export type TextAfter = (before: string) => string | undefined;

export function targetIn({ root }: Checkout, path: string, after: TextAfter): Target {
  const name = relativeTo(root, path);
  return {
    path: name,
    isUnmerged: () => isUnmerged(path),
    isIgnored: () => isIgnored(root, path),
    isReceiptLog: () => isReceiptLog(path),
    isHostNote: () => isHostNote(root, name, () => isInHead(root, name)),
    changesLockKeys: () => {
      const before = readTextOrEmpty(path);
      return lockKeysOf(after(before) ?? before) !== lockKeysOf(before);
    },
  };
}
