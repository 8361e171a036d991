import { nameKey } from '../../core/documents/capabilities/capability.ts';
import { isDelta, readDelta } from '../../core/documents/capabilities/delta.ts';
import { parseDocument } from '../../core/documents/document.ts';
import type { Document } from '../../core/documents/facts.ts';
import { LARGEST_DOCUMENT } from '../../core/documents/limits.ts';
import { decode } from '../../core/documents/markdown/encoding.ts';
import type { Overlap } from '../../core/process/status.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { readBlobs } from '../../repo/git/diff.ts';
import { listOtherBranches } from '../../repo/git/item-branches.ts';
import type { BranchItem } from '../../repo/store/branch-items.ts';
import { deltaNames, readDocument } from '../../repo/store/item-files.ts';

function deltasOnDisk(workspace: Workspace, id: string): Document[] {
  const read = (name: string): Document[] => [unlessUnreadable(() => readDocument(workspace, id, name)) ?? []].flat();
  return deltaNames(workspace, id).flatMap(read);
}

function deltasOnBranches({ root }: Workspace, items: readonly BranchItem[]): [string, Document[]][] {
  const blobs = readBlobs(
    root,
    items.flatMap(({ deltas }) => [...deltas.values()]),
    LARGEST_DOCUMENT,
  );
  return items.map(({ id, deltas }) => [
    id,
    [...deltas].map(([name, object]) => parseDocument(name, name, decode(blobs.get(object) ?? Buffer.alloc(0)).text)),
  ]);
}

/** The unfinished items: those of this checkout, of its worktrees, and of other branches. */
interface Unfinished {
  open: readonly string[];
  apart: readonly (readonly [id: string, worktree: string])[];
  elsewhere: readonly BranchItem[];
}

/** Item -> the requirements that another unfinished item changes too. */
export function findOverlaps(workspace: Workspace, { open, apart, elsewhere }: Unfinished): Map<string, Overlap[]> {
  const items = [
    ...open.map((id) => [id, deltasOnDisk(workspace, id)] as const),
    ...apart.map(([id, root]) => [id, deltasOnDisk({ ...workspace, root }, id)] as const),
    ...deltasOnBranches(workspace, elsewhere),
  ];
  const claims = new Map<string, Overlap[]>();
  for (const [workItem, documents] of items)
    for (const { capability, statements } of documents.filter(isDelta).map(readDelta))
      for (const { name } of statements) {
        const key = `${capability}/${nameKey(name)}`;
        claims.set(key, [...(claims.get(key) ?? []), { workItem, capability, requirement: name }]);
      }
  const overlaps = new Map<string, Overlap[]>();
  for (const rivals of claims.values())
    for (const { workItem } of rivals)
      overlaps.set(workItem, [
        ...(overlaps.get(workItem) ?? []),
        ...rivals.filter((each) => each.workItem !== workItem),
      ]);
  return overlaps;
}

/** The different texts that other branches have for a capability doc. */
export function textsOnOtherBranches(root: string, file: string): string[] {
  const names = listOtherBranches(root).map(({ tree }) => `${tree}:${file}`);
  const blobs = new Set(readBlobs(root, names, LARGEST_DOCUMENT).values());
  return [...blobs].map((bytes) => decode(bytes).text.replace(/\r\n?/g, '\n'));
}
