import type { Start } from './calls.ts';
import type { Heard } from './console/reader.ts';
import { flatten, type Point } from './results.ts';

/** A line of the file that the preload writes for one start of a runner. A run that is killed keeps what it wrote. */
export type Entry = { runner: string; start?: Start } | Point;

function entryOf(line: string): Entry[] {
  if (!line.endsWith('}')) return [];
  try {
    const entry: unknown = JSON.parse(line);
    return typeof entry === 'object' && entry !== null ? [entry as Entry] : [];
  } catch {
    return [];
  }
}

export function readJournal(text: string): (Heard & { start?: Start }) | undefined {
  const [first, ...rest] = text.split('\n').flatMap(entryOf);
  if (!first || !('runner' in first)) return undefined;
  const points = rest.filter((entry): entry is Point => 'name' in entry && typeof entry.name === 'string');
  return { ...first, tests: flatten(points) };
}
