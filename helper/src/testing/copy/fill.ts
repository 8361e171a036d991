import { once } from 'node:events';
import { constants, existsSync, lstatSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { isSourceFile } from '../../core/process/change/file-kinds.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { fields, git } from '../../repo/git/git.ts';
import { layOut } from './lay-out.ts';
import type { Places } from './places.ts';

/** Without EXCL each new file is truncated first, which makes ext4 write it to the disk at once. */
export const COPY_MODE = constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE;
const FILES_FOR_A_THREAD = 2000;
const MOST_THREADS = 4;

/** A file may be gone by now, or be a container's own. If the tests need it, the control run says so. */
const SCRIPT = `
const { copyFileSync, mkdirSync } = require('node:fs');
const { dirname } = require('node:path');
const { root, copy, files, mode } = require('node:worker_threads').workerData;
let made;
for (const path of files) {
  if (made !== dirname(path)) mkdirSync(copy + '/' + (made = dirname(path)), { recursive: true });
  try {
    copyFileSync(root + '/' + path, copy + '/' + path, mode);
  } catch (thrown) {
    if (!['ENOENT', 'EACCES', 'EEXIST'].includes(thrown.code)) throw thrown;
  }
}`;

/**
 * A hard link would be quicker, but a run could write through it. Threads take half the CPU time of Node's
 * asynchronous calls. Each has a stretch of its own, since a folder lets only one file be made in it at a time.
 */
async function copyFiles(places: Places, files: readonly string[]): Promise<void> {
  const threads = Math.min(Math.ceil(files.length / FILES_FOR_A_THREAD), availableParallelism(), MOST_THREADS);
  const length = Math.ceil(files.length / threads);
  const endings = Array.from({ length: threads }, (_, at) => {
    const workerData = { ...places, files: files.slice(at * length, (at + 1) * length), mode: COPY_MODE };
    return once(new Worker(SCRIPT, { eval: true, workerData, execArgv: [], env: {} }), 'exit');
  });
  for (const ending of await Promise.allSettled(endings)) if (ending.status === 'rejected') throw ending.reason;
}

/** Caches and build folders that are large, or tied to the place where they were made. */
const BUILD_CACHE =
  /(^|\/)(\.(pytest|mypy|ruff)_cache|target|\.(next|turbo|cache|vite|gradle|tox|nox))(\/|$)|^\.the-loop(\/run)?$/;
const LEFT_OUT = /(^|\/)coverage(\/|$)|^\.the-loop\/|^(\.claude\/|\.)worktrees\//;
/** An ignored file or folder that takes more of the disk than this is data, and too much to copy. */
const MOST_BYTES = 100 * 1024 * 1024;
const SMALLEST_BLOCK = 4096;
const INSTALLED = /(node_modules|pyvenv\.cfg)$/;

export function isBuildCache(path: string): boolean {
  return BUILD_CACHE.test(path);
}

/** Code is never data: through a link, its own imports would lead back into the checkout. */
function isLargeData(path: string): boolean {
  let [bytes, seen] = [0, 0];
  for (const each of walk(path)) {
    if (INSTALLED.test(each.path) || (isSourceFile(each.path) && !each.path.endsWith('.sql'))) return false;
    bytes += Math.max(each.size, SMALLEST_BLOCK);
    if (++seen * SMALLEST_BLOCK > MOST_BYTES) break;
  }
  return bytes > MOST_BYTES;
}

/** Each level before the next, so that code is soon found. */
function* walk(top: string): Generator<{ path: string; size: number }> {
  const queue = [top];
  for (const path of queue) {
    const stats = unlessUnreadable(() => lstatSync(path));
    yield { path, size: stats?.size ?? 0 };
    if (stats?.isDirectory())
      for (const name of unlessUnreadable(() => readdirSync(path)) ?? []) queue.push(join(path, name));
  }
}

const STATUS = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignored=matching'];

/** The checkout's paths. `plain` are those that git has just seen to be ordinary files, which spares a look at each. */
function listPaths(root: string): { plain: string[]; others: Set<string>; ignored: string[] } {
  const [plain, others, ignored] = [[] as string[], new Set<string>(), [] as string[]];
  for (const line of fields(git(root, STATUS))) {
    const path = line.slice(3);
    if (!line.startsWith('!!')) others.add(path);
    else if (!LEFT_OUT.test(path) && !isBuildCache(path)) ignored.push(path.replace(/\/$/, ''));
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
 * that goes by time never takes its old output for new. Large data is only linked to, if a sandbox guards it.
 */
export async function fillCopy(places: Places, isSandboxed: boolean): Promise<number> {
  const { plain, others, ignored } = listPaths(places.root);
  borrowFromAbove(places);
  const large = new Set(isSandboxed ? ignored.filter((path) => isLargeData(join(places.root, path))) : []);
  for (const path of large) {
    mkdirSync(dirname(join(places.copy, path)), { recursive: true });
    symlinkSync(join(places.root, path), join(places.copy, path));
  }
  const small = ignored.filter((path) => !large.has(path));
  const first = layOut(places, small, true);
  await copyFiles(places, first);
  const own = [...plain, ...layOut(places, others, false)];
  await copyFiles(places, own);
  return first.length + own.length;
}
