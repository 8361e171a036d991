import { rmSync } from 'node:fs';
import { refusal } from '../../../core/failure.ts';
import { evaluate, type Position } from '../../../core/process/evaluate.ts';
import type { Decided } from '../../../core/process/opened.ts';
import { haltOf, startOf, type Fact, type Person } from '../../../core/process/record/record.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { readBranch } from '../../../repo/git/checkout.ts';
import { gitObstacle } from '../../../repo/git/stash.ts';
import { markInactive, readActiveId, resolveId } from '../../../repo/store/active.ts';
import { locateParent, lockItem, type Call, type LockedItem } from '../../../repo/store/locate.ts';
import { personBehind } from '../../../repo/store/person.ts';
import { readRecordBackup, saveRecordBackup, withStoredFacts } from '../../../repo/store/record-file.ts';
import { saveOwnWork } from '../../../repo/store/run/ownership.ts';
import { activeItemFile } from '../../../repo/store/run/run-files.ts';
import { goBack } from '../../../repo/store/switch-item.ts';
import { findCheckout, openLeniently } from '../../../repo/store/workspace.ts';
import { concludeDecision } from './decision.ts';

function freed(decision: string, person: Person, workItem: string, summary: string): Decided {
  const next = 'The guard is off. the-loop doctor says what is wrong, and the-loop start takes the item up again.';
  return { decision, ...person, workItem, summary, currentNode: '', codeLocked: false, next };
}

/** The item's position, or undefined if its folder must be left alone: it cannot be read, or git is rewriting it. */
function writablePosition({ workspace, id, load }: LockedItem): Position | undefined {
  return unlessUnreadable(() => gitObstacle(workspace, id)) ? undefined : unlessUnreadable(() => evaluate(load()));
}

function dropDamagedActiveItem(workspace: Workspace): boolean {
  const remove = (): boolean => {
    rmSync(activeItemFile(workspace.root, readBranch(workspace)));
    return true;
  };
  return readActiveId(workspace) === undefined && Boolean(unlessUnreadable(remove));
}

/**
 * Pause and abandon both lift the guard and delete nothing. They must work even with a broken item, config or git
 * state.
 */
export async function halt(call: Call, verb: 'pause' | 'abandon', reason?: string): Promise<Decided> {
  const here = findCheckout(call.cwd);
  const located = unlessUnreadable(() => locateParent(call));
  const workspace = located?.workspace ?? openLeniently(here, call.specDir);
  const person = personBehind(call, workspace.root, verb);
  if (call.id === undefined && workspace.root === here.root && dropDamagedActiveItem(workspace))
    return freed(verb, person, 'this branch', 'Removed the damaged file that named the active item.');
  const id = resolveId(workspace, call.id ?? located?.id);
  const fact: Fact = {
    type: verb === 'pause' ? 'paused' : 'abandoned',
    ...person,
    reason: reason?.trim() || undefined,
  };
  return lockItem(call, workspace, id, async (locked) => {
    const position = writablePosition(locked);
    const isStarted = startOf(position?.item.record ?? []) !== undefined;
    if (position && (position.landed || (!isStarted && readActiveId(workspace) !== id))) {
      throw refusal(`${id} is not under way.`, 'See what is: the-loop status --all');
    }
    if (verb === 'abandon') markInactive(workspace.root, id);
    if (!position || !isStarted) {
      saveRecordBackup(workspace, id, withStoredFacts(workspace, readRecordBackup(workspace, id), [fact]));
      return freed(verb, person, id, `The item is ${fact.type}. Its record gets the entry later.`);
    }
    // What is changed from here on is not the item's work.
    if (!haltOf(position.item.record) && position.item.isOnItsBranch())
      unlessUnreadable(() => saveOwnWork(workspace.root, id, position.item.diff().uncommitted));
    if (haltOf(position.item.record)?.type !== fact.type) locked.record(fact);
    const outcome = await concludeDecision(verb, person, [fact], locked);
    const back = verb === 'abandon' ? unlessUnreadable(() => goBack(workspace, position.item)) : undefined;
    return { ...outcome, summary: outcome.summary + (back ?? '') };
  });
}
