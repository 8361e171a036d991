import { misuse } from '../failure.ts';
import { titleOf } from './item.ts';
import { latest, type Entry, type Fact } from './record.ts';
import type { Snapshot } from './snapshot.ts';

/** The entry that keeps a newly given message, so that a later `land` uses it too. */
export function messageFacts(record: readonly Entry[], given: string | undefined): Fact[] {
  if (given === undefined) return [];
  const text = given.trim();
  if (!text) throw misuse('The commit message is empty.', 'Give it in quotes, as in "feat: add CSV export".');
  return latest(record, 'commit-message')?.text === text ? [] : [{ type: 'commit-message', text }];
}

export function commitMessage(item: Snapshot): string {
  return latest(item.record, 'commit-message')?.text ?? titleOf(item);
}
