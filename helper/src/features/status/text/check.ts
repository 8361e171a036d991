import { errorsIn } from '../../../core/documents/finding.ts';
import { DRAFT_PREFIX } from '../../../core/process/layout.ts';
import { blocks } from '../../../core/text/markdown.ts';
import { count, oneLine } from '../../../core/text/words.ts';
import { findingText } from '../../../terminal/findings.ts';
import type { Style } from '../../../terminal/style.ts';
import { resultCell, tableText } from '../../../terminal/table.ts';
import { paragraph, printable } from '../../../terminal/wrap.ts';
import type { ApprovalCheck } from '../approval-check.ts';
import type { CheckReport } from '../read.ts';
import type { VerifiedReport } from '../verify-approvals.ts';

/** A draft stands nowhere in the process yet, so only its documents are of interest. */
function draftText(id: string, nodes: CheckReport['nodes'], style: Style): string {
  const findings = nodes.flatMap((verdict) => verdict.findings).filter(({ code }) => code !== 'not-started');
  const verdict = `${id} is a draft, with ${count(errorsIn(findings).length, 'fault')} in its documents.`;
  return paragraph(blocks(findings.map((each) => findingText(each, style)).join('\n'), verdict), {
    width: style.width,
    ids: [id],
  });
}

export function checkText(
  { workItem, currentNode, target, ok, nodes, criteria = [] }: CheckReport,
  style: Style,
): string {
  const room = { width: style.width, ids: [workItem] };
  if (workItem.startsWith(DRAFT_PREFIX)) return draftText(workItem, nodes, style);
  const rows = nodes.map(({ node, status, note }) => [
    node === currentNode ? '>' : '',
    node,
    resultCell(status, style),
    note ?? '',
  ]);
  const findings = nodes.flatMap((verdict) => verdict.findings).map((finding) => findingText(finding, style));
  const place = printable(`${workItem} is at ${currentNode}`);
  const verdict = ok ? `${style.green('ok')}: ${place}.` : `${style.red('unmet')}: ${place}, short of ${target}.`;
  const words = [...new Set(criteria.map(({ proof }) => proof))].map(
    (word) => `${word}: ${criteria.flatMap(({ id, proof }) => (proof === word ? id : [])).join(', ')}`,
  );
  return blocks(
    tableText({ rows }, room),
    paragraph(words.join('\n'), room),
    paragraph(findings.join('\n'), room),
    paragraph(verdict, room),
  );
}

function approvalText({ node, status, message, source, fix }: ApprovalCheck, style: Style): string {
  const paint = { verified: style.green, unverifiable: style.yellow, failed: style.red }[status];
  return `${paint(status)}: ${oneLine(`${node}: ${message} ${source ?? ''}`)}${fix ? `\n    ${fix}` : ''}`;
}

function reportText(report: CheckReport | VerifiedReport, style: Style): string {
  if (!('approvals' in report)) return checkText(report, style);
  const { workItem, approvals, reached } = report;
  return blocks(
    checkText({ ...report, ok: reached }, style),
    approvals.map((approval) => approvalText(approval, style)).join('\n'),
    reached && !report.ok && `${style.red('blocked')}: the approvals of ${workItem} do not hold.`,
  );
}

export function checksText(reports: readonly CheckReport[], style: Style, isPullRequestRun: boolean): string {
  const none = isPullRequestRun
    ? '::notice::No item to check: this pull request passes without the-loop. --require-item would fail it.'
    : 'No item to check.';
  return blocks(...reports.map((report) => reportText(report, style))) || none;
}
