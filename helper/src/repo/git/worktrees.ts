import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BRANCH_PREFIX, RUN_DIR, WORKTREES_DIR } from '../../core/process/layout.ts';
import { readText, unlessAbsent } from '../files/disk.ts';
import { ensureIgnoredFolder, writeFile } from '../files/write.ts';
import { itemRunFile } from '../store/run-files.ts';
import { mainCheckout } from './branches.ts';
import { git } from './git.ts';

// Worktrees lie inside the project, so that the host's permissions for the project cover them too.

export function worktreePath(root: string, id: string): string {
  return join(root, WORKTREES_DIR, id);
}

/** The items that have a worktree of their own under this checkout. */
export function worktreeIds(root: string): string[] {
  const names = unlessAbsent(() => readdirSync(join(root, WORKTREES_DIR))) ?? [];
  return names.filter((id) => existsSync(join(worktreePath(root, id), '.git')));
}

/** `from` is where a new branch starts; with none, the item's branch exists already. */
export function addWorktree(root: string, id: string, from: string | undefined, branch = BRANCH_PREFIX + id): string {
  const home = mainCheckout(root);
  const path = worktreePath(home, id);
  ensureIgnoredFolder(join(home, WORKTREES_DIR));
  git(home, ['worktree', 'add', '--quiet', ...(from ? ['-b', branch, path, from] : [path, branch])]);
  // Copy the mirror of the record, so that decisions that were never committed come along.
  const mirror = from ? undefined : readText(itemRunFile(root, id, 'decisions.jsonl'));
  if (mirror) ensureIgnoredFolder(join(path, RUN_DIR));
  if (mirror) writeFile(itemRunFile(path, id, 'decisions.jsonl'), mirror);
  return path;
}
