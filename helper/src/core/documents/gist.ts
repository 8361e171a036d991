import { bullets, withCode } from '../text/markdown.ts';
import { shortened } from '../text/words.ts';
import type { Document } from './facts.ts';
import { descendants, type Block } from './markdown/blocks.ts';
import { readable } from './markdown/inline.ts';
import { nameOf, pinnedBlocks, sectionAt } from './markdown/sections.ts';

/** What a person must know of a plan besides its criteria, by the headings that people give it. */
// Of the security section only the prose is taken, since its abuse cases are shown with the criteria.
const TOPICS = {
  'Decisions, and what was rejected':
    /^(trade ?offs?|(key |design )?decisions?|alternatives|options|rejected|direction|recommendation)\b/,
  'Constraints and assumptions': /^(constraints?|assumptions?)\b/,
  'Out of scope': /^(out of scope|non goals?)\b/,
  'Root cause': /^root cause\b/,
  Security: /^security considerations\b/,
  'Open questions': /^open questions?\b/,
};

const NOTHING = /^(none|nothing|n\/a)\.?$/i;

/** One line for each paragraph, list entry and table row. */
function pointsIn(blocks: readonly Block[]): string[] {
  const words = (block: Block): string[] =>
    descendants([block]).flatMap(({ kind, text }) => (kind !== 'code' && readable(text)) || []);
  return blocks.flatMap((block, at) => {
    if (block.kind === 'list') return block.children.map((entry) => words(entry).join(' '));
    if (block.kind === 'table') return block.children.slice(1).map((row) => words(row).join('; '));
    const above = blocks[at - 1];
    const label = at > 0 && above?.kind === 'heading' ? `${readable(above.text)}: ` : '';
    return block.kind === 'paragraph' || block.kind === 'quote' ? label + words(block).join(' ') : [];
  });
}

/** The documents' decisions, constraints and open questions, in their authors' words. A topic with none is left out. */
export function gistOf(documents: readonly Document[]): [topic: string, points: string[]][] {
  const pointsOn = (heading: RegExp): string[] =>
    documents.flatMap((document) => {
      const blocks = pinnedBlocks(document.blocks);
      return blocks.flatMap((block, at) =>
        block.kind === 'heading' && heading.test(nameOf(block))
          ? pointsIn(
              sectionAt(blocks, at).blocks.filter(({ kind }) => heading !== TOPICS.Security || kind === 'paragraph'),
            )
          : [],
      );
    });
  return Object.entries(TOPICS)
    .map(([topic, heading]): [string, string[]] => [
      topic,
      [...new Set(pointsOn(heading))].filter((point) => point && !NOTHING.test(point)),
    ])
    .filter(([, points]) => points.length > 0);
}

const MOST_POINTS = 6;
const LONGEST_POINT = 280;

/** The gist as Markdown. What does not fit is counted, so that the reader knows to open the document. */
export function gistText(documents: readonly Document[]): string {
  const line = (point: string): string => withCode(shortened(point, LONGEST_POINT));
  const topics = gistOf(documents).map(([topic, points]) => {
    const more = points.length > MOST_POINTS ? [`and ${points.length - MOST_POINTS} more`] : [];
    return `${topic}:\n${bullets([...points.slice(0, MOST_POINTS).map(line), ...more])}`;
  });
  return topics.join('\n\n');
}
