import { once } from 'node:events';
import { constants } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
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
export async function copyFiles(places: Places, files: readonly string[]): Promise<void> {
  const threads = Math.min(Math.ceil(files.length / FILES_FOR_A_THREAD), availableParallelism(), MOST_THREADS);
  const length = Math.ceil(files.length / threads);
  const endings = Array.from({ length: threads }, (_, at) => {
    const workerData = { ...places, files: files.slice(at * length, (at + 1) * length), mode: COPY_MODE };
    return once(new Worker(SCRIPT, { eval: true, workerData, execArgv: [], env: {} }), 'exit');
  });
  for (const ending of await Promise.allSettled(endings)) if (ending.status === 'rejected') throw ending.reason;
}
