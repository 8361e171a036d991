import { linesOf } from '../../../core/documents/markdown/sections.ts';
import { splitComment } from '../../../core/process/change/places.ts';

export interface Report {
  findings: { where: string; text: string }[];
}

export const REPORT_FORM = `End with your report, in exactly one of these two forms:

Verdict: pass

Verdict: findings
- WHERE: what goes wrong, and for which input

WHERE is FILE:LINE from the repository's root, a criterion's id such as R1.2, or design.md#heading. Give each finding one bullet.`;

const MOST_FINDINGS = 20;
const VERDICT = /^[\s>#*_`]*verdict[*_`]*\s*:[\s*_`]*(.*?)[\s*_`.]*$/i;
const BULLET = /^ ?(?:[-*+•]|\d+[.)])\s+/;

const PLACED = /^[\s*`]*(?:\S+:\d+|[A-Z]+\d[\d.]*|\S+\.md#\S+?)[*`]*:\s/;

/** Each bullet with the lines that carry it on. A line that opens with a place is a point even with no bullet. */
function pointsIn(lines: readonly string[]): string[] {
  const points: string[] = [];
  lines.forEach((line, at) => {
    const carriesOn = /^\s/.test(line) || lines[at - 1]?.trim();
    if (BULLET.test(line) || (PLACED.test(line) && !/^\s/.test(line)))
      points.push(line.replace(BULLET, '').replace(/^\*\*(.+?)\*\*/, '$1'));
    else if (line.trim() && carriesOn && points.length > 0) points.push(`${points.pop()}\n${line.trim()}`);
    else if (PLACED.test(line.replace(/^\s+[-*+•]/, ''))) points.push(line.replace(/^\s+[-*+•]?/, ''));
  });
  return points;
}

/** Reads a reviewer's last message. A text that is returned says what is wrong with it. */
export function readReport(message: string): Report | string {
  const lines = linesOf(message).filter((line) => !/^\s*```/.test(line));
  const verdicts = lines.flatMap((line, at) =>
    VERDICT.test(line) ? { at, word: VERDICT.exec(line)?.[1]?.toLowerCase() } : [],
  );
  const [first] = verdicts;
  if (!first) return 'It has no line that starts with "Verdict:".';
  if (verdicts.some(({ word }) => word !== first.word)) return 'It gives two different verdicts.';
  if (first.word !== 'pass' && first.word !== 'findings') return 'Its verdict is neither "pass" nor "findings".';
  const bullets = pointsIn(lines.slice(first.at + 1));
  if (first.word === 'pass') return bullets.length > 0 ? 'It says "pass" and then lists findings.' : { findings: [] };
  if (bullets.length === 0) return 'It says "findings" and lists none.';
  if (bullets.length > MOST_FINDINGS) return `It has more than ${MOST_FINDINGS} findings. Keep the worst.`;
  const unplaced = bullets.find((bullet) => !splitComment(bullet));
  return unplaced
    ? `This finding names no place: ${unplaced.slice(0, 100)}`
    : { findings: bullets.flatMap((bullet) => splitComment(bullet) ?? []) };
}
