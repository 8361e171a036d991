import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { groupBy } from '../../core/group-by.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { fields, git, runGit } from '../../repo/git/git.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { withoutRepository } from './environment.ts';
import { isWithin, type Places } from './places.ts';

/** A file's text, or the commit to take the file from. If that commit lacks it, it is removed. */
export type Edit = { path: string; text: string; commit?: never } | { path: string; commit: string; text?: never };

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

/** The checkout's own git writes the files, since only it knows the filters that they need. Its index is left alone. */
function takeFrom({ root, copy }: Places, commit: string, paths: readonly string[]): void {
  const index = join(dirname(copy), `.index-${commit}`);
  const env = { ...withoutRepository(currentEnv()), GIT_INDEX_FILE: index };
  if (!existsSync(index))
    git(root, ['-c', 'core.splitIndex=false', 'read-tree', '--no-sparse-checkout', commit], { env });
  for (const path of paths) {
    ownFolders(copy, path);
    unlessUnreadable(() => rmSync(join(copy, path), { recursive: true, force: true }));
  }
  // It passes over a path that the commit lacks.
  runGit(root, ['checkout-index', '--quiet', '--force', `--prefix=${copy}/`, '-z', '--stdin'], {
    input: paths.join('\0'),
    env,
  });
}

function write(copy: string, path: string, text: string): void {
  const file = join(copy, path);
  ownFolders(copy, path);
  if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(file);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export function applyEdits(places: Places, edits: readonly Edit[]): void {
  for (const [commit, taken] of groupBy(edits, (edit) => edit.commit ?? '')) {
    const paths = taken.map(({ path }) => path);
    if (commit) takeFrom(places, commit, paths);
  }
  for (const { path, text } of edits) if (text !== undefined) write(places.copy, path, text);
}

/** The edits that turn a copy of the checkout into this commit. */
export function editsToReach(root: string, commit: string): Edit[] {
  const differing = fields(
    git(root, ['diff', '--name-only', '--no-renames', '--ignore-submodules', '-z', commit, '--']),
  );
  const untracked = fields(git(root, ['ls-files', '--others', '--exclude-standard', '-z'])).filter(
    (path) => !path.endsWith('/'),
  );
  return [...new Set([...differing, ...untracked])].map((path) => ({ path, commit }));
}

/** The edits that leave out what is uncommitted in these files. */
export function withoutFiles(paths: readonly string[]): Edit[] {
  return paths.map((path) => ({ path, commit: 'HEAD' }));
}
