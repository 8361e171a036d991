import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { decode, encode } from '../documents/encoding.ts';
import { RUN_DIR } from '../process/layout.ts';
import { unlessAbsent } from './disk.ts';

/** Whole or not at all, and only when it differs, so that a step with nothing new leaves no trace. */
export function writeFile(path: string, data: string | Uint8Array): boolean {
  const bytes = Buffer.from(data);
  if (unlessAbsent(() => readFileSync(path))?.equals(bytes)) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, bytes);
  return true;
}

/** `edit` works on LF text, and gets none for a new file. The file keeps its encoding and its line ends. */
export function editTyped(path: string, edit: (text: string | undefined) => string): boolean {
  const saved = unlessAbsent(() => decode(readFileSync(path)));
  const before = saved?.text.replace(/\r\n?/g, '\n');
  const after = edit(before);
  const end = /\r\n?|\n/.exec(saved?.text ?? '')?.[0] ?? '\n';
  return after !== before && writeFile(path, encode(after.replaceAll('\n', end), saved?.encoding ?? 'utf8'));
}

/** The folder ignores itself, so the person's own .gitignore is never touched. */
export function ensureIgnoredFolder(folder: string): void {
  const ignore = join(folder, '.gitignore');
  if (!existsSync(ignore)) writeFile(ignore, '*\n');
}

export function writeRunFile(root: string, path: string, value: unknown): void {
  ensureIgnoredFolder(join(root, RUN_DIR));
  writeFile(path, `${JSON.stringify(value)}\n`);
}
