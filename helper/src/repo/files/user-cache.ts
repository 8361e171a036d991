import { lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { currentEnv } from '../processes/invocation.ts';
import { move } from './move.ts';

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * The folder for cached compiled code, if it is safe to use. That code is run unchecked, so no other user may have
 * access.
 */
export function cacheFolder(): string | undefined {
  const { TMPDIR, TEMP, NODE_DISABLE_COMPILE_CACHE } = currentEnv();
  const uid = process.getuid?.();
  const temporary = uid === undefined ? TEMP : TMPDIR || '/tmp';
  if (!temporary || NODE_DISABLE_COMPILE_CACHE) return undefined;
  const folder = join(temporary, `the-loop-code-${uid ?? 'user'}`);
  if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { mode: 0o700 });
  const stats = lstatSync(folder);
  return stats.isDirectory() && (uid === undefined || (stats.uid === uid && (stats.mode & 0o077) === 0))
    ? folder
    : undefined;
}

export function save(folder: string, file: string, data: string | Uint8Array): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    if (Date.now() - lstatSync(path).mtimeMs > KEPT_MS) rmSync(path);
  }
  writeFileSync(`${file}.${process.pid}`, data, { flush: true });
  move(`${file}.${process.pid}`, file);
}
