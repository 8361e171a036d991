import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { decode } from '../../core/documents/markdown/encoding.ts';

const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'ENAMETOOLONG']);

export function codeOf(thrown: unknown): string {
  return (thrown as NodeJS.ErrnoException | undefined)?.code ?? '';
}

export function unlessAbsent<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (thrown) {
    if (ABSENT.has(codeOf(thrown))) return undefined;
    throw thrown;
  }
}

export function readText(path: string): string | undefined {
  // Checking first is much cheaper than catching the error for a missing file.
  return unlessAbsent(() => statSync(path, { throwIfNoEntry: false }) && readFileSync(path, 'utf8'));
}

export function isWritable(path: string): boolean {
  return unlessUnreadable(() => accessSync(path, constants.W_OK) ?? true) ?? false;
}

export function readDecoded(path: string): string {
  return decode(readFileSync(path)).text;
}

/** Reads a file that people edit, in whatever encoding they saved it, and gives its text with LF line ends. */
export function readTyped(path: string): string | undefined {
  return unlessAbsent(() => readDecoded(path).replace(/\r\n?/g, '\n'));
}

/** Reads a JSON file under `run/`. These can all be made again, so a damaged one counts as missing. */
export function readCache<Value>(path: string): Value | undefined {
  try {
    const value: unknown = JSON.parse(readText(path) ?? 'null');
    return typeof value === 'object' && value !== null ? (value as Value) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Gives nothing if `read` throws. For work that may fail, such as a cache, and for pause and abandon, which must work
 * even with a broken config.
 */
export function unlessUnreadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
