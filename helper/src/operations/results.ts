import { planIn } from '../documents/chain.ts';
import { withResults, withTicks } from '../documents/edits.ts';
import { isProved } from '../process/activities.ts';
import { DERIVED, resultsTable } from '../process/derived.ts';
import type { Position } from '../process/evaluate.ts';
import type { Entry } from '../process/record.ts';
import { runsAt } from '../process/trace.ts';
import { editDocument } from '../workspace/item-files.ts';
import { writeMarkdown } from '../workspace/renderings.ts';
import { itemPath } from '../workspace/workspace.ts';
import type { Held } from './call.ts';

const UNPLANNED = 'evidence/verification.md';

/** Results that were written once must follow the content from then on: they go stale, and a waiver comes and goes. */
export function hasResults({ item, codeLocked }: Position): boolean {
  const isResult = (entry: Entry): boolean =>
    entry.type === 'receipt' ? !entry.purpose : entry.type === 'waived' && 'verification' in entry.nodes;
  return !codeLocked && item.record.some(isResult) && item.isAwake();
}

/** Brings the ticks and `Verification results` in line with the receipts. */
export function writeResults({ workspace, id }: Held, position: Position): void {
  const { item } = position;
  const runs = runsAt(position);
  if (runs.length === 0) return;
  const name = planIn(item.chain.documents)?.name;
  if (!name) return void writeMarkdown(itemPath(workspace, id, UNPLANNED), DERIVED[UNPLANNED]?.(position) ?? '');
  const ticks = new Map(
    item.chain.activities.map((each) => [each.at.line, runs.every((run) => run.activity !== each || isProved(run))]),
  );
  editDocument(workspace, id, name, (plan) => withTicks(plan, ticks));
  editDocument(workspace, id, name, (plan) => withResults(plan, resultsTable(runs, '')));
}
