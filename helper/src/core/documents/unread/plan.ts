import type { Activity, Document, Row } from '../facts.ts';
import { descendants } from '../markdown/blocks.ts';
import { isDecision } from '../matrix.ts';
import { isUnder, linesCovered, linesIn, unread, type Unread } from './lines.ts';

const ID = /^`?([A-Z]{1,3}-?)\d+[a-z]?\b/;
/** Matches a line that looks like an activity: test ids with a command straight after them. */
const PROVES = /^(?:all|[A-Z]{1,3}-?\d+[a-z]?(?:[\s,+/–-]+(?:and )?[A-Z]*\d+[a-z]?){0,20})\s*(?:[–—―:|-][^`]{0,80})?`/;

export function unreadRows(document: Document, rows: readonly Row[]): Unread[] {
  const starts = new Set(rows.map(({ at }) => at.line));
  const ids = new Set(rows.map(({ id }) => id));
  const prefixes = new Set(rows.map(({ id }) => ID.exec(id)?.[1]));
  const inTable = linesCovered(descendants(document.blocks).filter(({ kind }) => kind === 'table'));
  return linesIn(document).flatMap((line) => {
    const { at, words, marker } = line;
    if (starts.has(at.line)) return [];
    const [id = '', prefix] = ID.exec(words) ?? [];
    const isNew = prefix !== undefined && prefixes.has(prefix) && !ids.has(id.replace('`', ''));
    const decides = words
      .split(/\||\t| [–—-] |: /)
      .slice(1)
      .some(isDecision);
    if (!isUnder(line, 'test matrix')) return isNew && decides && marker === '|' ? [unread(line)] : [];
    const isCutOff = marker === '|' && !inTable.has(at.line) && (decides || prefixes.has(prefix ?? '?'));
    return isCutOff || (isNew && (decides || marker === '|')) ? [unread(line)] : [];
  });
}

export function unreadActivities(document: Document, activities: readonly Activity[]): Unread[] {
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
