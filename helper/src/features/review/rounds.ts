import type { Document } from '../../core/documents/facts.ts';
import { errorsIn } from '../../core/documents/finding.ts';
import { refusal } from '../../core/failure.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { Node } from '../../core/process/graph.ts';
import { documentNameOf, titleOf, type Item } from '../../core/process/item.ts';
import { openSecurityFindings } from '../../core/process/judge.ts';
import { dueTogether, isReview } from '../../core/process/together.ts';
import { BY_THE_AUTHOR } from '../../core/process/witness.ts';
import { plain, table } from '../../core/text/markdown.ts';
import { editDocument, scaffold } from '../../repo/store/item-files.ts';
import type { LockedItem } from '../../repo/store/locate.ts';

/** One round, as its review's record gets it. The texts are Markdown. */
export interface Round {
  who: string;
  findings: string[];
}

function withRound(document: Document, node: Node, { who, findings }: Round): string {
  const text = withoutTemplateLines(document.text);
  const [isClean, found] = [findings.length === 0, findings.join('; ') || 'none'];
  if (node.checks?.includes('security-outcome'))
    return `${text}\n\n- **Mechanism:** ${who}\n- **Outcome:** ${isClean ? 'pass' : 'open'}\n- **Findings:** ${found}\n`;
  const lines = text.split('\n');
  const row = [
    String(lines.filter((line) => /^\|\s*\d/.test(line)).length + 1),
    who,
    isClean ? 'zero' : 'new findings',
    found,
  ];
  const isInTable = text.endsWith('|') && lines.at(-1)?.split(/(?<!\\)\|/).length === row.length + 2;
  const whole = table(['Round', 'Reviewer', 'Outcome', 'Findings → disposition'], [row]);
  return `${text}\n${isInTable ? whole.split('\n').at(-1) : `\n${whole}`}\n`;
}

export function writeRound({ workspace, id }: LockedItem, item: Item, node: Node, round: Round): void {
  const name = documentNameOf(item, node) ?? '';
  if (!item.documents.has(name)) scaffold(workspace, id, name, titleOf(item));
  editDocument(workspace, id, name, (document) => withRound(document, node, round));
}

/** The template's advice, and its lines that were never filled in. */
function withoutTemplateLines(text: string): string {
  return text
    .replace(/^<!-- (Add a row|The outcome is) .*\r?\n(\r?\n)?/m, '')
    .replace(/^(\| 1 \| <who reviewed>|- \*\*\w+:\*\* <).*\r?\n?/gm, '')
    .trimEnd();
}

/** Adds a round that found nothing to each review that is due, so that the agent need not write a file to say so. */
export function recordCleanReview(locked: LockedItem, position: Position, given: string): void {
  const { item, current, findings } = position;
  if (!isReview(current) || findings[0]?.code === 'comment-unanswered')
    throw refusal(
      `No review is due: ${item.id} is at ${current.id}. Nothing was recorded.`,
      errorsIn(findings)[0]?.fix ?? 'Run: the-loop advance',
    );
  const open = findings.find(({ code }) => code === 'security-finding-open');
  if (open) throw refusal(open.message, `Say in ${open.file} how each finding was fixed.`);
  for (const node of dueTogether(position).filter((each) => openSecurityFindings(item, each).length === 0))
    writeRound(locked, item, node, { who: `${plain(given)} (${BY_THE_AUTHOR})`, findings: [] });
}
