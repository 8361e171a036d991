import { cellsOf, descendants } from '../../../core/documents/blocks.ts';
import type { Document } from '../../../core/documents/facts.ts';
import { readable } from '../../../core/documents/inline.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { documentsOf } from '../../../core/process/item.ts';
import { isReview } from '../../../core/process/together.ts';
import { bullets, plain } from '../../../core/text/markdown.ts';
import { count, list } from '../../../core/text/words.ts';

const LONGEST = 200;

const cut = (text: string): string => plain(text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text);

function roundsIn({ blocks }: Document): string | undefined {
  const rows = blocks.filter(({ kind }) => kind === 'table').flatMap(({ children }) => children.slice(1));
  const rounds = rows.map((row) => cellsOf(row).map(readable));
  const found = rounds.slice(0, -1).flatMap((cells) => (/^zero/i.test(cells[2] ?? '') ? [] : (cells[3] ?? [])));
  const reviewers = [...new Set(rounds.map(([, reviewer = '']) => reviewer))];
  if (rounds.length === 0) return undefined;
  return `${count(rounds.length, 'round')} by ${cut(list(reviewers, 3))}. ${found.length > 0 ? `Found: ${cut(found.join('; '))}` : 'Nothing was found.'}`;
}

function outcomeIn({ blocks }: Document): string {
  const lines = descendants(blocks).flatMap(({ text }) => text.split('\n').map(readable));
  const stated = (key: string): string[] =>
    lines.flatMap((line) => (line.startsWith(`${key}:`) ? line.slice(key.length + 1).trim() : []));
  const found = stated('Findings').filter((text) => !/^none\b/i.test(text));
  return `${cut(stated('Outcome').at(-1) ?? '')}, by ${cut(stated('Mechanism').at(-1) ?? 'an unnamed reviewer')}${found.length > 0 ? `. Found: ${cut(found.join('; '))}` : ''}`;
}

/** What each review's record says. The agent wrote those, and the helper saw no review take place. */
export function reviewsBlock({ item }: Position): string | false {
  const lines = item.graph.nodes
    .filter((node) => isReview(node) && !item.skips.has(node.id))
    .flatMap((node) =>
      documentsOf(item, node).map(
        (document) => `${node.id}: ${(node.step === 'review' && roundsIn(document)) || outcomeIn(document)}`,
      ),
    );
  return lines.length > 0 && `Reviews, as the agent recorded them:\n${bullets(lines)}`;
}
