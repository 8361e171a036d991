import { readCache } from './disk.ts';
import { itemRunFile } from './run-files.ts';
import type { ContentId, Scan } from './scan.ts';
import { writeRunFile } from './write.ts';

/** The uncommitted product files at the item's start: path -> content, or null for a deleted one. */
type Baseline = Record<string, ContentId | null>;

export function saveBaseline(root: string, id: string, { dirty }: Scan): void {
  const baseline = Object.fromEntries([...dirty].map(([path, { now }]) => [path, now ?? null]));
  writeRunFile(root, itemRunFile(root, id, 'baseline.json'), baseline);
}

/** The person's own work in progress: uncommitted when the item started, and untouched since. */
export function priorFiles(root: string, id: string, { dirty }: Scan): string[] {
  const baseline = readCache<Baseline>(itemRunFile(root, id, 'baseline.json')) ?? {};
  return [...dirty].filter(([path, { now }]) => baseline[path] === (now ?? null)).map(([path]) => path);
}
