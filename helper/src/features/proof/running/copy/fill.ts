import { existsSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fields, git } from '../../../../repo/git/git.ts';
import { copyFiles } from './copy-files.ts';
import { layOut } from './lay-out.ts';
import type { Places } from './places.ts';

/** Caches and build folders that are large, or tied to the place where they were made. */
const LEFT_OUT =
  /(^|\/)(\.(pytest|mypy|ruff)_cache|target|\.(next|turbo|cache|gradle|tox|nox)|coverage)(\/|$)|^\.the-loop\/|^(\.claude\/|\.)worktrees\//;

const STATUS = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignored=matching'];

/** The checkout's paths. `plain` are those that git has just seen to be ordinary files, which spares a look at each. */
function listPaths(root: string): { plain: string[]; others: Set<string>; ignored: string[] } {
  const [plain, others, ignored] = [[] as string[], new Set<string>(), [] as string[]];
  for (const line of fields(git(root, STATUS))) {
    const path = line.slice(3);
    if (!line.startsWith('!!')) others.add(path);
    else if (!LEFT_OUT.test(path)) ignored.push(path);
  }
  for (const line of fields(git(root, ['ls-files', '--stage', '-v', '-z']))) {
    const path = line.slice(line.indexOf('\t') + 1);
    if (line.startsWith('H 100') && !others.has(path)) plain.push(path);
    else others.add(path);
  }
  return { plain, others, ignored };
}

/** Node also looks for packages above a checkout, and a worktree inside another checkout may have no others. */
function borrowFromAbove({ root, copy }: Places): void {
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    const modules = join(dirname(folder), 'node_modules');
    if (existsSync(modules)) return symlinkSync(modules, join(dirname(copy), 'node_modules'), 'junction');
  }
}

/**
 * Gives the copy every file of the checkout, and says how many it copied. Ignored files come first, so that a build
 * that goes by time never takes its old output for new.
 */
export async function fillCopy(places: Places): Promise<number> {
  const { plain, others, ignored } = listPaths(places.root);
  borrowFromAbove(places);
  const first = layOut(places, ignored, true);
  await copyFiles(places, first);
  const own = [...plain, ...layOut(places, others, false)];
  await copyFiles(places, own);
  return first.length + own.length;
}
