import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { saysUnwritten } from '../../../../core/documents/finding.ts';
import { pinOf } from '../../../../core/documents/handoff/handoff.ts';
import { decode } from '../../../../core/documents/markdown/encoding.ts';
import { misuse, refusal } from '../../../../core/failure.ts';
import { documentFindings } from '../../../../core/process/graph/judge.ts';
import { declaredRisk } from '../../../../core/process/graph/risk.ts';
import { producerOf } from '../../../../core/process/handoff.ts';
import { readItem } from '../../../../core/process/item.ts';
import type { HandoffImported } from '../../../../core/process/record/record.ts';
import type { Workspace } from '../../../../core/process/workspace.ts';
import { unlessAbsent } from '../../../../repo/files/disk.ts';
import { writeFile } from '../../../../repo/files/write.ts';
import { readItemFile } from '../../../../repo/store/item-files.ts';
import type { LockedItem } from '../../../../repo/store/locate.ts';
import { itemPath } from '../../../../repo/store/workspace.ts';
import type { Delivery } from './check.ts';

const LARGEST = 32 * 1024 * 1024;

/** A file that a person saved: a bundle, a record or a page. */
export function readSaved(cwd: string, file: string): string {
  const path = resolve(cwd, file);
  const stats = unlessAbsent(() => statSync(path));
  if (!stats?.isFile()) throw misuse(`${file} is no file.`, 'Give the path of the saved file.');
  if (stats.size > LARGEST) throw misuse(`${file} is over 32 MB, so it is no handoff.`, 'Check the path.');
  // A download that was cut inside a character is still UTF-8.
  const bytes = readFileSync(path);
  return decode(bytes.subarray(0, bytes.findLastIndex((byte) => byte < 0x80) + 1)).text;
}

/** Refuses a symbolic link, which could lead the import out of the repository, and a differing file in the way. */
export function assertSafeToWrite(workspace: Workspace, id: string, { handoff, files }: Delivery): void {
  const folder = `${workspace.specDir}/${id}`;
  const ancestors = folder.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
  const link = [...ancestors, ...handoff.artifacts.map(({ name }) => `${folder}/${name}`)].find((path) =>
    unlessAbsent(() => lstatSync(join(workspace.root, path)))?.isSymbolicLink(),
  );
  if (link)
    throw refusal(`${link} is a symbolic link, so nothing was imported.`, 'Remove the link, and run this again.');
  const differing = files.find(({ name, text }) => {
    const bytes = readItemFile(workspace, id, name);
    return bytes && pinOf(bytes.toString()) !== pinOf(text);
  });
  if (differing) {
    throw refusal(
      `${folder}/${differing.name} exists and differs from the handoff's, so nothing was imported.`,
      'Move it away, or import under another name with --id ID.',
    );
  }
}

export function writeCarried(workspace: Workspace, id: string, delivery: Delivery): void {
  assertSafeToWrite(workspace, id, delivery);
  for (const { name, text } of delivery.files)
    if (!readItemFile(workspace, id, name)) writeFile(itemPath(workspace, id, name), text);
}

/** Writes the files that an earlier import of this handoff missed, unless someone has written them since. Gives whether it did. */
export function writeMissed(
  { workspace, id, load }: LockedItem,
  { faults }: HandoffImported,
  delivery: Delivery,
): boolean {
  const item = readItem(load(), declaredRisk(load()));
  const isUnwritten = (name: string): boolean =>
    documentFindings(item, producerOf(item.graph, name)).some(saysUnwritten);
  const missed = delivery.files.filter(
    ({ name }) => faults.some((fault) => fault.name === name && fault.kind === 'missing') && isUnwritten(name),
  );
  assertSafeToWrite(workspace, id, { ...delivery, files: [] });
  for (const { name, text } of missed) writeFile(itemPath(workspace, id, name), text);
  return missed.length > 0;
}
