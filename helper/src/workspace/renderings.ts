import { isDeepStrictEqual } from 'node:util';
import { saysTheSame } from '../documents/sameness.ts';
import { editTyped } from './write.ts';

/** A rendering that a formatter has been over is left as it is, until it has something else to say. */
export function writeMarkdown(path: string, text: string): boolean {
  return editTyped(path, (saved) => (saved !== undefined && saysTheSame(saved, text) ? saved : text));
}

function holds(saved: string, text: string): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(saved), JSON.parse(text));
  } catch {
    return false;
  }
}

/** As `writeMarkdown`. New content takes the indentation that the file has. */
export function writeJson(path: string, text: string): boolean {
  return editTyped(path, (saved = '') =>
    holds(saved, text) ? saved : `${JSON.stringify(JSON.parse(text), null, /^[ \t]+/m.exec(saved)?.[0] ?? 2)}\n`,
  );
}
