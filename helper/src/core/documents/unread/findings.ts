import { error, warning, type Finding } from '../finding.ts';
import type { Unread } from './lines.ts';

const MOST_NAMED = 20;
const MOST_QUOTED = 60;

/**
 * Findings for lines that look like a `thing` ("a task", with its article) and were not read. Putting such a line in a
 * fence or a comment clears its finding.
 */
export function unreadFindings(code: string, thing: string, lines: readonly Unread[], how: string): Finding[] {
  const certainFirst = lines.toSorted((a, b) => Number(b.isCertain) - Number(a.isCertain));
  return certainFirst.slice(0, MOST_NAMED).map(({ at, text, isCertain }) => {
    const quoted = text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}...` : text;
    const message = `"${quoted}" looks like ${thing}, but is not read as one.`;
    return (isCertain ? error : warning)(code, at, message, `${how} If it is none, reword it or put it in a fence.`);
  });
}
