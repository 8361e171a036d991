import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { decode, encode } from '../../core/documents/markdown/encoding.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import { unlessAbsent } from './disk.ts';
import { LINT_SETTINGS, missingLintSettings } from './lint-settings.ts';
import { move } from './move.ts';

/**
 * Ends the name of a file that is still being written. write-file-atomic ends such names in digits alone, so `sweep`
 * could not tell its leftovers from a person's files.
 */
const STAGED = '.the-loop-tmp';

/**
 * Writes a file atomically, and only if its content differs, so that a step with nothing new leaves no trace. Says
 * whether it wrote.
 */
export function writeFile(path: string, data: string | Uint8Array): boolean {
  const bytes = Buffer.from(data);
  if (unlessAbsent(() => readFileSync(path))?.equals(bytes)) return false;
  mkdirSync(dirname(path), { recursive: true });
  const target = unlessAbsent(() => realpathSync.native(path)) ?? path;
  const staged = `${target}.${process.pid}${STAGED}`;
  try {
    writeFileSync(staged, bytes, { flush: true, mode: statSync(target, { throwIfNoEntry: false })?.mode });
    move(staged, target);
  } finally {
    rmSync(staged, { force: true });
  }
  return true;
}

/** Removes what a killed writer left in a folder, which would otherwise be committed. */
export function sweep(folder: string): void {
  for (const name of unlessAbsent(() => readdirSync(folder)) ?? [])
    if (name.endsWith(STAGED)) rmSync(join(folder, name), { force: true });
}

/**
 * Edits a file that people also edit, and keeps its encoding and line ends. `edit` gets LF text, or nothing for a new
 * file.
 */
export function editTyped(path: string, edit: (text: string | undefined) => string): boolean {
  const saved = unlessAbsent(() => decode(readFileSync(path)));
  const before = saved?.text.replace(/\r\n?/g, '\n');
  const after = edit(before);
  const end = /\r\n?|\n/.exec(saved?.text ?? '')?.[0] ?? '\n';
  return after !== before && writeFile(path, encode(after.replaceAll('\n', end), saved?.encoding ?? 'utf8'));
}

/** Keeps the project's formatter and linters off a folder. Gives the names that it wrote. */
export function exemptFromLinters(folder: string, wanted = LINT_SETTINGS): string[] {
  const present = (unlessAbsent(() => readdirSync(folder)) ?? []).filter((name) => !name.endsWith(STAGED));
  const missing = missingLintSettings(wanted, present);
  return missing.filter(([name, text]) => writeFile(join(folder, name), text)).map(([name]) => name);
}

/**
 * Makes a folder that git ignores through a .gitignore of its own, so that the person's is never touched. Prettier does
 * not read nested ignore files, so it is turned off for the folder too.
 */
export function ensureIgnoredFolder(folder: string): void {
  const ignore = join(folder, '.gitignore');
  if (!existsSync(ignore)) writeFile(ignore, '*\n');
  exemptFromLinters(folder);
}

export function writeRunFile(root: string, path: string, value: unknown): void {
  ensureIgnoredFolder(join(root, RUN_DIR));
  writeFile(path, `${JSON.stringify(value)}\n`);
}
