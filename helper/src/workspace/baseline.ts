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

/** The person's own work in progress: `untouched` since the item started, or `lost`, being now neither on disk nor committed. */
export function priorFiles(
  root: string,
  id: string,
  { dirty }: Scan,
  differs: ReadonlySet<string>,
): { untouched: Set<string>; lost: string[] } {
  const baseline = Object.entries(readCache<Baseline>(itemRunFile(root, id, 'baseline.json')) ?? {});
  const untouched = baseline.filter(([path, was]) => dirty.has(path) && was === (dirty.get(path)?.now ?? null));
  return {
    untouched: new Set(untouched.map(([path]) => path)),
    lost: baseline.map(([path]) => path).filter((path) => !differs.has(path)),
  };
}
