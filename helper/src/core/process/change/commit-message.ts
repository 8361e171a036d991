import { misuse } from '../../failure.ts';
import { isBug, titleOf } from '../item.ts';
import { landingAuthority, latest, type Entry, type Fact } from '../record/record.ts';
import type { Snapshot } from '../snapshot.ts';

/** The entry that keeps a newly given message, so that a later `land` uses it too. */
export function messageFacts(record: readonly Entry[], given: string | undefined): Fact[] {
  if (given === undefined) return [];
  const text = given.trim();
  if (!text) throw misuse('The commit message is empty.', 'Give it in quotes, as in "feat: add CSV export".');
  return latest(record, 'commit-message')?.text === text ? [] : [{ type: 'commit-message', text }];
}

const CONVENTIONAL = /^[a-z]+(\([^)]+\))?!?: /;

/** The title, written as most of the recent commits are: with a conventional prefix or not, and with a capital or not. */
function inHouseStyle(item: Snapshot): string {
  const title = titleOf(item);
  const subjects = item.recentSubjects().filter((subject) => !/^v?\d+\.\d+/.test(subject));
  const isUsual = (test: (subject: string) => boolean): boolean => subjects.filter(test).length * 2 > subjects.length;
  if (CONVENTIONAL.test(title) || subjects.length === 0) return title;
  const begins = (letter: RegExp): boolean => isUsual((subject) => letter.test(subject.replace(CONVENTIONAL, '')));
  // A first word such as `parseURL` or `CSV` is a name, and keeps its letters.
  const cased = title.replace(/^\p{L}(?=\p{Ll}*( |$))/u, (first) =>
    begins(/^\p{Lu}/u) ? first.toUpperCase() : begins(/^\p{Ll}/u) ? first.toLowerCase() : first,
  );
  if (!isUsual((subject) => CONVENTIONAL.test(subject))) return cased;
  const isProse = item.diff().changes.every(({ path }) => /\.(mdx?|rst|txt|adoc)$/i.test(path));
  const isFix = isBug(item) || /^fix\b/i.test(title);
  return `${isProse ? 'docs' : isFix ? 'fix' : 'feat'}: ${cased}`;
}

/** The subject of a commit that holds only an item's folder. */
export function savingSubject(id: string, isConventional = false): string {
  return `${isConventional ? 'docs: save' : 'Save'} the documents of ${id}`;
}

/** Whether the item lands as one commit, as far as that has been said so far. */
export function isSquashed({ record, config }: Snapshot): boolean {
  return Boolean(landingAuthority(record)?.squash ?? config.squash);
}

export function commitMessage(item: Snapshot, squash: boolean): string {
  return latest(item.record, 'commit-message')?.text ?? (squash ? inHouseStyle(item) : titleOf(item));
}
