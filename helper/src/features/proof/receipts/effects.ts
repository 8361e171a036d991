import { isLitter } from '../../../repo/git/bystanders.ts';
import { readContents } from '../../../repo/git/diff.ts';
import type { Repository } from '../../../repo/git/repository.ts';
import type { ContentId } from '../../../repo/git/status.ts';

/** The uncommitted product files at one moment. */
export type Uncommitted = Map<string, { content: ContentId | null; isUntracked: boolean }>;

export interface Effects {
  /** Files that were there before the run, and are not as they were. */
  changed: string[];
  /** Path -> content of the files that the run made. */
  outputs: Record<string, string>;
}

export function readUncommitted(root: string, { status, isProduct }: Repository): Uncommitted {
  const { dirty } = status();
  const paths = [...dirty].flatMap(([path, file]) => (isProduct(path) && !isLitter(root, path, file) ? path : []));
  const contents = [...readContents(root, status(), paths)];
  return new Map(
    contents.map(([path, content]) => [path, { content, isUntracked: Boolean(dirty.get(path)?.isUntracked) }]),
  );
}

export function effectsOf(before: Uncommitted, after: Uncommitted, isOutput: (path: string) => boolean): Effects {
  const effects: Effects = { changed: [], outputs: {} };
  for (const path of new Set([...before.keys(), ...after.keys()])) {
    const [was, is] = [before.get(path), after.get(path)];
    if (was && is && was.content === is.content) continue;
    const isMade = is?.isUntracked && (!was || isOutput(path));
    if (isMade && is.content) effects.outputs[path] = is.content;
    else if (!(was?.isUntracked && isOutput(path))) effects.changed.push(path);
  }
  return effects;
}
