import { planIn } from '../../core/documents/chain.ts';
import { readEnvironment, type Environment } from '../../core/documents/environment.ts';
import type { Activity } from '../../core/documents/facts.ts';
import { TEST_TYPES } from '../../core/documents/matrix.ts';
import type { Item } from '../../core/process/item.ts';
import { verifyCommands } from '../../core/process/proposal.ts';
import { entriesOf, type EntryOf } from '../../core/process/record.ts';
import { placeIn } from '../../core/process/snapshot.ts';

type ReceiptEntry = EntryOf<'receipt'>;

export type Result = ReceiptEntry['outcome'] | 'not run' | 'stale' | 'evidence-changed' | 'no screenshot' | 'waived';

/** One command of an activity, or the whole of a manual one, and what its receipt says of the present content. */
export interface Run {
  activity: Activity;
  command?: string;
  /** Where its log or evidence goes, relative to the item's folder. */
  evidence: string;
  receipt?: ReceiptEntry;
  result: Result;
  /** It passed, on content on which it had failed. */
  flaky: boolean;
  /** Of a run that reads as waived: by whom, and why. */
  waiver?: string;
}

export function hasPlan({ chain }: Item): boolean {
  return planIn(chain.documents) !== undefined;
}

export function environmentOf({ chain }: Item): Environment {
  return readEnvironment(chain.documents.get('testing-plan.md'));
}

/** The latest run that showed the bug. */
export function redOf({ record }: Item): ReceiptEntry | undefined {
  return entriesOf(record, 'receipt').findLast(({ purpose, outcome }) => purpose === 'red' && outcome === 'failed');
}

function unplanned(item: Item, id: string, command: string): Activity {
  const at = placeIn(item, planIn(item.chain.documents)?.name ?? 'evidence/verification.md');
  return { id, rows: [], commands: [command], inputs: [], text: command, ticked: false, at };
}

/** The testing plan's activities or, with no plan, one for each `verify` command; then the red run's command. */
export function activitiesOf(item: Item): Activity[] {
  const agreed = hasPlan(item)
    ? item.chain.activities
    : verifyCommands(item).map((command, index) => unplanned(item, `V${index + 1}`, command));
  const red = redOf(item)?.command;
  const isCovered = red === undefined || agreed.some(({ commands }) => commands.includes(red));
  return isCovered ? agreed : [...agreed, unplanned(item, 'regression', red)];
}

function stemOf({ id }: Activity): string {
  return `evidence/${id.replace(/[^\p{L}\p{N}]+/gu, '-')}`;
}

/** Each applying UI row of the activity, with its screenshots. */
export function screenshotsOf(item: Item, activity: Activity): { row: string; names: string[] }[] {
  return item.chain.rows
    .filter(({ id, type, applies }) => applies && activity.rows.includes(id) && TEST_TYPES['UI/visual']?.test(type))
    .map(({ id }) => ({ row: id, names: item.screenshots(id, `${stemOf(activity)}.md`) }));
}

function resultOf(item: Item, activity: Activity, receipt: ReceiptEntry | undefined): Result {
  if (!receipt) return 'not run';
  const { outcome, screenshots: bound = {} } = receipt;
  if (outcome === 'changed-files') return outcome;
  if (receipt.tree !== item.tree(receipt.inputs)) return 'stale';
  if (item.evidenceDigest(receipt.evidence) !== receipt.evidenceDigest) return 'evidence-changed';
  const rows = outcome === 'passed' || outcome === 'attested' ? screenshotsOf(item, activity) : [];
  if (rows.length === 0) return outcome;
  if (rows.some(({ names }) => names.length === 0)) return 'no screenshot';
  const names = [...Object.keys(bound), ...rows.flatMap((row) => row.names)];
  return names.every((name) => item.evidenceDigest(name) === bound[name]) ? outcome : 'evidence-changed';
}

/** Activities with the same command and inputs share their receipts. */
export function runKey({ activity, command }: Pick<Run, 'activity' | 'command'>): string {
  return JSON.stringify([command ?? [activity.id], activity.inputs]);
}

function receiptsOf(item: Item, run: Pick<Run, 'activity' | 'command'>): ReceiptEntry[] {
  const key = runKey(run);
  return entriesOf(item.record, 'receipt').filter(
    ({ purpose, command, activity, inputs }) => !purpose && JSON.stringify([command ?? [activity], inputs]) === key,
  );
}

export function runsOf(item: Item): Run[] {
  return activitiesOf(item).flatMap((activity) => {
    const commands = activity.commands.length > 0 ? activity.commands : [undefined];
    const stem = stemOf(activity);
    return commands.map((command, index) => {
      const receipts = receiptsOf(item, { activity, command });
      const receipt = receipts.at(-1);
      const evidence = command === undefined ? `${stem}.md` : `${stem}${index > 0 ? `.${index + 1}` : ''}.txt`;
      const flaky =
        receipt?.outcome === 'passed' &&
        receipts.some(({ outcome, tree }) => outcome === 'failed' && tree === receipt.tree);
      return { activity, command, evidence, receipt, result: resultOf(item, activity, receipt), flaky };
    });
  });
}

export function isProved({ result }: Run): boolean {
  return result === 'passed' || result === 'attested';
}

/** Whether the evidence file is the one that was attested for other content, and so says nothing of this. */
export function isOutdated(item: Item, run: Run): boolean {
  const last = receiptsOf(item, run).findLast(({ outcome }) => outcome === 'attested');
  return Boolean(
    last && last.evidenceDigest === item.evidenceDigest(run.evidence) && last.tree !== item.tree(last.inputs),
  );
}

export function isDue(item: Item, run: Run): boolean {
  if (isProved(run) || run.result === 'waived') return false;
  if (run.command !== undefined) return true;
  return run.result !== 'no screenshot' && item.evidenceDigest(run.evidence) !== undefined && !isOutdated(item, run);
}

export function testsWord({ tests }: Pick<ReceiptEntry, 'tests'>): string {
  if (!tests) return 'unknown';
  const { passed, failed, skipped } = tests;
  return [`${passed + failed} run`, failed > 0 && `${failed} failed`, skipped > 0 && `${skipped} skipped`]
    .filter(Boolean)
    .join(', ');
}
