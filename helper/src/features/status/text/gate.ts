import { blocks } from '../../../core/text/markdown.ts';
import { oneLine } from '../../../core/text/words.ts';
import type { Style } from '../../../terminal/style.ts';
import type { CheckReport } from '../read.ts';
import type { ApprovalCheck } from '../approval-check.ts';
import type { VerifiedReport } from '../verify-approvals.ts';
import { checkText } from './check.ts';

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
