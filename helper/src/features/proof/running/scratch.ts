import {
  constants,
  copyFileSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unlessAbsent, unlessUnreadable } from '../../../repo/files/disk.ts';
import { fields, git, resolveCommit, runGit } from '../../../repo/git/git.ts';
import { listIgnored } from '../../../repo/git/scan.ts';
import { tempFolder } from '../../../repo/processes/invocation.ts';
import { isAlive } from '../../../repo/processes/is-alive.ts';
import { startWatchdog, type Watchdog } from './watchdog.ts';

const PREFIX = 'the-loop-copy-';

/** Installed packages, which a copy borrows through links. Any other ignored file is copied, since a build may write to it. */
const BORROWED = /(^|\/)(\.venv|venv|\.tox|vendor|Pods|\.yarn|\.gradle|\.pnpm-store|bower_components)$/;
/** Caches and build folders that are large, or tied to the place where they were made. */
const LEFT_OUT =
  /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|target|\.next|\.turbo|\.cache|coverage)$|^\.the-loop\/|^\.claude\/worktrees/;

/** A copy of a checkout in the temporary folder, in which anything may be changed and run. */
export interface Scratch {
  root: string;
  /** Gives these files the content that they have in a commit, or removes those that it lacks. */
  takeFrom: (commit: string, paths: readonly string[]) => void;
  /** Gives these files the content that they have in the person's checkout. */
  restore: (paths: readonly string[]) => void;
  write: (path: string, text: string) => void;
  /** Names the command that is running in it, which is ended if this process is killed. */
  watch: Watchdog['watch'];
  remove: () => void;
}

function removeFolder(folder: string): void {
  unlessUnreadable(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** Removes the copies that killed runs left behind. */
function sweepCopies(): void {
  for (const name of readdirSync(tempFolder()).filter((each) => each.startsWith(PREFIX)))
    if (!isAlive(Number.parseInt(name.slice(PREFIX.length)))) removeFolder(join(tempFolder(), name));
}

function copyEntry(from: string, to: string): void {
  const stats = unlessAbsent(() => lstatSync(from));
  if (!stats) return;
  mkdirSync(dirname(to), { recursive: true });
  if (stats.isFile()) copyFileSync(from, to, constants.COPYFILE_FICLONE);
  else if (stats.isDirectory() || stats.isSymbolicLink()) cpSync(from, to, { recursive: true, verbatimSymlinks: true });
}

/**
 * Packages are linked one by one. A link among them is made anew with its own text, so that a workspace package,
 * which npm links by a relative path, leads into the copy and not back to the original.
 */
function borrowModules(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (/^\.(cache|vite|vitest|vite-temp)$/.test(entry.name)) continue;
    if (!entry.isDirectory()) copyEntry(source, target);
    else if (/^@|^\.bin$/.test(entry.name)) borrowModules(source, target);
    else symlinkSync(source, target, 'junction');
  }
}

function borrowIgnored(root: string, copy: string): void {
  for (const path of listIgnored(root).map((each) => each.replace(/\/$/, ''))) {
    const [from, to] = [join(root, path), join(copy, path)];
    if (LEFT_OUT.test(path)) continue;
    mkdirSync(dirname(to), { recursive: true });
    if (basename(path) === 'node_modules') borrowModules(from, to);
    else if (BORROWED.test(path)) symlinkSync(from, to, 'junction');
    else copyEntry(from, to);
  }
}

/** The copy is a repository of its own on the same commit, so that a command which asks git gets the same answers. */
export function makeScratch(root: string): Scratch {
  sweepCopies();
  const folder = realpathSync.native(mkdtempSync(join(tempFolder(), `${PREFIX}${process.pid}-`)));
  const copy = join(folder, basename(root));
  const watchdog = startWatchdog(folder);
  const remove = (): void => {
    removeFolder(folder);
    watchdog.dismiss();
  };
  const restore = (paths: readonly string[]): void => {
    for (const path of paths) {
      rmSync(join(copy, path), { recursive: true, force: true });
      copyEntry(join(root, path), join(copy, path));
    }
  };
  try {
    git(folder, ['clone', '--quiet', '--shared', '--no-checkout', '--template=', root, copy]);
    if (resolveCommit(copy, 'HEAD')) git(copy, ['read-tree', 'HEAD']);
    const files = fields(git(root, ['ls-files', '--cached', '--others', '--exclude-standard', '-z']));
    for (const path of new Set(files)) copyEntry(join(root, path), join(copy, path));
    borrowIgnored(root, copy);
  } catch (thrown) {
    remove();
    throw thrown;
  }
  return {
    root: copy,
    restore,
    takeFrom(commit, paths) {
      const held = new Set(fields(runGit(copy, ['ls-tree', '-r', '-z', '--name-only', commit]).stdout));
      for (const path of paths) rmSync(join(copy, path), { recursive: true, force: true });
      const input = paths.filter((path) => held.has(path)).join('\0');
      if (input)
        git(copy, ['restore', `--source=${commit}`, '--pathspec-from-file=-', '--pathspec-file-nul'], { input });
    },
    write(path, text) {
      // Through a link, the write would reach the person's own file.
      if (lstatSync(join(copy, path), { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(join(copy, path));
      mkdirSync(dirname(join(copy, path)), { recursive: true });
      writeFileSync(join(copy, path), text);
    },
    watch: watchdog.watch,
    remove,
  };
}
