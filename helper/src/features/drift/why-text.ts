import { blocks } from '../../core/text/markdown.ts';
import { list, oneLine } from '../../core/text/words.ts';
import type { Style } from '../../terminal/style.ts';
import { paragraph, printable } from '../../terminal/wrap.ts';
import type { Why, WhyItem } from './why.ts';

function itemText({ workItem, title, folder, landed, criteria, decisions, approvals }: WhyItem, style: Style): string {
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
  return `${style.bold(heading)}\n${paragraph([line(0, `${folder}/`), ...lines].join('\n'), { width: style.width, ids: [workItem] })}`;
}

export function whyText({ summary, items, older }: Why, style: Style): string {
  return blocks(
    printable(summary),
    ...items.map((item) => itemText(item, style)),
    older.length > 0 && `Before those: ${list(older, 20)}.`,
  );
}
