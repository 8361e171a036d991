import { cpSync, lstatSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { groupBy } from '../../core/group-by.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { fields, git, runGit } from '../../repo/git/git.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { withoutRepository } from './environment.ts';
import { isWithin } from './places.ts';

/** A file's text, or the commit to take the file from. If that commit lacks it, it is removed. */
export type Edit = { path: string; text: string; commit?: never } | { path: string; commit: string; text?: never };

/** More paths than this may not fit on a command line. */
const MOST_ARGUMENTS = 50;

/** Behind a link that leads out of the copy lie the person's own files, so such a folder is copied before a path in it changes. */
export function ownFolders(copy: string, path: string): void {
  let folder = copy;
  for (const name of path.split('/').slice(0, -1)) {
    folder = join(folder, name);
    const real = unlessUnreadable(() => realpathSync.native(folder));
    if (!real) return;
    if (isWithin(copy, real)) continue;
    rmSync(folder, { recursive: true });
    cpSync(real, folder, { recursive: true });
  }
}

function takeFrom(copy: string, commit: string, paths: readonly string[]): void {
  const only = paths.length > MOST_ARGUMENTS ? [] : paths;
  const env = withoutRepository(currentEnv());
  const held = new Set(
    fields(runGit(copy, ['ls-tree', '-r', '-z', '--name-only', commit, '--', ...only], { env }).stdout),
  );
  for (const path of paths) {
    ownFolders(copy, path);
    unlessUnreadable(() => rmSync(join(copy, path), { recursive: true, force: true }));
  }
  const input = paths.filter((path) => held.has(path)).join('\0');
  if (input)
    git(copy, ['restore', `--source=${commit}`, '--pathspec-from-file=-', '--pathspec-file-nul'], { input, env });
}

function write(copy: string, path: string, text: string): void {
  const file = join(copy, path);
  ownFolders(copy, path);
  if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(file);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export function applyEdits(copy: string, edits: readonly Edit[]): void {
  for (const [commit, taken] of groupBy(edits, (edit) => edit.commit ?? '')) {
    const paths = taken.map(({ path }) => path);
    if (commit) takeFrom(copy, commit, paths);
  }
  for (const { path, text } of edits) if (text !== undefined) write(copy, path, text);
}
