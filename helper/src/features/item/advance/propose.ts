import { misuse, refusal } from '../../../core/failure.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import type { Action } from '../../../core/process/coordinator.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { assertSelectable, isProposable, proposalFact } from '../../../core/process/graph/proposal.ts';
import { titleOf } from '../../../core/process/item.ts';
import { haltOf, latest, type Proposed } from '../../../core/process/record/record.ts';
import type { Snapshot } from '../../../core/process/snapshot.ts';
import { oneLine } from '../../../core/text/words.ts';
import { slash } from '../../../repo/ports.ts';
import { removeScaffold } from '../../../repo/store/item-files.ts';
import { withItem, type Call, type LockedItem } from '../../../repo/store/locate.ts';
import { withFacts } from '../../../repo/store/record-file.ts';
import { syncedStep } from './synced-step.ts';

export interface ProposeOptions {
  lane?: string;
  why?: string;
  bug?: boolean;
}

const LONGEST_REASON = 300;

export function markAsBug(locked: LockedItem, item: Snapshot): void {
  locked.record({ type: 'marked-bug' });
  removeScaffold(locked.workspace, locked.id, 'requirements.md', titleOf(item));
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
    `Run the-loop advance. For another lane, a person types ${slashFor(item, 'select')} --lane LANE.`,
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
    const last = latest(item.record, 'proposed');
    if (bug || last?.bug)
      removeScaffold(locked.workspace, locked.id, bug ? 'requirements.md' : 'bugfix.md', titleOf(item));
    // The lane is judged as if the proposal stood already, since it says whether this is a bug.
    const named: Proposed = { type: 'proposed', lane, why: reason, bug };
    const fact = { ...proposalFact({ ...locked.load(), record: withFacts(item.record, [named]) }, lane, reason), bug };
    if (last?.lane !== fact.lane || last.why !== fact.why || last.bug !== bug) locked.record(fact);
    const action = await syncedStep(locked);
    return fact.raised ? { ...action, summary: `The lane is ${fact.lane}: ${fact.raised}. ${action.summary}` } : action;
  });
}
