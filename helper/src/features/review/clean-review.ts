import type { Document } from '../../core/documents/facts.ts';
import { errorsIn } from '../../core/documents/finding.ts';
import { refusal } from '../../core/failure.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { Node } from '../../core/process/graph.ts';
import { documentNameOf, titleOf } from '../../core/process/item.ts';
import { openSecurityFindings } from '../../core/process/judge.ts';
import { dueTogether, isReview } from '../../core/process/together.ts';
import { plain, table } from '../../core/text/markdown.ts';
import { editDocument, scaffold } from '../../repo/store/item-files.ts';
import type { LockedItem } from '../../repo/store/locate.ts';

function withRound(document: Document, node: Node, reviewer: string): string {
  const text = withoutTemplateLines(document.text);
  if (node.checks?.includes('security-outcome'))
    return `${text}\n\n- **Mechanism:** ${reviewer}\n- **Outcome:** pass\n- **Findings:** none\n`;
  const rounds = text.split('\n').filter((line) => /^\|\s*\d/.test(line)).length;
  const row = [String(rounds + 1), reviewer, 'zero', 'none'];
  const isInTable =
    text.endsWith('|') &&
    text
      .split('\n')
      .at(-1)
      ?.split(/(?<!\\)\|/).length ===
      row.length + 2;
  const head = table(['Round', 'Reviewer', 'Outcome', 'Findings → disposition'], [row]);
  return `${text}\n${isInTable ? head.split('\n').at(-1) : `\n${head}`}\n`;
}

/** The template's advice, and its lines that were never filled in. */
function withoutTemplateLines(text: string): string {
  return text
    .replace(/^<!-- (Add a row|The outcome is) .*\r?\n(\r?\n)?/m, '')
    .replace(/^(\| 1 \| <who reviewed>|- \*\*\w+:\*\* <).*\r?\n?/gm, '')
    .trimEnd();
}

/** Adds a round that found nothing to each review that is due, so that the agent need not write a file to say so. */
export function recordCleanReview({ workspace, id }: LockedItem, position: Position, given: string): void {
  const { item, current, findings } = position;
  if (!isReview(current))
    throw refusal(
      `No review is due: ${id} is at ${current.id}. Nothing was recorded.`,
      errorsIn(findings)[0]?.fix ?? 'Run: the-loop advance',
    );
  const open = findings.find(({ code }) => code === 'security-finding-open');
  if (open) throw refusal(open.message, `Say in ${open.file} how each finding was fixed.`);
  for (const node of dueTogether(position)) {
    const name = documentNameOf(item, node) ?? '';
    if (openSecurityFindings(item, node).length > 0) continue;
    if (!item.documents.has(name)) scaffold(workspace, id, name, titleOf(item));
    editDocument(workspace, id, name, (document) => withRound(document, node, plain(given)));
  }
}
