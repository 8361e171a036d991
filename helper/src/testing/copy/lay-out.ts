import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix, relative, resolve } from 'node:path';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { intoCopy, isWithin, type Places } from './places.ts';

/** Installed packages, which are too many to copy and which a test only reads. A copy borrows them through links. */
const BORROWED = [
  /(^|\/)node_modules\/(@[^/]+\/[^/]+|[^.@/][^/]*|\.(pnpm|store|bun|deno))$/,
  /\/site-packages\/[^/]+$/,
  /(^|\/)(Pods|\.pnpm-store|bower_components)$/,
];
const CACHE = /(^|\/)(__pycache__|node_modules\/\.(cache|vite|vitest|vite-temp))$/;
/** The files of a Python environment that hold its own path, or that of a package installed as editable. */
const NAMES_PATHS = /\/(bin|Scripts)\/[^/]+$|\/site-packages\/([^/]+\.(pth|egg-link)|_[^/]*editable[^/]*\.py)$/;
const LARGEST_SCRIPT = 256 * 1024;

function isLink(path: string): boolean {
  return unlessUnreadable(() => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) ?? false;
}

/** A link that leads into the checkout must lead into the copy, and one that leads out of it must still arrive. */
function relink({ root, copy }: Places, path: string): void {
  const [from, to] = [join(root, path), join(copy, path)];
  const text = readlinkSync(from);
  const named = resolve(dirname(from), text);
  const target =
    isWithin(root, named) && existsSync(named) ? named : (unlessUnreadable(() => realpathSync.native(from)) ?? named);
  const inCopy = isWithin(root, target) ? join(copy, relative(root, target)) : target;
  // Windows lets anyone make a junction, and that needs a whole path.
  if (process.platform === 'win32' && unlessUnreadable(() => statSync(from).isDirectory()))
    symlinkSync(inCopy, to, 'junction');
  else symlinkSync(resolve(dirname(to), text) === inCopy ? text : inCopy, to);
}

/** Writes a small text file with the copy's path in place of the checkout's. Gives whether it had that path in it. */
function rewrite(places: Places, path: string): boolean {
  const from = join(places.root, path);
  const { size, mode } = statSync(from);
  const text = size > LARGEST_SCRIPT ? '' : readFileSync(from, 'utf8');
  const moved = text.includes('\0') ? text : intoCopy(places, text);
  if (moved !== text) writeFileSync(join(places.copy, path), moved, { mode });
  return moved !== text;
}

/** pip replaces the record of a package that it installs from a folder, so the copy needs one of its own. */
function isBorrowed(root: string, path: string): boolean {
  return BORROWED.some((pattern) => pattern.test(path)) && !existsSync(join(root, path, 'direct_url.json'));
}

/**
 * Makes the folders and links of these paths in the copy, and gives the files that are still to be copied.
 * Only ignored paths are ever borrowed.
 */
export function layOut(places: Places, paths: Iterable<string>, areIgnored: boolean): string[] {
  const { root, copy } = places;
  const files: string[] = [];
  const made = new Set<string>();
  const makeFolder = (path: string): void => {
    if (!made.has(path)) mkdirSync(join(copy, path), { recursive: true });
    made.add(path);
  };
  // Where a link took a folder's place, git still lists the folder's files.
  const isBehindLink = (path: string): boolean => {
    const folder = posix.dirname(path);
    if (folder === '.' || made.has(folder)) return false;
    return isLink(join(root, folder)) || isBehindLink(folder);
  };
  const visit = (path: string, mayBorrow: boolean): void => {
    const [from, to] = [join(root, path), join(copy, path)];
    const stats = unlessUnreadable(() => lstatSync(from));
    if (!stats || isBehindLink(path)) return;
    makeFolder(posix.dirname(path));
    const name = posix.basename(path);
    if (stats.isFile()) {
      // A `.git` file would lead git back to the person's repository.
      if (name !== '.git' && !(mayBorrow && NAMES_PATHS.test(path) && rewrite(places, path))) files.push(path);
      return;
    }
    // Git lists a path twice when it is ignored and its removal is staged.
    if (isLink(to) || CACHE.test(path) || isWithin(from, copy)) return;
    // Tools write their caches into node_modules, so even a linked one is laid out as a folder.
    const isFolder = stats.isDirectory() || (name === 'node_modules' && existsSync(from));
    if (isFolder && mayBorrow && isBorrowed(root, path)) symlinkSync(from, to, 'junction');
    else if (isFolder) {
      makeFolder(path);
      for (const child of unlessUnreadable(() => readdirSync(from)) ?? []) visit(`${path}/${child}`, true);
    } else if (stats.isSymbolicLink() && !existsSync(to)) relink(places, path);
  };
  for (const path of paths) visit(path.replace(/\/$/, ''), areIgnored);
  return files;
}
