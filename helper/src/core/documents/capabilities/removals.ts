import { parseDocument } from '../document.ts';
import { cellsOf, descendants } from '../markdown/blocks.ts';
import { bare, folded } from '../markdown/inline.ts';

/** What a requirement's new text no longer has. */
export interface Removals {
  /** The headings that are gone with all that stood under them: `Scenario: Idle`. */
  parts: string[];
  /** The sentences, bullets and rows that are gone or reworded in the parts that stay. */
  lines: string[];
}

interface Part {
  heading: string;
  lines: string[];
}

/** Splits a requirement at its headings. The first part is its own statement, whose heading may be renamed. */
function partsOf(text: string): Part[] {
  const parts: Part[] = [{ heading: '', lines: [] }];
  for (const block of descendants(parseDocument('', '', text).blocks).slice(1)) {
    if (block.kind === 'heading') parts.push({ heading: bare(block.text), lines: [] });
    else if (block.kind === 'row') parts.at(-1)?.lines.push(bare(cellsOf(block).join(' | ')));
    else if (block.kind === 'code') parts.at(-1)?.lines.push(...block.text.split('\n').map(folded));
    else if (block.kind !== 'cell')
      parts.at(-1)?.lines.push(...bare(block.text).split(/(?<=[.!?]) (?=\p{Lu})|(?<=。)/u));
  }
  return parts;
}

/** What `after` no longer has of `before`. Re-wrapping, emphasis and a new order do not count as removals. */
export function removalsBetween(before: string, after: string): Removals {
  const kept = partsOf(after);
  const removals: Removals = { parts: [], lines: [] };
  for (const { heading, lines } of partsOf(before)) {
    const index = kept.findIndex((part) => part.heading.toLowerCase() === heading.toLowerCase());
    const staying = index < 0 ? undefined : new Set(kept.splice(index, 1)[0]?.lines);
    if (staying) removals.lines.push(...lines.filter((line) => line && !staying.has(line)));
    else removals.parts.push(heading);
  }
  return removals;
}
