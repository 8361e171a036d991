import { constants, copyFile } from 'node:fs';
import { promisify } from 'node:util';
import { codeOf } from '../../../../repo/files/disk.ts';
import { fields, git } from '../../../../repo/git/git.ts';
import { listIgnored } from '../../../../repo/git/scan.ts';
import { layOut } from './lay-out.ts';
import type { Places } from './places.ts';

/** Caches and build folders that are large, or tied to the place where they were made. */
const LEFT_OUT =
  /(^|\/)(\.(pytest|mypy|ruff)_cache|target|\.(next|turbo|cache|gradle|tox|nox)|coverage)(\/|$)|^\.the-loop\/|^(\.claude\/|\.)worktrees\//;

/** Without EXCL each new file is truncated first, which makes ext4 write it to the disk at once. */
export const COPY_MODE = constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE;
const LANES = 16;

/** Each lane takes a stretch of its own, since a folder lets only one file be made in it at a time. */
async function copyFiles({ root, copy }: Places, files: readonly string[]): Promise<void> {
  const copyOne = promisify(copyFile);
  const length = Math.ceil(files.length / LANES);
  const lanes = Array.from({ length: LANES }, async (_, lane) => {
    for (const path of files.slice(lane * length, (lane + 1) * length))
      await copyOne(`${root}/${path}`, `${copy}/${path}`, COPY_MODE).catch((thrown: unknown) => {
        // A file may be gone by now, or be a container's own. If the tests need it, the control run says so.
        if (!['ENOENT', 'EACCES', 'EEXIST'].includes(codeOf(thrown) ?? '')) throw thrown;
      });
  });
  for (const lane of await Promise.allSettled(lanes)) if (lane.status === 'rejected') throw lane.reason;
}

/**
 * Gives the copy every file of the checkout, and says how many it copied. A hard link would be quicker, but a run could
 * write through it. Ignored files come first, so that a build that goes by time never takes its old output for new.
 */
export async function fillCopy(places: Places): Promise<number> {
  const { root } = places;
  const listed = fields(git(root, ['ls-files', '--cached', '--others', '--exclude-standard', '-z']));
  const wanted = listIgnored(root).filter((path) => !LEFT_OUT.test(path));
  const ignored = layOut(places, wanted, true);
  await copyFiles(places, ignored);
  const own = layOut(places, new Set(listed), false);
  await copyFiles(places, own);
  return ignored.length + own.length;
}
