import { lstatSync, readdirSync, readFileSync, rmSync, type Dirent } from 'node:fs';
import { parseDocument } from '../../core/documents/document.ts';
import type { Document } from '../../core/documents/facts.ts';
import { LARGEST_DOCUMENT } from '../../core/documents/limits.ts';
import { decode, encode } from '../../core/documents/markdown/encoding.ts';
import { loadYaml } from '../../core/documents/markdown/yaml.cts';
import { meaningOf } from '../../core/documents/sameness.ts';
import { misuse } from '../../core/failure.ts';
import { sha256 } from '../../core/hash.ts';
import { entriesOf, type Entry } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { redactAdded } from '../../core/secrets/lines.ts';
import { plain } from '../../core/text/markdown.ts';
import { readDecoded, readTyped, unlessAbsent } from '../files/disk.ts';
import { addFolderMarks } from '../files/folder-marks.ts';
import { requireTemplate } from '../files/plugin.ts';
import { writeFile } from '../files/write.ts';
import { knownSecrets } from '../secrets/known-secrets.ts';
import { itemFolder, itemPath } from './workspace.ts';

/** Refuses a file far over the size limit. One that is only a little over is still read, and gets a finding. */
function assertFits(path: string, size: number): void {
  if (size > 8 * LARGEST_DOCUMENT)
    throw misuse(`${path} is over 2 MB.`, 'Move data and logs into files of their own, and link them.');
}

/** A link could lead the helper's own writes out of the repository, so only plain files are read. */
export function readItemFile(workspace: Workspace, id: string, name: string): Buffer | undefined {
  const path = itemPath(workspace, id, name);
  const stats = unlessAbsent(() => lstatSync(path, { throwIfNoEntry: false }));
  if (stats && name.endsWith('.md')) assertFits(path, stats.size);
  if (!stats || stats.isFile()) return stats && readFileSync(path);
  const kind = stats.isSymbolicLink() ? 'a symbolic link' : 'no regular file';
  throw misuse(`${itemFolder(workspace, id)}/${name} is ${kind}.`, 'Put the file itself in its place.');
}

export function readDocument(workspace: Workspace, id: string, name: string): Document | undefined {
  const bytes = readItemFile(workspace, id, name);
  return bytes && parseDocument(name, `${itemFolder(workspace, id)}/${name}`, decode(bytes).text);
}

export function deltaNames(workspace: Workspace, id: string): string[] {
  const folder = itemPath(workspace, id, 'specs');
  const isFolder = unlessAbsent(() => lstatSync(folder, { throwIfNoEntry: false }))?.isDirectory();
  const names = isFolder ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return names
    .filter((name) => /^[^.].*\.md$/.test(name))
    .map((name) => `specs/${name.replaceAll('\\', '/')}`)
    .sort();
}

/** Those of these documents that exist, and the deltas. With `later`, none is read until it is needed. */
export function readDocuments(workspace: Workspace, id: string, names: readonly string[], later: boolean): Document[] {
  const [path, folder] = [itemPath(workspace, id), itemFolder(workspace, id)];
  const list = (within: string): [string, Dirent][] =>
    (unlessAbsent(() => readdirSync(`${path}/${within}`, { withFileTypes: true })) ?? []).map((entry) => [
      (within + entry.name).toLowerCase(),
      entry,
    ]);
  const entries = new Map([...list(''), ...list('evidence/')]);
  const own = names.flatMap((name) => {
    const entry = entries.get(name);
    // Leave odd cases to `readDocument`: it refuses a link, and lets the file system say whether letter case matters.
    if (!entry?.isFile() || !name.endsWith(entry.name)) return (entry && readDocument(workspace, id, name)) ?? [];
    const read = (): string => {
      assertFits(`${path}/${name}`, lstatSync(`${path}/${name}`).size);
      return readDecoded(`${path}/${name}`);
    };
    return parseDocument(name, `${folder}/${name}`, later ? read : read());
  });
  const deltas = entries.has('specs') ? deltaNames(workspace, id) : [];
  return [...own, ...deltas.flatMap((name) => readDocument(workspace, id, name) ?? [])];
}

/** Saves the new text in the encoding that the file had. What the edit adds is redacted. */
export function editDocument(
  workspace: Workspace,
  id: string,
  name: string,
  edit: (document: Document) => string,
): void {
  const bytes = readItemFile(workspace, id, name);
  if (!bytes) return;
  const { text, encoding } = decode(bytes);
  const edited = edit(parseDocument(name, `${itemFolder(workspace, id)}/${name}`, text));
  if (edited === text) return;
  writeFile(itemPath(workspace, id, name), encode(redactAdded(text, edited, knownSecrets(workspace)), encoding));
}

export function scaffold(workspace: Workspace, id: string, name: string, title: string, workItem = id): void {
  const text = requireTemplate(name).replace(/\{\{(id|title)\}\}/g, (_, key) =>
    key === 'id' ? loadYaml().stringify(workItem).trim() : plain(title),
  );
  addFolderMarks(itemPath(workspace, id));
  writeFile(itemPath(workspace, id, name), text);
}

/** A digest that stays the same when git rewrites the line ends. */
export function evidenceDigestOf(bytes: Buffer): string {
  return sha256(Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'));
}

/** Whether a document still has only the words of its template, however a formatter has laid them out. */
function isScaffold(workspace: Workspace, id: string, name: string, title: string): boolean {
  const words = (text = ''): string => text.replace(/[^\p{L}\p{N}]/gu, '');
  const blank = requireTemplate(name).replace(/\{\{(id|title)\}\}/g, (_, key) => (key === 'id' ? id : title));
  return words(readTyped(itemPath(workspace, id, name))) === words(blank);
}

/** Removes a template that nobody has written in. */
export function removeScaffold(workspace: Workspace, id: string, name: string, title: string): void {
  if (isScaffold(workspace, id, name, title)) rmSync(itemPath(workspace, id, name));
}

/**
 * Markdown evidence is digested by what it says, so that a formatter does not make it stale. If a receipt holds the
 * digest of its exact bytes, that digest is used, so that the receipt stays valid.
 */
export function digestOfEvidenceFile(record: readonly Entry[], name: string, bytes: Buffer): string {
  const exact = evidenceDigestOf(bytes);
  const isExact = !name.endsWith('.md') || entriesOf(record, 'receipt').some((each) => each.evidenceDigest === exact);
  return isExact ? exact : sha256(Buffer.from(meaningOf(decode(bytes).text)));
}
