import { writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { readCache, unlessUnreadable } from '../../repo/files/disk.ts';
import { checkoutsAround, readCommonDir, type Checkout } from '../../repo/git/checkout.ts';
import { askGit } from '../../repo/git/git.ts';
import { notIgnoredFile } from '../../repo/store/run-files.ts';
import { statFiles } from './state-cache.ts';

/** The person's own ignore list may be anywhere and is not watched, so a cached answer also expires. */
const KEPT_MS = 60_000;

/** The files of a checkout that decide whether git ignores a path. */
function ignoreSources(checkout: Checkout, path: string): string[] {
  const common = readCommonDir(checkout);
  const sources = [join(checkout.gitDir, 'index'), join(common, 'config'), join(common, 'info', 'exclude')];
  for (let inner = path; inner.length > checkout.root.length; inner = dirname(inner))
    sources.push(join(dirname(inner), '.gitignore'));
  return sources;
}

/** Starting git costs a quarter of Node's start-up, so its last "no" is cached for an agent that tries a file again. */
function ignores(checkout: Checkout, path: string, cacheFile: string): boolean {
  const stamp = `${path} ${statFiles(ignoreSources(checkout, path))}`;
  const cached = readCache<{ stamp: string; at: number }>(cacheFile);
  if (cached?.stamp === stamp && Math.abs(Date.now() - cached.at) < KEPT_MS) return false;
  const name = `./${relative(checkout.root, path).replaceAll(sep, '/')}`;
  if (unlessUnreadable(() => askGit(checkout.root, '--no-literal-pathspecs', 'check-ignore', '--', name))) return true;
  unlessUnreadable(() => writeFileSync(cacheFile, JSON.stringify({ stamp, at: Date.now() })));
  return false;
}

/** A file in a submodule or a nested repository is ignored if that repository ignores it, or an outer one ignores that. */
export function isIgnored(root: string, path: string): boolean {
  let inner = path;
  for (const checkout of checkoutsAround(dirname(path))) {
    if (ignores(checkout, inner, notIgnoredFile(root))) return true;
    if (checkout.root === root) break;
    inner = checkout.root;
  }
  return false;
}
