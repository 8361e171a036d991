import { linesSummary } from '../../../core/process/record/challenge-words.ts';
import { latest } from '../../../core/process/record/record.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { bullets, code, plain, withCode } from '../../../core/text/markdown.ts';
import { list, shortened } from '../../../core/text/words.ts';
import type { Trace, TracedCriterion } from '../trace.ts';

const MOST_CRITERIA = 12;
const LONGEST_TEXT = 160;

const cut = (text: string): string => shortened(text, LONGEST_TEXT);

/** What a criterion rests on: its tests, or the reason why it has none. */
export function describeProof({ proof, reason, tests, shownBy }: TracedCriterion): string {
  const names = [...new Set(tests.map(({ name, isCommand }) => (isCommand ? `the whole of ${name}` : `"${name}"`)))];
  if (proof === 'attested') return `by ${shownBy ?? 'a manual activity'}`;
  return reason ?? `by ${list(names, 3)}`;
}

/** Each criterion's text beside its test's name, since only a reader can tell whether the one is about the other. */
export function criteriaBrief(criteria: readonly TracedCriterion[], isWhole = false): string {
  const line = (each: TracedCriterion): string =>
    `**${each.id}** ${withCode(isWhole ? each.text : cut(each.text))} (${each.proof}${each.reason ? ':' : ''} ${plain(describeProof(each))})`;
  const more = criteria.slice(MOST_CRITERIA).map(({ id }) => id);
  return bullets([
    ...criteria.slice(0, MOST_CRITERIA).map(line),
    ...(more.length > 0 ? [`and ${list(more, 30)}: see ${code('the-loop trace')}`] : []),
  ]);
}

/** Points out a test that stands for several criteria. An abuse case and its criterion often share one rightly. */
export function sharedTestsLine({ criteria }: Trace): string | false {
  const users = new Map<string, string[]>();
  for (const { id, tests } of criteria)
    for (const name of new Set(tests.filter(({ isCommand }) => !isCommand).map((test) => test.name)))
      users.set(name, [...(users.get(name) ?? []), id]);
  const shared = [...users]
    .filter(([, ids]) => ids.length > 1)
    .map(([name, ids]) => `"${plain(name)}" stands for ${list(ids)}`);
  return shared.length > 0 && `One test, several criteria: ${shared.slice(0, 3).join('; ')}.`;
}

/** What the runs in the copy came to, in one line. */
export function challengeLine({ record }: Item): string | false {
  const entry = latest(record, 'challenged');
  if (!entry || entry.isBroken) return false;
  const { caught, survived, notRun } = entry.totals;
  return [
    !entry.unchecked && entry.note && plain(entry.note),
    !entry.hasNames && entry.commands && 'No test could be named, so each command was judged as a whole.',
    entry.bites && 'The tests fail without the change.',
    linesSummary(entry.lines?.counts ?? { caught, survived, unchecked: notRun }),
  ]
    .filter(Boolean)
    .join(' ');
}
