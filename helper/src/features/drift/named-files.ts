import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSourceFile } from '../../core/process/change/file-kinds.ts';
import type { Action } from '../../core/process/coordinator.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { blame } from '../../repo/git/blame.ts';
import { readSealedItems, type SealedItem } from '../../repo/store/sealed-items.ts';
import { listPromises, makeIsTestedBy } from '../proof/index.ts';

const MOST_PROMISES = 8;
const MOST_FOLLOWED = 3;
const PATH = /[\p{L}\p{N}_@.\\/-]+/gu;

/** The landed criteria of the source files that some text names, the newest first. */
export function promisesOfNamedFiles(workspace: Workspace, text: string, own: string): Action['promises'] {
  const words = (text.match(PATH) ?? []).map((word) => word.replaceAll('\\', '/').replace(/^\.\/|\.+$/g, ''));
  const named = [...new Set(words)].filter(isSourceFile);
  const all = named.length > 0 ? readSealedItems(workspace).filter(({ id }) => id !== own) : [];
  if (all.length === 0) return undefined;
  const present = named.filter((path) => !path.includes('..') && existsSync(join(workspace.root, path)));
  const former = present
    .slice(0, MOST_FOLLOWED)
    .flatMap((path) => unlessUnreadable(() => blame(workspace.root, path)) ?? []);
  const names = new Set([...named, ...former.map(({ path }) => path)]);
  // `csv.js` stands for `src/csv.js`, unless the root has such a file.
  const isNamed = (path: string): boolean =>
    names.has(path) || named.some((name) => path.endsWith(`/${name}`) && !present.includes(name));
  const isOfFiles = ({ seal }: SealedItem): boolean => Object.keys(seal.files ?? {}).some(isNamed);
  const items = all.filter((item) => isOfFiles(item) || item.seal.criteria?.some(({ id }) => id === 'M1')).toReversed();
  const changers = new Set(items.filter(isOfFiles).map(({ id }) => id));
  const testers = present.map((path) => makeIsTestedBy(workspace.root, path));
  const standing = listPromises(workspace, items, all).filter(
    (each) => !each.superseded && (changers.has(each.workItem) || testers.some((isTested) => isTested(each))),
  );
  if (standing.length === 0) return undefined;
  const criteria = standing
    .slice(0, MOST_PROMISES)
    .map(({ workItem, id, text: says }) => ({ workItem, id, text: says }));
  return { criteria, more: standing.length - criteria.length };
}
