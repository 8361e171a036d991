import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, resolve } from 'node:path';
import { BRANCH_PREFIX, RUN_DIR, WORKTREES_SUFFIX } from '../../core/process/layout.ts';
import type { Checkout } from '../../core/process/workspace.ts';
import { readText, unlessAbsent, unlessUnreadable } from '../files/disk.ts';
import { ensureIgnoredFolder, writeFile } from '../files/write.ts';
import { itemRunFile } from '../store/run/run-files.ts';
import { checkoutInWorktreePath, listWorktrees, mainCheckout } from './branches.ts';
import { readCommonDir } from './checkout.ts';
import { askGit, fields, git, runGit } from './git.ts';

// A worktree is made beside the checkout, since no place inside it will do. Jest enters every folder but `.git` and
// `node_modules`, and from within those it finds no test, and Vite serves no file.

/** Whether the helper made this checkout for an item, and so may remove it. */
export function isItemWorktree(root: string): boolean {
  return checkoutInWorktreePath(root) !== undefined;
}

/** Item -> its worktree, as git lists them, without the checkout that asks. */
export function itemWorktrees(checkout: Checkout): Map<string, string> {
  // Most repositories have none, and every verb asks.
  if (!existsSync(join(readCommonDir(checkout), 'worktrees'))) return new Map();
  const [, ...linked] = listWorktrees(checkout.root);
  return new Map(
    linked.flatMap(({ path, branch }) => {
      const named = branch?.startsWith(BRANCH_PREFIX) ? branch.slice(BRANCH_PREFIX.length) : undefined;
      const id = isItemWorktree(path) ? basename(path) : named;
      return id && path !== checkout.root && existsSync(join(path, '.git')) ? [[id, path]] : [];
    }),
  );
}

/** Node and npm look for packages in each folder above, so a worktree with none of its own finds those of `home`. */
function lendPackages(home: string, folder: string): void {
  if (!['package.json', 'node_modules'].some((name) => existsSync(join(home, name)))) return;
  // An earlier worktree may have made the link. Without one, the config's `setup` still installs them.
  unlessUnreadable(() => symlinkSync(join(home, 'node_modules'), join(folder, 'node_modules'), 'junction'));
}

/** `from` is where a new branch starts; with none, the item's branch exists already. */
export function addWorktree(root: string, id: string, from: string | undefined, branch = BRANCH_PREFIX + id): string {
  const home = mainCheckout(root);
  const path = resolve(home + WORKTREES_SUFFIX, id);
  const beside = dirname(dirname(path));
  // The checkout may itself lie in another repository, as a submodule does.
  writeFile(join(beside, '.gitignore'), '*\n');
  lendPackages(home, beside);
  git(home, ['worktree', 'add', '--quiet', ...(from ? ['-b', branch, path, from] : [path, branch])]);
  // Copy the mirror of the record, so that decisions that were never committed come along.
  const mirror = from ? undefined : readText(itemRunFile(root, id, 'decisions.jsonl'));
  if (mirror) ensureIgnoredFolder(join(path, RUN_DIR));
  if (mirror) writeFile(itemRunFile(path, id, 'decisions.jsonl'), mirror);
  return path;
}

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
