import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pictureKey } from '../../../core/media.ts';
import { picturesFolder, KEPT_PICTURES, freshPreviews } from '../../../core/process/record/previews.ts';
import { latest, startOf } from '../../../core/process/record/record.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { unlessUnreadable, unlessAbsent } from '../../../repo/files/disk.ts';
import { writeFile } from '../../../repo/files/write.ts';
import type { LockedItem } from '../../../repo/store/locate.ts';
import { itemPath } from '../../../repo/store/workspace.ts';

const MOST_BYTES = 1_000_000;

/** A picture of a preview, from this machine or from the item's folder, if it is the one that its name says. */
export function readPicture(workspace: Workspace, id: string, name: string): Buffer | undefined {
  const [, key] = /^[\w-]+-(\w+)\.\w+$/.exec(name) ?? [];
  const paths = key
    ? [join(workspace.root, picturesFolder(id), name), itemPath(workspace, id, `${KEPT_PICTURES}/${name}`)]
    : [];
  return paths
    .map((path) => unlessUnreadable(() => readFileSync(path)))
    .find((bytes) => bytes && pictureKey(bytes) === key);
}

/** Puts the final pictures in the item's folder, as far as they fit: first the results, then how it was, then the flows. */
export function keepPictures({ workspace, id }: LockedItem, item: Item): void {
  if (!latest(item.record, 'previewed')) return;
  const previews = startOf(item.record)?.private
    ? []
    : (freshPreviews(item)?.previews.filter(({ hasSecret }) => !hasSecret) ?? []);
  const changed = previews.filter((each) => each.changed);
  const wanted = [
    ...previews.map(({ after }) => after.image),
    ...changed.map(({ before }) => before.image),
    ...changed.map(({ after }) => after.recording),
  ];
  const folder = itemPath(workspace, id, KEPT_PICTURES);
  const kept = new Set<string>();
  let room = MOST_BYTES;
  for (const name of wanted) {
    const bytes = name && readPicture(workspace, id, name);
    if (!bytes || bytes.length > room) continue;
    room -= bytes.length;
    kept.add(name);
    writeFile(join(folder, name), bytes);
  }
  for (const name of unlessAbsent(() => readdirSync(folder)) ?? [])
    if (!kept.has(name) && /^\d+-(before|after)-/.test(name)) rmSync(join(folder, name));
}
