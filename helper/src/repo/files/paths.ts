import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { unlessAbsent } from './disk.ts';

const MOST_LINKS = 40;

/** Where a write to this path would arrive, also through a link to a file that does not exist yet. */
export function realPath(path: string, links = 0): string {
  if (existsSync(path)) return realpathSync.native(path);
  if (dirname(path) === path || links > MOST_LINKS) return path;
  const here = join(realPath(dirname(path), links), basename(path));
  const isLink = unlessAbsent(() => lstatSync(here, { throwIfNoEntry: false }))?.isSymbolicLink();
  return isLink ? realPath(resolve(dirname(here), readlinkSync(here)), links + 1) : here;
}

export function relativeTo(root: string, path: string): string {
  return relative(root, path).split(sep).join('/');
}
