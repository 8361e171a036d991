import type { Activity } from '../documents/facts.ts';
import type { Item } from './item.ts';
import { verifyCommands } from './proposal.ts';
import { entriesOf, type EntryOf } from './record.ts';
import { placeIn } from './snapshot.ts';

export type Result = EntryOf<'receipt'>['outcome'] | 'not run' | 'stale' | 'evidence-changed';

/** One command of an activity, or the whole of a manual one, and what its receipt says of the present content. */
export interface Run {
  activity: Activity;
  command?: string;
  /** Where its log or evidence goes, relative to the item's folder. */
  evidence: string;
  receipt?: EntryOf<'receipt'>;
  result: Result;
}

export function hasPlan({ chain }: Item): boolean {
  return chain.documents.has('testing-plan.md');
}

/** The testing plan's activities or, with no plan, one for each `verify` command. */
export function activitiesOf(item: Item): Activity[] {
  if (hasPlan(item)) return item.chain.activities;
  return verifyCommands(item).map((command, index) => ({
    id: `V${index + 1}`,
    rows: [],
    commands: [command],
    inputs: [],
    text: command,
    ticked: false,
    at: placeIn(item, 'evidence/verification.md'),
  }));
}

function resultOf(item: Item, receipt: EntryOf<'receipt'> | undefined): Result {
  if (!receipt) return 'not run';
  if (receipt.outcome === 'changed-files') return receipt.outcome;
  if (receipt.tree !== item.tree(receipt.inputs)) return 'stale';
  return item.evidenceDigest(receipt.evidence) === receipt.evidenceDigest ? receipt.outcome : 'evidence-changed';
}

export function runsOf(item: Item): Run[] {
  const receipts = entriesOf(item.record, 'receipt');
  return activitiesOf(item).flatMap((activity) => {
    const commands = activity.commands.length > 0 ? activity.commands : [undefined];
    const stem = `evidence/${activity.id.replace(/[^\p{L}\p{N}]+/gu, '-')}`;
    return commands.map((command, index) => {
      const receipt = receipts.findLast(
        (held) =>
          held.command === command &&
          held.inputs.join('\n') === activity.inputs.join('\n') &&
          (command !== undefined || held.activity === activity.id),
      );
      const evidence = command === undefined ? `${stem}.md` : `${stem}${index > 0 ? `.${index + 1}` : ''}.txt`;
      return { activity, command, evidence, receipt, result: resultOf(item, receipt) };
    });
  });
}

export function isProved({ result }: Run): boolean {
  return result === 'passed' || result === 'attested';
}
