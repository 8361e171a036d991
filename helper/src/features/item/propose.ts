import { rmSync } from 'node:fs';
import { misuse, refusal } from '../../core/failure.ts';
import { slash } from '../../core/ports/wiring.ts';
import type { Action } from '../../core/process/coordinator.ts';
import { isBug, titleOf } from '../../core/process/item.ts';
import { WORK_ITEM } from '../../core/process/loops.ts';
import { isProposable, proposalFact } from '../../core/process/proposal.ts';
import { haltOf, latest } from '../../core/process/record.ts';
import { assertSelectable } from '../../core/process/selection.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { oneLine } from '../../core/text/words.ts';
import { isScaffold } from '../../repo/store/item-files.ts';
import { withItem, type Call, type LockedItem } from '../../repo/store/locate.ts';
import { itemPath } from '../../repo/store/workspace.ts';
import { syncedStep } from './synced-step.ts';

export interface ProposeOptions {
  lane?: string;
  why?: string;
  bug?: boolean;
}

const LONGEST_REASON = 300;

/** Marks the item as a bug, and removes an untouched requirements.md template to make way for bugfix.md. */
export function markAsBug({ workspace, id, record }: LockedItem, item: Snapshot): void {
  record({ type: 'marked-bug' });
  if (isScaffold(workspace, id, 'requirements.md', titleOf(item))) rmSync(itemPath(workspace, id, 'requirements.md'));
}

function assertProposable(item: Snapshot): void {
  const [halt, chosen] = [haltOf(item.record), latest(item.record, 'selected')];
  if (halt)
    throw refusal(`${item.id} was ${halt.type} by ${halt.by}.`, `A person resumes it: ${slash('work-on')} ${item.id}`);
  if (isProposable(item)) return;
  throw refusal(
    chosen
      ? `${chosen.by} has chosen the ${chosen.lane} lane.`
      : `The lane of ${item.id} follows from the documents that it came with.`,
    `Run the-loop advance. For another lane, a person types ${slash('select')} --lane LANE.`,
  );
}

/** Records the lane that the agent would take, and gives that lane's first action. The code stays locked. */
export function proposeLane(call: Call, { lane, why = '', bug }: ProposeOptions): Promise<Action> {
  const reason = oneLine(why);
  if (lane === undefined || !reason)
    throw misuse(
      'A proposal needs a lane and a reason.',
      "Run: the-loop propose --lane short --why 'what you found in the code'",
    );
  if (reason.length > LONGEST_REASON)
    throw misuse(
      `--why has ${reason.length} characters, and a brief has room for ${LONGEST_REASON}.`,
      'Give one sentence.',
    );
  assertSelectable(WORK_ITEM, { lane });
  return withItem(call, async (locked) => {
    const item = locked.load();
    assertProposable(item);
    if (bug && !isBug(item)) markAsBug(locked, item);
    const fact = proposalFact(locked.load(), lane, reason);
    const last = latest(item.record, 'proposed');
    if (last?.lane !== fact.lane || last.why !== fact.why) locked.record(fact);
    const action = await syncedStep(locked);
    return fact.raised ? { ...action, summary: `The lane is ${fact.lane}: ${fact.raised}. ${action.summary}` } : action;
  });
}
