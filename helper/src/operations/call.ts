import { refusal } from '../process/failure.ts';
import { haltOf, startOf, type Fact } from '../process/record.ts';
import type { Snapshot } from '../process/snapshot.ts';
import { activeId, resolveId } from '../workspace/active.ts';
import { branchOf, DETACHED } from '../workspace/checkout.ts';
import { commitOf } from '../workspace/git.ts';
import { loadSnapshot } from '../workspace/load.ts';
import { withLock } from '../workspace/lock.ts';
import type { Caller } from '../workspace/person.ts';
import { appendFacts } from '../workspace/record-file.ts';
import { viewRepository } from '../workspace/repository.ts';
import { openWorkspace, type Workspace } from '../workspace/workspace.ts';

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
  /** Reads the item's files afresh, and git's answers once: the helper's own writes change no product file. */
  load: () => Snapshot;
  record: (...facts: Fact[]) => void;
}

export function locate(call: Call): { workspace: Workspace; id: string } {
  const workspace = openWorkspace(call.cwd, call.specDir);
  return { workspace, id: resolveId(workspace, call.id) };
}

export function hold<Result>(
  workspace: Workspace,
  id: string,
  work: (held: Held) => Result | Promise<Result>,
): Promise<Result> {
  return withLock(workspace.root, id, () => {
    const repository = viewRepository(workspace, id);
    return work({
      workspace,
      id,
      load: () => loadSnapshot(workspace, id, repository),
      record: (...facts) => appendFacts(workspace, id, facts),
    });
  });
}

/** On another branch the product files are not the item's, so nothing may be recorded about them. */
function assertAwake(workspace: Workspace, { id, record, isLanded }: Snapshot): void {
  const started = startOf(record);
  if (!started) throw refusal(`${id} has no record, so it is only read.`, `Make it an item with: the-loop start ${id}`);
  const here = branchOf(workspace);
  if (activeId(workspace) === id || here === started.branch || isLanded() || haltOf(record)?.type === 'abandoned')
    return;
  if (!commitOf(workspace.root, `refs/heads/${started.branch}`) && here !== DETACHED) return;
  throw refusal(
    `${id} is asleep: its branch is ${started.branch}, and this is ${here}.`,
    `Wake it with: the-loop start ${id}`,
  );
}

/** For the verbs that write: finds the item, makes sure that it may be written to, and holds its lock. */
export function withItem<Result>(call: Call, work: (held: Held) => Result | Promise<Result>): Promise<Result> {
  const { workspace, id } = locate(call);
  assertAwake(workspace, loadSnapshot(workspace, id));
  return hold(workspace, id, work);
}
