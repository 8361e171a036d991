import type { Document } from '../../core/documents/facts.ts';
import { errorsIn, todo, type Finding } from '../../core/documents/finding.ts';
import { refusal } from '../../core/failure.ts';
import { keyOf } from '../../core/hash.ts';
import { isNewLogic, shortDigest } from '../../core/process/change/logic.ts';
import { contentAt } from '../../core/process/content.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { isBeforeCode, type Node } from '../../core/process/graph/graph.ts';
import { openSecurityFindings } from '../../core/process/graph/judge.ts';
import { documentNameOf, documentsOf, titleOf } from '../../core/process/item.ts';
import { entriesOf, type Stamp } from '../../core/process/record/record.ts';
import { BY_THE_AUTHOR } from '../../core/process/record/witness.ts';
import type { Checks, Item } from '../../core/process/snapshot.ts';
import { dueTogether, isReview } from '../../core/process/together.ts';
import { plain, table } from '../../core/text/markdown.ts';
import { list } from '../../core/text/words.ts';
import { editDocument, scaffold } from '../../repo/store/item-files.ts';
import type { LockedItem } from '../../repo/store/locate.ts';
import { nothingNew } from './flags.ts';
import { sealed } from './seal.ts';

/** What a record is about: before there is code, the specs; from then on, the diff. */
export function reviewSubject(item: Item, node: Node): Pick<Stamp, 'diff' | 'changes'> {
  const { documents, diff } = contentAt(item, node);
  const parts =
    diff === undefined
      ? Object.entries(documents)
      : item.diff().changes.map(({ path, digest }) => [path, digest] as const);
  return {
    diff: diff ?? keyOf(documents),
    changes: Object.fromEntries(parts.map(([name, digest]) => [name, shortDigest({ digest })])),
  };
}

export function stampFor(item: Item, node: Node): Stamp {
  return {
    type: 'stamp',
    node: node.id,
    document: documentsOf(item, node)[0]?.digest ?? '',
    ...reviewSubject(item, node),
  };
}

function movedSince({ changes }: Stamp, now: Stamp['changes']): string[] {
  return Object.keys({ ...changes, ...now }).filter((path) => changes[path] !== now[path]);
}

/** The files whose change is no longer the one that this review's last round read. */
export function changedSinceReview(item: Item, node: Node): string[] {
  const digest = documentsOf(item, node)[0]?.digest;
  const held = entriesOf(item.record, 'stamp').find((entry) => entry.node === node.id && entry.document === digest);
  return held ? movedSince(held, reviewSubject(item, node).changes) : [];
}

/** A review is of the diff that it was stamped with. Each text is stamped once, so only a new round renews it. */
export function stamp(item: Item, node: Node): Finding[] {
  const [document] = documentsOf(item, node);
  if (!document) return [];
  const at = { file: document.file, line: 1 };
  const held = entriesOf(item.record, 'stamp').find(
    (entry) => entry.node === node.id && entry.document === document.digest,
  );
  if (!held)
    return [todo('advance', 'review-unstamped', at, `${document.name} is not stamped yet.`, 'Run: the-loop advance')];
  const { diff, changes: now } = reviewSubject(item, node);
  if (held.diff === diff) return [];
  const sentBack = entriesOf(item.record, 'changes-requested').some((request) => request.diff && request.at > held.at);
  if (node.document?.staleAfter === 'request-changes' && !sentBack) return [];
  const moved = movedSince(held, now);
  const hasLogic = moved.some((path) => isNewLogic(item.record, path, held.changes[path], now[path]));
  if (node.document?.staleAfter !== 'any-change' && !isBeforeCode(item.graph, node) && !hasLogic) return [];
  const fix = node.checks?.includes('explainer')
    ? `Bring it up to date with ${list(moved, 20)}.`
    : `It needs a round on what changed (${list(moved, 20)}).`;
  return [todo('edit', 'review-stale', at, `What ${document.name} is about changed after it was written.`, fix)];
}

export const REVIEW_CHECKS: Checks = { stamp, sealed, 'nothing-new': nothingNew };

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
  if (!isReview(current) || ['comment-unanswered', 'experiments-due'].includes(findings[0]?.code ?? ''))
    throw refusal(
      `No review is due: ${item.id} is at ${current.id}. Nothing was recorded.`,
      errorsIn(findings)[0]?.fix ?? 'Run: the-loop advance',
    );
  const open = findings.find(({ code }) => code === 'security-finding-open');
  if (open) throw refusal(open.message, `Say in ${open.file} how each finding was fixed.`);
  for (const node of dueTogether(position).filter((each) => openSecurityFindings(item, each).length === 0))
    writeRound(locked, item, node, { who: `${plain(given)} (${BY_THE_AUTHOR})`, findings: [] });
}
