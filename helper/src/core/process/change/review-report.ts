import { linesOf } from '../../documents/markdown/sections.ts';
import type { CriterionBreak, FindingTest } from '../record/review-entries.ts';
import { splitComment } from './places.ts';

export interface Report {
  findings: { where: string; text: string; test?: FindingTest }[];
  breaks: CriterionBreak[];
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

function readFindings(message: string): Report['findings'] | string {
  const lines = linesOf(message).filter((line) => !/^\s*```/.test(line));
  const verdicts = lines.flatMap((line, at) =>
    VERDICT.test(line) ? { at, word: VERDICT.exec(line)?.[1]?.toLowerCase() } : [],
  );
  const [first] = verdicts;
  if (!first) return 'It has no line that starts with "Verdict:".';
  if (verdicts.some(({ word }) => word !== first.word)) return 'It gives two different verdicts.';
  if (first.word !== 'pass' && first.word !== 'findings') return 'Its verdict is neither "pass" nor "findings".';
  const bullets = pointsIn(lines.slice(first.at + 1));
  if (first.word === 'pass') return bullets.length > 0 ? 'It says "pass" and then lists findings.' : [];
  if (bullets.length === 0) return 'It says "findings" and lists none.';
  if (bullets.length > MOST_FINDINGS) return `It has more than ${MOST_FINDINGS} findings. Keep the worst.`;
  const unplaced = bullets.find((bullet) => !splitComment(bullet));
  return unplaced
    ? `This finding names no place: ${unplaced.slice(0, 100)}`
    : bullets.flatMap((bullet) => splitComment(bullet) ?? []);
}

/** The JSON of the experiments, up to the end of its fence. */
const EXPERIMENTS = /^[ \t]*\{\s*"(?:tests|breaks)"\s*:[^]*?(?=^[ \t]*```|(?![^]))/gm;
const MOST_BREAKS = 60;

/** Whether this is a list of objects, each with a text under every one of these keys. */
function isListOf<Each>(value: unknown, ...keys: (keyof Each & string)[]): value is Each[] {
  const fits = (each: Record<string, unknown> | null): boolean => keys.every((key) => typeof each?.[key] === 'string');
  return Array.isArray(value) && value.every(fits);
}

function withExperiments(findings: Report['findings'], json: readonly string[]): Report | string {
  let given: { tests?: unknown; breaks?: unknown }[];
  try {
    given = json.map((each) => JSON.parse(each) as (typeof given)[number]);
  } catch (thrown) {
    return `Its JSON does not parse: ${(thrown as Error).message}.`;
  }
  const [tests, breaks] = [given.flatMap((each) => each.tests ?? []), given.flatMap((each) => each.breaks ?? [])];
  if (!isListOf<FindingTest & { finding: unknown }>(tests, 'file', 'content'))
    return 'In its JSON, "tests" must be a list, each with "finding", "file" and "content".';
  if (!isListOf<CriterionBreak>(breaks, 'criterion', 'file', 'old', 'new'))
    return 'In its JSON, "breaks" must be a list, each with "criterion", "file", "old" and "new".';
  if (breaks.length > MOST_BREAKS) return `It has more than ${MOST_BREAKS} breaks. Give one for each criterion.`;
  const numbers = tests.map(({ finding }) => Number(finding));
  if (numbers.some((number, at) => !findings[number - 1] || numbers.indexOf(number) < at))
    return `Each test needs as its "finding" the number of a different bullet, from 1. The report has ${findings.length}.`;
  return {
    findings: findings.map((finding, at) => {
      const test = tests[numbers.indexOf(at + 1)];
      return test ? { ...finding, test: { file: plainPath(test.file), content: test.content } } : finding;
    }),
    breaks: breaks.map((each) => ({
      criterion: each.criterion.trim().toUpperCase(),
      file: plainPath(each.file),
      old: each.old,
      new: each.new,
    })),
  };
}

const plainPath = (path: string): string => path.trim().replaceAll('\\', '/').replace(/^\.\//, '');

/** Reads a reviewer's last message. A text that is returned says what is wrong with it. */
export function readReport(given: string): Report | string {
  // A place may be written as ./src/a.js.
  const message = given.replaceAll(/(?<=^\W*)\.[\\/]/gm, '');
  const prose = message.replace(EXPERIMENTS, '');
  if (/"(?:finding|criterion)"\s*:[^]*"(?:content|old)"\s*:/.test(prose))
    return 'Its JSON must be one object, with only the keys "tests" and "breaks".';
  const findings = readFindings(prose);
  return typeof findings === 'string' ? findings : withExperiments(findings, message.match(EXPERIMENTS) ?? []);
}
