import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileOf } from '../../core/process/capabilities.ts';
import { isId } from '../../core/process/ids.ts';
import { readTyped, unlessAbsent } from '../../repo/files/disk.ts';

/**
 * File -> text of the capability docs that an OpenSpec change's deltas are written against, from the `specs/` beside
 * its `changes/`. A doc that the project has already is left alone, and links are not followed.
 */
export function readLivingSpecs(root: string, change: string, deltas: Record<string, string>): Map<string, string> {
  const parent = dirname(realpathSync.native(change));
  const changes = basename(parent) === 'archive' ? dirname(parent) : parent;
  const docs = new Map<string, string>();
  if (basename(changes) !== 'changes') return docs;
  for (const [delta, file] of Object.entries(deltas)) {
    const capability = basename(delta, '.md');
    const stem = join(dirname(changes), file.replace(/(\/spec)?\.md$/, ''));
    const living = [join(stem, 'spec.md'), `${stem}.md`].find(
      (path) => unlessAbsent(() => realpathSync.native(path)) === path,
    );
    const isFree = isId(capability) && !unlessAbsent(() => lstatSync(join(root, fileOf(capability))));
    const text = living && isFree && readTyped(living);
    if (text) docs.set(fileOf(capability), text);
  }
  return docs;
}
