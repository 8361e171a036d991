// Which parts of a change are logic. An edit of anything else needs no new mutant and no new review.
import { keyOf } from '../../hash.ts';
import { isSensitive } from '../graph/risk.ts';
import { entriesOf, type Entry } from '../record/record.ts';
import type { Change, Snapshot } from '../snapshot.ts';
import { classifyFile, isSourceFile } from './file-kinds.ts';

export function isStyleOrProse(path: string): boolean {
  return /style|prose/.test(classifyFile(path)) && !isSourceFile(path) && !isSensitive(path);
}

/** Stands for the item's content, less its styles and prose. */
export function logicKey({ diff }: Snapshot): string {
  const { base, changes } = diff();
  return keyOf([base, changes.flatMap(({ path, object }) => (isStyleOrProse(path) ? [] : [path, object]))]);
}

/** How the record names one file's change. */
export const shortDigest = ({ digest }: Pick<Change, 'digest'>): string => digest.slice(0, 12);

/** Whether a reviewer has something new to read, where a file's change went from one short digest to another. */
export function isNewLogic(record: readonly Entry[], path: string, before?: string, now?: string): boolean {
  if (isSensitive(path)) return true;
  if (isStyleOrProse(path) || classifyFile(path) === 'test') return false;
  const codeOf = (digest: string | undefined): string =>
    digest
      ? (entriesOf(record, 'challenged').findLast(({ code }) => code?.[digest] !== undefined)?.code?.[digest] ?? digest)
      : '';
  return codeOf(before) !== codeOf(now);
}
