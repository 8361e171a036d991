import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../../core/failure.ts';
import { declaredRepositories, openingCommand } from '../../core/process/child-items.ts';
import { evaluate, evaluateUntilCode, type Position } from '../../core/process/evaluate.ts';
import { assertRepository } from '../../core/process/ids.ts';
import { CAPABILITIES_DIR } from '../../core/process/layout.ts';
import { haltOf, startOf, type Fact } from '../../core/process/record/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { sweep } from '../files/write.ts';
import { DETACHED, readBranch } from '../git/checkout.ts';
import { resolveCommit } from '../git/git.ts';
import { viewRepository } from '../git/repository.ts';
import { gitObstacle } from '../git/stash.ts';
import { copyIgnoredHooks, isItemWorktree, itemWorktrees } from '../git/worktrees.ts';
import { findLinkedCheckout, findOtherCheckout } from '../kinds/linked-checkouts.ts';
import { readActiveId, resolveId } from './active.ts';
import { loadSnapshot } from './load.ts';
import { withLock } from './lock.ts';
import { sessionName, type Caller } from './person.ts';
import { appendFacts, readRecord, readRecordBackup } from './record-file.ts';
import { homeWorkspace, isPrivate, itemPath, openWorkspace } from './workspace.ts';

/** What every entry point tells an operation. */
export interface Call extends Caller {
  cwd: string;
  specDir?: string;
  /** The item; the active one if absent. */
  id?: string;
  /** Selects the child item in this other repository. */
  repository?: string;
}

/** An item whose lock is held. */
export interface LockedItem {
  workspace: Workspace;
  id: string;
  /** The session in which the output will be seen. */
  session: string;
  env: NodeJS.ProcessEnv;
  /** Reads the item's files afresh, and git's answers once: the helper's own writes change no product file. */
  load: () => Snapshot;
  /** Forgets git's answers, after a commit or a merge. */
  refresh: () => void;
  record: (...facts: Fact[]) => void;
}

export interface Located {
  workspace: Workspace;
  id: string;
}

function locateFrom(call: Call): Located {
  const here = openWorkspace(call.cwd, call.specDir);
  const linked = findLinkedCheckout(here, call.id);
  if (linked) return linked;
  const worktrees = itemWorktrees(here);
  // A private item's folder moves here when it lands, even if its worktree has to be kept.
  const apart = [...worktrees.keys()].filter((each) => !isPrivate(here, each));
  // From the main checkout, with no item active, the only item in a worktree is taken as the one meant.
  const isOnlyOne =
    apart.length === 1 && isItemWorktree(worktrees.get(apart[0] ?? '') ?? '') && !isItemWorktree(here.root);
  const id = call.id ?? readActiveId(here) ?? (isOnlyOne ? apart[0] : undefined);
  const there = id && apart.includes(id) && worktrees.get(id);
  const workspace = there ? openWorkspace(there, call.specDir) : here;
  return { workspace, id: resolveId(workspace, id) };
}

/** Locates the parent item, even when called from the checkout of one of its child items. */
export function locateParent(call: Call): Located {
  const { workspace, id } = locateFrom(call);
  return { workspace: homeWorkspace(workspace), id };
}

/** Returns the repository's name as the item declared it, and refuses one that it did not declare. */
export function assertDeclared({ workspace, id }: Located, repository: string): string {
  const declared = declaredRepositories(readRecord(workspace, id).entries);
  const found = declared.find((name) => name.toLowerCase() === repository.toLowerCase());
  if (found) return found;
  const flags = [...declared, assertRepository(repository)].map((name) => `--repository ${name}`).join(' ');
  throw refusal(`${id} does not span ${repository}.`, `Declare it: the-loop graph repos ${id} ${flags}`);
}

export function locate(call: Call): Located {
  if (call.repository === undefined) return locateFrom(call);
  const { workspace, id } = locateParent(call);
  const repository = assertDeclared({ workspace, id }, call.repository);
  const checkout = findOtherCheckout(workspace, id, repository);
  const linked = checkout && findLinkedCheckout(openWorkspace(checkout.root), id);
  if (linked) return linked;
  throw refusal(
    `Work on ${repository} has not been started on this machine.`,
    `Run: ${openingCommand(id, repository)}`,
  );
}

export function lockItem<Result>(
  call: Caller,
  workspace: Workspace,
  id: string,
  work: (locked: LockedItem) => Result | Promise<Result>,
): Promise<Result> {
  return withLock(workspace.root, id, () => {
    for (const folder of [
      itemPath(workspace, id),
      itemPath(workspace, id, 'evidence'),
      join(workspace.root, CAPABILITIES_DIR),
    ])
      sweep(folder);
    // Not only when it is made, since hooks may be installed later, and `git clean -x` removes them.
    if (isItemWorktree(workspace.root)) copyIgnoredHooks(workspace.root);
    let repository = viewRepository(workspace, id);
    return work({
      workspace,
      id,
      session: sessionName(call),
      env: call.env,
      load: () => loadSnapshot(workspace, id, repository),
      refresh: () => void (repository = viewRepository(workspace, id)),
      record: (...facts) => appendFacts(workspace, id, facts),
    });
  });
}

/** Refuses to write to an item from another branch, where the product files are not the item's. */
function assertOnItsBranch(workspace: Workspace, { id, record, isLanded, isOnItsBranch, isMerged }: Snapshot): void {
  const started = startOf(record);
  if (!started)
    throw refusal(`${id} has not been started, so it cannot be changed.`, `Make it an item with: the-loop start ${id}`);
  const here = readBranch(workspace);
  const isAbandonedHere = haltOf(record)?.type === 'abandoned' && existsSync(itemPath(workspace, id));
  if (isOnItsBranch() || isLanded() || isAbandonedHere || isMerged()) return;
  if (!resolveCommit(workspace.root, `refs/heads/${started.branch}`) && here !== DETACHED) return;
  throw refusal(
    `${id} is asleep: its branch is ${started.branch}, and this is ${here}.`,
    `Wake it with: the-loop start ${id}`,
  );
}

/**
 * For the verbs that write: finds the item, makes sure that it may be written to, and holds its lock.
 * A decision on documents alone needs no product file, so with `evenAsleep` it can be made from another branch.
 */
export function withItem<Result>(
  call: Call,
  work: (locked: LockedItem) => Result | Promise<Result>,
  { evenAsleep = false } = {},
): Promise<Result> {
  const { workspace, id } = locate(call);
  const obstacle = gitObstacle(workspace, id);
  if (obstacle) throw refusal(`${obstacle.message} Nothing was written.`, obstacle.fix);
  const snapshot = loadSnapshot(workspace, id);
  // A dependent item's branch has only a copy of its parent's documents, which may be out of date.
  const active = evenAsleep ? readActiveId(workspace) : undefined;
  const mayBeCopy = active !== undefined && active !== id && startOf(readRecordBackup(workspace, active))?.after;
  if (!(evenAsleep && !mayBeCopy && startOf(snapshot.record) && evaluateUntilCode(snapshot).codeLocked))
    assertOnItsBranch(workspace, snapshot);
  return lockItem(call, workspace, id, work);
}

export function readPosition(call: Call): Position {
  const { workspace, id } = locate(call);
  return evaluate(loadSnapshot(workspace, id));
}
