import { refText } from '../../core/process/record/promises.ts';
import { blocks } from '../../core/text/markdown.ts';
import { count, list, oneLine } from '../../core/text/words.ts';
import { describeFate } from '../../repo/store/fates.ts';
import type { Style } from '../../terminal/style.ts';
import { paragraph, printable } from '../../terminal/wrap.ts';
import type { Drift } from './drift.ts';
import { STATES, type DriftCriterion } from './judge.ts';
import type { Why, WhyItem } from './why.ts';

function totals({ criteria }: Drift): string {
  const counts = STATES.flatMap((state) => {
    const total = criteria.filter((each) => each.state === state).length;
    return total > 0 ? `${total} ${state === 'holds' && total > 1 ? 'hold' : state}` : [];
  });
  return `${count(criteria.length, 'landed criterion', 'landed criteria')}: ${counts.join(', ')}.`;
}

function advice(first: DriftCriterion): string {
  const ref = refText(first);
  return [
    first.state === 'edited'
      ? 'Restore the test. Or a person runs one of:'
      : 'Mend the code or the test. Or a person runs one of:',
    `  the-loop drift link ${ref}${first.state === 'edited' ? '' : ' "TITLE OF A TEST"'}`,
    `  the-loop drift retire ${ref} --reason "WHY"`,
  ].join('\n');
}

const isAmiss = ({ state }: DriftCriterion): boolean => state === 'failing' || state === 'gone' || state === 'edited';

/** The criteria that need attention, the worst first, and a count of the others. With `all`, those are listed too. */
export function driftText(drift: Drift, style: Style, all = false): string {
  if (drift.criteria.length === 0) return 'No landed item has a criterion yet, so no test was run.';
  const shown = STATES.flatMap((state) =>
    drift.criteria.filter((each) => each.state === state && (all || isAmiss(each))),
  );
  const entry = (each: DriftCriterion): string => {
    const paint = each.state === 'holds' ? style.green : /failing|gone/.test(each.state) ? style.red : style.yellow;
    const files = [...new Set(each.tests.flatMap(({ file, state }) => (state === each.state && file) || []))];
    const note = each.note ?? `by ${list(each.tests.map(({ name }) => `"${name}"`))}`;
    const lines = [each.text, `${note}${files.length > 0 ? ` (${list(files)})` : ''}`];
    const body = lines.map((line) => `    ${printable(oneLine(line))}`).join('\n');
    return `${paint(each.state)}  ${printable(refText(each))}${each.onBase ? ' (on the base too)' : ''}\n${paragraph(body, { width: style.width, ids: [] })}`;
  };
  const first = shown.find(isAmiss);
  return blocks(
    shown.map(entry).join('\n'),
    (drift.ok ? style.green : style.red)(totals(drift)),
    first && printable(advice(first)),
  );
}

function itemText(
  { workItem, title, folder, landed, fate, criteria, decisions, approvals }: WhyItem,
  style: Style,
): string {
  const section = (name: string, lines: string[]): string[] => (lines.length > 0 ? [`${name}:`, ...lines] : []);
  const line = (indent: number, text: string): string => ' '.repeat(indent) + printable(oneLine(text));
  const lines = [
    ...section(
      'Criteria',
      criteria.flatMap(({ id, text, tests, note }) => [
        line(2, `${id} ${text}`),
        ...tests.map(({ name, file }) => line(4, `test: ${name}${file ? ` (${file})` : ''}`)),
        ...(note ? [line(4, tests.length > 0 ? note : `no test: ${note}`)] : []),
      ]),
    ),
    ...section(
      'Decisions',
      decisions.map((decision) => line(2, `- ${decision}`)),
    ),
    ...section(
      'People',
      approvals.map(({ by, at, what }) => line(2, `${by} ${what} on ${at.slice(0, 10)}`)),
    ),
  ];
  const heading = line(0, `${title} (${workItem}${landed ? '' : ', not landed yet'})`);
  return `${style.bold(heading)}\n${paragraph([line(0, fate ? `Since then, ${describeFate(fate)}.` : `${folder}/`), ...lines].join('\n'), { width: style.width, ids: [workItem] })}`;
}

export function whyText({ summary, items, older }: Why, style: Style): string {
  return blocks(
    printable(summary),
    ...items.map((item) => itemText(item, style)),
    older.length > 0 && `Before those: ${list(older, 20)}.`,
  );
}
