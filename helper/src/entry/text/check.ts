import type { CheckReport } from '../../operations/read.ts';
import { blocks } from '../../process/markdown.ts';
import { findingText } from './action.ts';
import { resultCell } from './results.ts';
import type { Style } from './style.ts';
import { tableText } from './table.ts';
import { paragraph, printable } from './wrap.ts';

export function checkText({ workItem, currentNode, target, ok, nodes }: CheckReport, style: Style): string {
  const room = { width: style.width, ids: [workItem] };
  const rows = nodes.map(({ node, status, note }) => [
    node === currentNode ? '>' : '',
    node,
    resultCell(status, style),
    note ?? '',
  ]);
  const findings = nodes.flatMap((verdict) => verdict.findings).map((finding) => findingText(finding, style));
  const place = printable(`${workItem} is at ${currentNode}`);
  const verdict = ok ? `${style.green('ok')}: ${place}.` : `${style.red('unmet')}: ${place}, short of ${target}.`;
  return blocks(tableText({ rows }, room), paragraph(findings.join('\n'), room), paragraph(verdict, room));
}
