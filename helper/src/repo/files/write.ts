import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { decode, encode } from '../../core/documents/encoding.ts';
import { RUN_DIR, WORKTREES_DIR } from '../../core/process/layout.ts';
import { unlessAbsent } from './disk.ts';
import { missingShields, SHIELDS } from './shields.ts';

/** The libraries for this name their files with digits alone, which cannot be told from a person's. */
const STAGED = '.the-loop-tmp';

/** Whole or not at all, and only when it differs, so that a step with nothing new leaves no trace. */
export function writeFile(path: string, data: string | Uint8Array): boolean {
  const bytes = Buffer.from(data);
  if (unlessAbsent(() => readFileSync(path))?.equals(bytes)) return false;
  mkdirSync(dirname(path), { recursive: true });
  const target = unlessAbsent(() => realpathSync.native(path)) ?? path;
  const staged = `${target}.${process.pid}${STAGED}`;
  try {
    writeFileSync(staged, bytes, { flush: true, mode: statSync(target, { throwIfNoEntry: false })?.mode });
    renameSync(staged, target);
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

/** `edit` works on LF text, and gets none for a new file. The file keeps its encoding and its line ends. */
export function editTyped(path: string, edit: (text: string | undefined) => string): boolean {
  const saved = unlessAbsent(() => decode(readFileSync(path)));
  const before = saved?.text.replace(/\r\n?/g, '\n');
  const after = edit(before);
  const end = /\r\n?|\n/.exec(saved?.text ?? '')?.[0] ?? '\n';
  return after !== before && writeFile(path, encode(after.replaceAll('\n', end), saved?.encoding ?? 'utf8'));
}

/** Keeps the project's formatter and linters off a folder. Gives the names that it wrote. */
export function shield(folder: string, shields = SHIELDS): string[] {
  const present = (unlessAbsent(() => readdirSync(folder)) ?? []).filter((name) => !name.endsWith(STAGED));
  const missing = missingShields(shields, present);
  return missing.filter(([name, text]) => writeFile(join(folder, name), text)).map(([name]) => name);
}

/** The folder ignores itself, so the person's own .gitignore is never touched. Prettier reads only that one. */
export function ensureIgnoredFolder(folder: string): void {
  const ignore = join(folder, '.gitignore');
  if (!existsSync(ignore)) writeFile(ignore, '*\n');
  // A worktree holds the project's code, which its own checks must still see.
  if (!folder.endsWith(normalize(WORKTREES_DIR))) shield(folder);
}

export function writeRunFile(root: string, path: string, value: unknown): void {
  ensureIgnoredFolder(join(root, RUN_DIR));
  writeFile(path, `${JSON.stringify(value)}\n`);
}
