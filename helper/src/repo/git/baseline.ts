import type { Workspace } from '../../core/process/workspace.ts';
import { readCache } from '../files/disk.ts';
import { writeRunFile } from '../files/write.ts';
import { itemRunFile } from '../store/run-files.ts';
import { scan, type ContentId, type Scan } from './scan.ts';

/** The uncommitted files outside the spec folder at the item's start: path -> content, or null for a deleted one. */
type Baseline = Record<string, ContentId | null>;

export function readBaseline(root: string, id: string): Baseline {
  return readCache<Baseline>(itemRunFile(root, id, 'baseline.json')) ?? {};
}

export function saveBaseline({ root, specDir }: Workspace, id: string): void {
  const { dirty } = scan(root, () => true, specDir);
  const baseline = Object.fromEntries([...dirty].map(([path, { now }]) => [path, now ?? null]));
  writeRunFile(root, itemRunFile(root, id, 'baseline.json'), baseline);
}

/** The person's own work in progress that is still as it was when the item started. */
export function untouchedFiles(baseline: Baseline, { dirty }: Scan): string[] {
  return Object.keys(baseline).filter((path) => dirty.has(path) && baseline[path] === (dirty.get(path)?.now ?? null));
}

/** Counts a file as the person's own work in progress, as it is now. */
export function addToBaseline({ root }: Workspace, id: string, path: string): void {
  const now = scan(root, (each) => each === path).dirty.get(path)?.now;
  if (now) writeRunFile(root, itemRunFile(root, id, 'baseline.json'), { ...readBaseline(root, id), [path]: now });
}
