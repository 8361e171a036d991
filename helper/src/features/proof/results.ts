import { rmSync } from 'node:fs';
import { planIn } from '../../core/documents/chain.ts';
import { withResults, withTicks } from '../../core/documents/edits.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { entriesOf, standingSeal, type Entry } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { code, link, plain, table } from '../../core/text/markdown.ts';
import { editDocument } from '../../repo/store/item-files.ts';
import type { LockedItem } from '../../repo/store/locate.ts';
import { itemPath } from '../../repo/store/workspace.ts';
import { isProved, runsOf, testsWord, type Run } from './activities.ts';
import { resultWord, runsAt } from './trace.ts';

/** `from` is the folder of the file that will hold the table, relative to the item's folder. */
export function resultsTable(runs: readonly Run[], from: '' | 'evidence/'): string {
  const rows = runs.map((run) => {
    const { activity, command, receipt } = run;
    const reason = receipt?.reason && run.result === receipt.outcome ? `: ${receipt.reason}` : '';
    const outcome = plain(`${resultWord(run)}${reason}${run.flaky && isProved(run) ? ' (flaky)' : ''}`);
    const names = receipt ? [receipt.evidence, ...Object.keys(receipt.screenshots ?? {})].filter(Boolean) : [];
    const links = names.map((name) => name.slice(from.length)).map((path) => link(path, path));
    const tests = receipt?.exit === undefined ? '' : testsWord(receipt);
    return [plain(activity.id), command ? code(command) : 'manual', outcome, tests, links.join(', ')];
  });
  return table(['Activity', 'Command / procedure', 'Outcome', 'Tests', 'Evidence'], rows);
}

/** Results that were written once must follow the content from then on: they go stale, and a waiver comes and goes. */
export function hasResults({ item, codeLocked }: Position): boolean {
  const isResult = (entry: Entry): boolean =>
    entry.type === 'receipt' ? !entry.purpose : entry.type === 'waived' && 'verification' in entry.nodes;
  return !codeLocked && item.record.some(isResult) && item.isOnItsBranch();
}

/** Removes the unedited log of a failed command that has since been dropped, which would land beside passing results. */
export function removeDroppedLogs({ workspace, id }: LockedItem, item: Item): void {
  const used = new Set(runsOf(item).flatMap(({ evidence, receipt }) => [evidence, receipt?.evidence]));
  for (const { purpose, command, outcome, evidence, evidenceDigest } of entriesOf(item.record, 'receipt')) {
    const isDropped = !purpose && command && outcome !== 'passed' && !used.has(evidence);
    // The name comes from the record, which anyone may have written.
    if (isDropped && /^evidence\/V\d+\.txt$/.test(evidence) && item.evidenceDigest(evidence) === evidenceDigest)
      rmSync(itemPath(workspace, id, evidence), { force: true });
  }
}

/** Brings the ticks and `Verification results` in line with the receipts. */
export function writeResults({ workspace, id }: LockedItem, position: Position): void {
  const { item } = position;
  const runs = runsAt(position);
  if (runs.length === 0) return;
  const name = planIn(item.chain.documents)?.name;
  // The first releases wrote a table for an item with no testing plan too, which would now go stale.
  if (!name)
    return standingSeal(item.record)
      ? undefined
      : rmSync(itemPath(workspace, id, 'evidence/verification.md'), { force: true });
  const ticks = new Map(
    item.chain.activities.map((each) => [each.at.line, runs.every((run) => run.activity !== each || isProved(run))]),
  );
  editDocument(workspace, id, name, (plan) => withTicks(plan, ticks));
  editDocument(workspace, id, name, (plan) => withResults(plan, resultsTable(runs, '')));
}
