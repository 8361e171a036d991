import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lockKeysOf } from '../../core/documents/markdown/lock-keys.ts';
import { RECORD } from '../../core/process/layout.ts';
import type { Checkout } from '../../core/process/workspace.ts';
import { readDecoded, readText, unlessUnreadable } from '../../repo/files/disk.ts';
import { relativeTo } from '../../repo/files/paths.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import { askGit } from '../../repo/git/git.ts';
import { makeIsProduct } from '../../repo/git/product-paths.ts';
import { port } from '../../repo/ports.ts';
import type { Target } from './targets.ts';

/** Whether the last commit has this file. The guard must answer even where git cannot start, so that counts as no. */
function isInHead(root: string, name: string): boolean {
  return unlessUnreadable(() => askGit(root, 'cat-file', '-e', `HEAD:${name}`)) !== undefined;
}

/** A file in a submodule or a nested repository is ignored if that repository ignores it, or an outer one ignores that. */
function isIgnored(root: string, path: string): boolean {
  let inner = path;
  for (const checkout of checkoutsAround(dirname(path))) {
    const name = `./${relativeTo(checkout.root, inner)}`;
    if (unlessUnreadable(() => askGit(checkout.root, '--no-literal-pathspecs', 'check-ignore', '--', name)))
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
    isProduct: (specDir) => makeIsProduct({ root, specDir })(name),
    isReceiptLog: () => isReceiptLog(path),
    isHostNote: () => port('host').isNote(root, name, () => isInHead(root, name)),
    changesLockKeys: () => {
      const before = readTextOrEmpty(path);
      return lockKeysOf(after(before) ?? before) !== lockKeysOf(before);
    },
  };
}
