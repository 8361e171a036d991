import { diffArrays } from 'diff';

/** A stretch in which two lists differ, and where it begins in each. */
export interface Run<Each> {
  removed: Each[];
  added: Each[];
  oldAt: number;
  newAt: number;
}

/** Past this, the search for the shortest diff gives up, and all that differs is one stretch. */
const MOST_EDITS = 3000;

export function diffRuns<Each>(old: readonly Each[], now: readonly Each[], keyOf: (each: Each) => string): Run<Each>[] {
  const parts = diffArrays(old.map(keyOf), now.map(keyOf), { maxEditLength: MOST_EDITS });
  if (!parts) return [{ removed: [...old], added: [...now], oldAt: 0, newAt: 0 }];
  const runs: Run<Each>[] = [];
  let [oldAt, newAt] = [0, 0];
  let open: Run<Each> | undefined;
  for (const { added, removed, count } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) runs.push((open = { removed: [], added: [], oldAt, newAt }));
    if (open && removed) open.removed = old.slice(oldAt, oldAt + count);
    if (open && added) open.added = now.slice(newAt, newAt + count);
    [oldAt, newAt] = [oldAt + (added ? 0 : count), newAt + (removed ? 0 : count)];
  }
  return runs;
}
