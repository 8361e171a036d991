import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { misuse } from '../../core/failure.ts';
import { assertId, isId } from '../../core/process/ids.ts';
import { BRANCH_PREFIX, CONTRIBUTIONS_DIR, RECORD } from '../../core/process/layout.ts';
import { haltOf } from '../../core/process/record.ts';
import { list } from '../../core/text/words.ts';
import { readBinding, readBindingFile, type Binding } from './active-item-file.ts';
import { branchOf } from '../git/checkout.ts';
import { unlessAbsent } from '../files/disk.ts';
import { askGit, commitOf } from '../git/git.ts';
import { mirrorOf } from './record-file.ts';
import { bindingFile, bindingsFolder, itemRunFile } from './run-files.ts';
import { folderOf, itemIds, itemPath, type Workspace } from './workspace.ts';
import { writeRunFile } from '../files/write.ts';

export function bind({ root, specDir, inner }: Workspace, id: string, branch: string): void {
  const outer = inner && { root: inner.origin.root, specDir: inner.origin.specDir, repository: inner.repository };
  writeRunFile(root, bindingFile(root, branch), { id, specDir, branch, outer } satisfies Binding);
}

/** An inner loop or a contribution, which is no item of this repository. */
export function isVisit({ outer, specDir }: Binding): boolean {
  return outer !== undefined || specDir === CONTRIBUTIONS_DIR;
}

function allBindings(root: string): Binding[] {
  const folder = bindingsFolder(root);
  return (unlessAbsent(() => readdirSync(folder)) ?? []).flatMap((name) => readBindingFile(join(folder, name)) ?? []);
}

export function bindingsOf(root: string): Binding[] {
  return allBindings(root).filter((binding) => !isVisit(binding));
}

export function unbind(root: string, id: string): void {
  for (const binding of allBindings(root))
    if (binding.id === id) rmSync(bindingFile(root, binding.branch), { force: true });
}

/** The branch's own name serves when `run/` is gone, as in a fresh clone. */
export function activeId(workspace: Workspace): string | undefined {
  const branch = branchOf(workspace);
  const named = branch.startsWith(BRANCH_PREFIX) ? branch.slice(BRANCH_PREFIX.length) : '';
  const binding = readBinding(workspace.root, branch);
  if (!binding) return isId(named) && isKnown(workspace, named) ? named : undefined;
  const isVisiting = workspace.inner !== undefined || workspace.specDir === CONTRIBUTIONS_DIR;
  return isVisit(binding) === isVisiting ? binding.id : undefined;
}

function isKnown(workspace: Workspace, id: string): boolean {
  return existsSync(itemPath(workspace, id, RECORD)) || existsSync(itemRunFile(workspace.root, id, 'decisions.jsonl'));
}

/** Offers the items that wait on other branches of this checkout. */
export function offerSleepers(root: string): string | undefined {
  const waiting = bindingsOf(root).filter(({ branch }) => commitOf(root, `refs/heads/${branch}`));
  const [first] = waiting;
  const ids = waiting.map(({ id }) => id);
  return (
    first && `${list(ids, 5)} ${ids.length > 1 ? 'are' : 'is'} still open. To go on: /the-loop:work-on ${first.id}`
  );
}

/** The item that a verb is about: the one named, else the active one. */
export function resolveId(workspace: Workspace, named: string | undefined): string {
  const active = activeId(workspace);
  const merged = (): string | undefined => {
    // Once its branch was merged by hand, an item's folder is here, and it has not been finished or closed yet.
    const here = bindingsOf(workspace.root).filter((binding) => existsSync(itemPath(workspace, binding.id, RECORD)));
    const tracked = here.filter(
      (binding) =>
        askGit(workspace.root, 'cat-file', '-e', `HEAD:${folderOf(workspace, binding.id)}/${RECORD}`) !== undefined,
    );
    return tracked.length === 1 ? tracked[0]?.id : undefined;
  };
  const id = named === undefined ? (active ?? merged()) : assertId(named.normalize('NFC'));
  if (id !== undefined && (id === active || existsSync(itemPath(workspace, id)))) return id;
  if (id !== undefined && haltOf(mirrorOf(workspace, id))?.type === 'abandoned') return id;
  const asleep = bindingsOf(workspace.root).find((binding) => binding.id === id);
  if (asleep) throw misuse(`${id} is asleep on the branch ${asleep.branch}.`, `Wake it with: the-loop start ${id}`);
  const ids = itemIds(workspace);
  const known = ids.length > 0 ? `Name one of ${list(ids, 5)}, or start` : 'Start';
  throw misuse(
    id === undefined
      ? `No item is active on ${branchOf(workspace)}.`
      : `There is no item "${id}" in ${workspace.specDir}.`,
    `${known} one with /the-loop:work-on TITLE (in a shell: the-loop start TITLE).`,
  );
}
