import { evaluateUntilCode } from '../process/evaluate.ts';
import { refusal } from '../process/failure.ts';
import { haltOf, startOf, type Fact } from '../process/record.ts';
import type { Snapshot } from '../process/snapshot.ts';
import { activeId, resolveId } from '../workspace/active.ts';
import { branchOf, DETACHED, operationInProgress } from '../workspace/checkout.ts';
import { commitOf } from '../workspace/git.ts';
import { loadSnapshot } from '../workspace/load.ts';
import { withLock } from '../workspace/lock.ts';
import { windowOf, type Caller } from '../workspace/person.ts';
import { appendFacts } from '../workspace/record-file.ts';
import { viewRepository } from '../workspace/repository.ts';
import { openWorkspace, type Workspace } from '../workspace/workspace.ts';
import { worktreeIds, worktreePath } from '../workspace/worktrees.ts';

/** What every entry point tells an operation. */
export interface Call extends Caller {
  cwd: string;
  specDir?: string;
  /** The item; the active one if absent. */
  id?: string;
}

/** An item whose lock is held. */
export interface Held {
  workspace: Workspace;
  id: string;
  /** Where what is printed will be seen. */
  window: string;
  env: NodeJS.ProcessEnv;
  /** Reads the item's files afresh, and git's answers once: the helper's own writes change no product file. */
  load: () => Snapshot;
  record: (...facts: Fact[]) => void;
}

export function locate(call: Call): { workspace: Workspace; id: string } {
  const here = openWorkspace(call.cwd, call.specDir);
  const apart = worktreeIds(here.root);
  // From the main checkout, a lone item in a worktree is as good as the active one.
  const id = call.id ?? activeId(here) ?? (apart.length === 1 ? apart[0] : undefined);
  const workspace = id && apart.includes(id) ? openWorkspace(worktreePath(here.root, id), call.specDir) : here;
  return { workspace, id: resolveId(workspace, id) };
}

export function hold<Result>(
  call: Caller,
  workspace: Workspace,
  id: string,
  work: (held: Held) => Result | Promise<Result>,
): Promise<Result> {
  return withLock(workspace.root, id, () => {
    const repository = viewRepository(workspace, id);
    return work({
      workspace,
      id,
      window: windowOf(call),
      env: call.env,
      load: () => loadSnapshot(workspace, id, repository),
      record: (...facts) => appendFacts(workspace, id, facts),
    });
  });
}

/** On another branch the product files are not the item's, so nothing may be recorded about them. */
function assertAwake(workspace: Workspace, { id, record, isLanded, isAwake }: Snapshot): void {
  const started = startOf(record);
  if (!started) throw refusal(`${id} has no record, so it is only read.`, `Make it an item with: the-loop start ${id}`);
  const here = branchOf(workspace);
  if (isAwake() || isLanded() || haltOf(record)?.type === 'abandoned') return;
  if (!commitOf(workspace.root, `refs/heads/${started.branch}`) && here !== DETACHED) return;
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
  work: (held: Held) => Result | Promise<Result>,
  { evenAsleep = false } = {},
): Promise<Result> {
  const { workspace, id } = locate(call);
  const operation = operationInProgress(workspace);
  if (operation) {
    throw refusal(
      `A ${operation} is in progress, so the item's files are not settled.`,
      `Resolve it and run git ${operation} --continue, or git ${operation} --abort.`,
    );
  }
  const snapshot = loadSnapshot(workspace, id);
  if (!(evenAsleep && startOf(snapshot.record) && evaluateUntilCode(snapshot).codeLocked))
    assertAwake(workspace, snapshot);
  return hold(call, workspace, id, work);
}
