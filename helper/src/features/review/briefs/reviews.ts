import type { Document } from '../../../core/documents/facts.ts';
import { cellsOf, descendants } from '../../../core/documents/markdown/blocks.ts';
import { readable } from '../../../core/documents/markdown/inline.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { documentFindings } from '../../../core/process/graph/judge.ts';
import { documentsOf } from '../../../core/process/item.ts';
import { viewComment, type CommentView } from '../../../core/process/record/comments.ts';
import { stateWord, stillFails, worstFirst } from '../../../core/process/record/experiments.ts';
import { entriesOf } from '../../../core/process/record/record.ts';
import { BY_THE_AUTHOR, reviewNote, roundsOf, witnessedRound } from '../../../core/process/record/witness.ts';
import { isReview } from '../../../core/process/together.ts';
import { bullets, code, plain, withCode } from '../../../core/text/markdown.ts';
import { count, list, shortened } from '../../../core/text/words.ts';
import { changedSinceReview } from '../stamp.ts';
import { placeWord } from './comments.ts';

const LONGEST = 200;

const cut = (text: string): string => withCode(shortened(text, LONGEST));

function roundsIn({ blocks }: Document): string | undefined {
  const rows = blocks.filter(({ kind }) => kind === 'table').flatMap(({ children }) => children.slice(1));
  const rounds = rows
    .map((row) => cellsOf(row).map(readable))
    .filter(([, who]) => !who?.endsWith('the-loop witnessed'));
  const found = rounds.slice(0, -1).flatMap((cells) => (/^zero/i.test(cells[2] ?? '') ? [] : (cells[3] ?? [])));
  const reviewers = [...new Set(rounds.map(([, reviewer = '']) => reviewer))];
  if (rounds.length === 0) return undefined;
  return `${count(rounds.length, 'round')} by ${cut(list(reviewers, 3))}. ${found.length > 0 ? `Found: ${cut(found.join('; '))}` : 'Nothing was found.'}`;
}

function outcomeIn({ blocks }: Document): string {
  const lines = descendants(blocks).flatMap(({ text }) => text.split('\n').map(readable));
  const stated = (key: string): string[] =>
    lines.flatMap((line) => (line.startsWith(`${key}:`) ? line.slice(key.length + 1).trim() : []));
  const found = stated('Findings').filter((text) => !/^(none|C\d+)\b/i.test(text));
  return `${cut(stated('Outcome').at(-1) ?? '')}, by ${cut(stated('Mechanism').at(-1) ?? 'an unnamed reviewer')}${found.length > 0 ? `. Found: ${cut(found.join('; '))}` : ''}`;
}

/** A review, as a person is shown it. */
export interface ReviewView {
  node: string;
  /** What its reviewer looks at. */
  kind: string;
  isWitnessed: boolean;
  /** Who reviewed, and how it ended, as Markdown. */
  summary: string;
  /** What its witnessed rounds found. */
  findings: CommentView[];
  /** The files that have changed since its last round. */
  changed: string[];
}

export function listReviews({ item, landed }: Position): ReviewView[] {
  return item.graph.nodes.flatMap((node) => {
    const [document] = isReview(node) && !item.skips.has(node.id) ? documentsOf(item, node) : [];
    if (!document || documentFindings(item, node).some(({ code: kind }) => kind === 'document-unwritten')) return [];
    const [last, rounds] = [witnessedRound(item, node), roundsOf(item, node)];
    const findings = entriesOf(item.record, 'comment').filter(
      (comment) => comment.node === node.id && comment.origin === 'reviewer',
    );
    const own = node.checks?.includes('security-outcome') ? outcomeIn(document) : (roundsIn(document) ?? '');
    const ending = last?.findings.length
      ? `The last found ${list(last.findings)}.`
      : `${findings.length > 0 ? 'The last' : 'It'} found nothing.`;
    return {
      node: node.id,
      kind: node.id === 'design-critic-review' ? 'design' : (node.reviewer ?? ''),
      isWitnessed: last !== undefined,
      summary: last
        ? `${plain(reviewNote(item, node) ?? '')}, in ${count(rounds.length, 'round')}. ${ending}`
        : `**${BY_THE_AUTHOR}**: ${own.replaceAll(` (${BY_THE_AUTHOR})`, '')}`,
      findings: worstFirst(
        findings.map((finding) => viewComment(item, finding)),
        ({ trial }) => trial,
      ),
      changed: landed || node.document?.role !== 'review' ? [] : changedSinceReview(item, node),
    };
  });
}

function findingLine(finding: CommentView): string {
  const { ref, where, text, trial, answer, answeredBy = 'The agent' } = finding;
  const said = `${ref} ${trial ? `**${stateWord(trial)}** ` : ''}${code(where)}: ${cut(text)}`;
  if (trial?.isFixed) return `${said} **Fixed:** its test passes now.`;
  const result = stillFails(trial) ? ` **It still fails:** ${code(trial?.detail ?? '')}` : '';
  return `${said}${result} ${plain(answeredBy)} (${placeWord(finding)}): ${cut(answer ?? 'no answer yet')}`;
}

/** Who reviewed, what they found, and what has changed since they looked. */
export function reviewsBlock(position: Position): string | false {
  const reviews = listReviews(position);
  const isQuiet = ({ isWitnessed, findings, changed }: ReviewView): boolean =>
    isWitnessed && findings.length + changed.length === 0;
  if (reviews.length > 0 && reviews.every(isQuiet))
    return `Reviews of ${list(reviews.map(({ kind }) => kind))}, witnessed by the-loop, found nothing.`;
  const lines = reviews.map(({ kind, summary, findings, changed }) =>
    [
      `${kind}: ${summary}${changed.length > 0 ? ` Changed since it looked: ${list(changed.map(code), 5)}.` : ''}`,
      ...findings.filter((each) => each.trial?.state !== 'not-reproduced' || each.answer).map(findingLine),
    ].join('\n  - '),
  );
  return lines.length > 0 && `Reviews:\n${bullets(lines)}`;
}
