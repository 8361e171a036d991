import {
  copyFileSync,
  cpSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { fields, git, resolveCommit, runGit } from '../../../repo/git/git.ts';
import { currentEnv } from '../../../repo/processes/invocation.ts';
import { makeTempFolder, removeFolder } from '../../../repo/processes/temp-folders.ts';
import { COPY_MODE } from './copy/copy-files.ts';
import { environmentIn, withoutRepository } from './copy/environment.ts';
import { fillCopy } from './copy/fill.ts';
import { layOut } from './copy/lay-out.ts';
import { intoCopy, isWithin, type Places } from './copy/places.ts';
import { runCommand, type Ran, type RunOptions } from './run-command.ts';
import { removeInBackground, tidyIfKilled } from './watchdog.ts';

/** Removing more files than this takes long enough to be felt. */
const MANY_FILES = 5000;
/** More paths than this may not fit on a command line. */
const MOST_ARGUMENTS = 50;

/** A copy of a checkout in the temporary folder, in which anything may be changed and run. */
export interface Scratch {
  root: string;
  /** Gives these files the content that they have in a commit, or removes those that it lacks. */
  takeFrom: (commit: string, paths: readonly string[]) => void;
  /** Gives these files the content that they have in the person's checkout. */
  restore: (paths: readonly string[]) => void;
  write: (path: string, text: string) => void;
  /** Runs a command that was meant for the checkout, and ends whatever it leaves running. */
  run: (command: string, options: RunOptions, cwd?: string) => Promise<Ran>;
  remove: () => void;
}

/** Under its new name, the next run's sweep does not wait for the folder either. */
function handOver(folder: string, pid: number | undefined): string {
  const renamed = join(dirname(folder), basename(folder).replace(/\d+/, String(pid ?? process.pid)));
  try {
    renameSync(folder, renamed);
    return renamed;
  } catch {
    return folder;
  }
}

/** Behind a link that leads out of the copy lie the person's own files, so such a folder is copied before a path in it changes. */
function ownFolders(copy: string, path: string): void {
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

function clear(copy: string, path: string): void {
  ownFolders(copy, path);
  unlessUnreadable(() => rmSync(join(copy, path), { recursive: true, force: true }));
}

function restore(places: Places, paths: readonly string[]): void {
  const { root, copy } = places;
  for (const path of paths) {
    clear(copy, path);
    for (const file of layOut(places, [path], false)) {
      copyFileSync(join(root, file), join(copy, file), COPY_MODE);
      // On macOS and Windows a copy keeps its old time, and a build would go on using the mutant.
      utimesSync(join(copy, file), new Date(), new Date());
    }
  }
}

function takeFrom(copy: string, commit: string, paths: readonly string[]): void {
  const only = paths.length > MOST_ARGUMENTS ? [] : paths;
  const env = withoutRepository(currentEnv());
  const held = new Set(
    fields(runGit(copy, ['ls-tree', '-r', '-z', '--name-only', commit, '--', ...only], { env }).stdout),
  );
  for (const path of paths) clear(copy, path);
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

/** The copy is a repository of its own on the same commit, so that a command which asks git gets the same answers. */
export async function makeScratch(checkout: string): Promise<Scratch> {
  const root = realpathSync.native(checkout);
  const folder = realpathSync.native(makeTempFolder('copy'));
  const copy = join(folder, basename(root));
  const places = { root, copy };
  const callOff = tidyIfKilled({ folder });
  let size = 0;
  const remove = (): void => {
    if (size > MANY_FILES) removeInBackground((pid) => handOver(folder, pid));
    else removeFolder(folder);
    callOff();
  };
  try {
    const env = withoutRepository(currentEnv());
    git(folder, ['clone', '--quiet', '--shared', '--no-checkout', '--template=', root, copy], { env });
    if (resolveCommit(root, 'HEAD')) git(copy, ['read-tree', 'HEAD'], { env });
    size = await fillCopy(places);
  } catch (thrown) {
    remove();
    throw thrown;
  }
  return {
    root: copy,
    takeFrom: (commit, paths) => takeFrom(copy, commit, paths),
    restore: (paths) => restore(places, paths),
    write: (path, text) => write(copy, path, text),
    async run(command, options, cwd = copy) {
      const env = { ...environmentIn(places, options.env), PWD: cwd };
      const ran = await runCommand(cwd, intoCopy(places, command), { ...options, env, root: copy, inCopy: true });
      await ran.release();
      return ran;
    },
    remove,
  };
}
