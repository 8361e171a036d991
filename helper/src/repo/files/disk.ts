import { readFileSync, statSync } from 'node:fs';
import { decode } from '../../core/documents/encoding.ts';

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
  // Asking is much cheaper than the error of a file that is not there.
  return unlessAbsent(() => statSync(path, { throwIfNoEntry: false }) && readFileSync(path, 'utf8'));
}

export function readDecoded(path: string): string {
  return decode(readFileSync(path)).text;
}

/** A file that people type, in whatever encoding they saved it, with LF line ends. */
export function readTyped(path: string): string | undefined {
  return unlessAbsent(() => readDecoded(path).replace(/\r\n?/g, '\n'));
}

/** For the files under `run/`, which can all be made again: a damaged one is as good as none. */
export function readCache<Value>(path: string): Value | undefined {
  try {
    const value: unknown = JSON.parse(readText(path) ?? 'null');
    return typeof value === 'object' && value !== null ? (value as Value) : undefined;
  } catch {
    return undefined;
  }
}

/** For the ways out, which must work when nothing else does. */
export function unlessUnreadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
