import type { Scan } from '../../../repo/git/scan.ts';

export interface Effects {
  /** Files that were there before the run, and are not as they were. */
  changed: string[];
  /** Path -> content of the files that the run made. */
  outputs: Record<string, string>;
}

export function effectsOf(before: Scan, after: Scan, isOutput: (path: string) => boolean): Effects {
  const effects: Effects = { changed: [], outputs: {} };
  for (const path of new Set([...before.dirty.keys(), ...after.dirty.keys()])) {
    const [was, is] = [before.dirty.get(path), after.dirty.get(path)];
    if (was && is && was.now === is.now) continue;
    const isMade = is?.untracked && (!was || isOutput(path));
    if (isMade && is.now) effects.outputs[path] = is.now;
    else if (!(was?.untracked && isOutput(path))) effects.changed.push(path);
  }
  return effects;
}
