import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { misuse } from '../../core/failure.ts';
import { assertId, isId } from '../../core/process/ids.ts';
import { BRANCH_PREFIX, CONTRIBUTIONS_DIR, RECORD } from '../../core/process/layout.ts';
import { haltOf, startOf } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { unlessAbsent } from '../files/disk.ts';
import { writeRunFile } from '../files/write.ts';
import { readBranch } from '../git/checkout.ts';
import { askGit, resolveCommit } from '../git/git.ts';
import { itemWorktrees } from '../git/worktrees.ts';
import { slash } from '../ports.ts';
import { readActiveItem, readActiveItemFile, type ActiveItem } from './active-item-file.ts';
import { readRecordBackup } from './record-file.ts';
import { activeItemFile, activeItemsFolder, itemRunFile } from './run/run-files.ts';
import { findCheckout, itemFolder, itemIds, itemPath, openLeniently } from './workspace.ts';

export function markActive({ root, specDir, child }: Workspace, id: string, branch: string): void {
  const outer = child && { root: child.origin.root, specDir: child.origin.specDir, repository: child.repository };
  writeRunFile(root, activeItemFile(root, branch), { id, specDir, branch, outer } satisfies ActiveItem);
}

/** Whether this is a child item or a contribution, neither of which is an item of this repository. */
export function isChildOrContribution({ outer, specDir }: ActiveItem): boolean {
  return outer !== undefined || specDir === CONTRIBUTIONS_DIR;
}

function listAllActiveItems(root: string): ActiveItem[] {
  const folder = activeItemsFolder(root);
  return (unlessAbsent(() => readdirSync(folder)) ?? []).flatMap(
    (name) => readActiveItemFile(join(folder, name)) ?? [],
  );
}

export function listActiveItems(root: string): ActiveItem[] {
  return listAllActiveItems(root).filter((activeItem) => !isChildOrContribution(activeItem));
}

export function markInactive(root: string, id: string): void {
  for (const activeItem of listAllActiveItems(root))
    if (activeItem.id === id) rmSync(activeItemFile(root, activeItem.branch), { force: true });
}

/**
 * The id of the item that is active on this branch. Where `run/` is gone, as in a fresh clone, the branch's name gives
 * it.
 */
export function readActiveId(workspace: Workspace): string | undefined {
  const branch = readBranch(workspace);
  const named = branch.startsWith(BRANCH_PREFIX) ? branch.slice(BRANCH_PREFIX.length) : '';
  const activeItem = readActiveItem(workspace.root, branch);
  if (!activeItem) return isId(named) && isKnown(workspace, named) ? named : undefined;
  const isChildOrContributionHere = workspace.child !== undefined || workspace.specDir === CONTRIBUTIONS_DIR;
  return isChildOrContribution(activeItem) === isChildOrContributionHere ? activeItem.id : undefined;
}

function isKnown(workspace: Workspace, id: string): boolean {
  return existsSync(itemPath(workspace, id, RECORD)) || existsSync(itemRunFile(workspace.root, id, 'decisions.jsonl'));
}

/** Offers the items that wait on other branches of this checkout, or in its worktrees. */
export function offerOpenItems(root: string, landed?: string): string | undefined {
  const waiting = listActiveItems(root).filter(({ branch }) => resolveCommit(root, `refs/heads/${branch}`));
  const workspace = openLeniently(findCheckout(root));
  const ids = [...new Set([...waiting.map(({ id }) => id), ...itemWorktrees(workspace).keys()])].filter(
    (id) => id !== landed,
  );
  const isFree = (id: string): boolean => !ids.includes(startOf(readRecordBackup(workspace, id))?.after ?? '');
  const first = ids.find(isFree) ?? ids[0];
  return first && `${list(ids, 5)} ${ids.length > 1 ? 'are' : 'is'} still open. To go on: ${slash('work-on')} ${first}`;
}

/** The one item whose record the last commit changed, unless some item waits on another branch or in a worktree. */
export function lastCommittedId(workspace: Workspace): string | undefined {
  const { root, specDir } = workspace;
  if (listActiveItems(root).length > 0 || offerOpenItems(root)) return undefined;
  const paths = askGit(root, 'diff-tree', '-r', '-m', '-z', '--name-only', '--no-commit-id', 'HEAD', '--', specDir);
  const changed = new Set(paths?.split('\0'));
  const ids = itemIds(workspace).filter((id) => changed.has(`${itemFolder(workspace, id)}/${RECORD}`));
  return ids.length === 1 ? ids[0] : undefined;
}

/** The item that a verb is about: the one named, else the active one. */
export function resolveId(workspace: Workspace, named: string | undefined): string {
  const active = readActiveId(workspace);
  const merged = (): string | undefined => {
    // Once its branch was merged by hand, an item's folder is here, and it has not been finished or closed yet.
    const here = listActiveItems(workspace.root).filter((activeItem) =>
      existsSync(itemPath(workspace, activeItem.id, RECORD)),
    );
    const tracked = here.filter(
      (activeItem) =>
        askGit(workspace.root, 'cat-file', '-e', `HEAD:${itemFolder(workspace, activeItem.id)}/${RECORD}`) !==
        undefined,
    );
    return tracked.length === 1 ? tracked[0]?.id : undefined;
  };
  const id = named === undefined ? (active ?? merged()) : assertId(named.normalize('NFC'));
  if (id !== undefined && (id === active || existsSync(itemPath(workspace, id)))) return id;
  if (id !== undefined && haltOf(readRecordBackup(workspace, id))?.type === 'abandoned') return id;
  const asleep = listActiveItems(workspace.root).find((activeItem) => activeItem.id === id);
  if (asleep) throw misuse(`${id} is asleep on the branch ${asleep.branch}.`, `Wake it with: the-loop start ${id}`);
  const open = id === undefined && offerOpenItems(workspace.root);
  if (open) throw misuse(`No item is active on ${readBranch(workspace)}.`, open);
  const ids = itemIds(workspace);
  const known = ids.length > 0 ? `Name one of ${list(ids, 5)}, or start` : 'Start';
  throw misuse(
    id === undefined
      ? `No item is active on ${readBranch(workspace)}.`
      : `There is no item "${id}" in ${workspace.specDir}.`,
    `${known} one with ${slash('work-on')} TITLE (in a shell: the-loop start TITLE).`,
  );
}
