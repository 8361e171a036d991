import { cpSync, existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join, posix } from 'node:path';
import { unlessAbsent } from '../files/disk.ts';
import { mainCheckout } from './branches.ts';
import { askGit, fields, runGit } from './git.ts';

// Git takes a relative `core.hooksPath` from the top of each checkout, and runs no hook where that folder is missing.
// Husky's is ignored, so a new worktree does not have it.

/** The folder of hooks, if each checkout needs its own. */
export function ownHooksFolder(root: string): string | undefined {
  const folder = askGit(root, 'config', '--type=path', 'core.hooksPath');
  return folder && !isAbsolute(folder) ? posix.join(folder, '.').replace(/\/$/, '') : undefined;
}

/** Gives a worktree the ignored hooks of the main checkout. One that it has already stays as it is. */
export function copyIgnoredHooks(worktree: string): void {
  const folder = ownHooksFolder(worktree);
  if (!folder) return;
  const home = mainCheckout(worktree);
  const { stdout } = runGit(home, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', folder]);
  for (const path of fields(stdout))
    if (!existsSync(join(worktree, path))) cpSync(join(home, path), join(worktree, path), { dereference: true });
}

/** The main checkout's hooks that a worktree lacks. Those in Husky's `_` only start the scripts in the folder above. */
export function missingHooks(worktree: string): string[] {
  const folder = ownHooksFolder(worktree);
  if (!folder) return [];
  const home = mainCheckout(worktree);
  const filesIn = (each: string): string[] =>
    (unlessAbsent(() => readdirSync(join(home, each), { withFileTypes: true })) ?? [])
      .filter((entry) => !entry.isDirectory() && !entry.name.includes('.'))
      .map(({ name }) => `${each}/${name}`);
  const folders = posix.basename(folder) === '_' ? [folder, posix.dirname(folder)] : [folder];
  return folders.flatMap(filesIn).filter((path) => !existsSync(join(worktree, path)));
}
