import { readActivities } from '../activities.ts';
import type { Activity, Document } from '../facts.ts';
import type { Finding } from '../finding.ts';
import { descendants } from '../markdown/blocks.ts';
import { isUnder, linesCovered, linesIn, unread, unreadFindings, type Unread } from '../markdown/lines.ts';
import type { CheckInput } from './input.ts';

/** An activity that is not read would never run, and the work would count as proved without it. */
export function activities({ chain, document }: CheckInput): Finding[] {
  return unreadFindings(
    'activity-unread',
    'an activity',
    unreadActivities(document, readActivities(document, chain.rows)),
    'Write it in the list of activities, with an empty box: - [ ] T1 — `the command`.',
  );
}

/** Matches a line that looks like an activity: test ids with a command straight after them. */
const PROVES = /^(?:all|[A-Z]{1,3}-?\d+[a-z]?(?:[\s,+/–-]+(?:and )?[A-Z]*\d+[a-z]?){0,20})\s*(?:[–—―:|-][^`]{0,80})?`/;

function unreadActivities(document: Document, activities: readonly Activity[]): Unread[] {
  const starts = new Set(activities.map(({ at }) => at.line));
  const inActivity = linesCovered(
    descendants(document.blocks).filter(({ kind, line }) => kind === 'item' && starts.has(line)),
  );
  const commands = activities.flatMap((activity) => activity.commands);
  const section = document.name === 'contribution.md' ? 'verification plan' : 'verification activities';
  return linesIn(document).flatMap((line) => {
    const { at, words, marker, hasBox } = line;
    if (starts.has(at.line)) return [];
    if (!isUnder(line, section)) return hasBox && PROVES.test(words) ? [unread(line)] : [];
    if (hasBox && (marker !== '' || PROVES.test(words))) return [unread(line)];
    // A table here often reports results. Beside a list of activities, a command that only the table has is one more.
    const isReport = marker === '|' && (activities.length === 0 || commands.some((each) => line.text.includes(each)));
    if (inActivity.has(at.line) || isReport) return [];
    const isBullet = marker !== '' && !marker.startsWith('#');
    const isCommand = PROVES.test(words) || (isBullet && /^`[^`]+`\.?$/.test(words));
    return isCommand || (isBullet && /^[A-Z]\d+[a-z]? [–—-] (?!n\/a)/.test(words))
      ? [unread(line, marker !== '|')]
      : [];
  });
}
