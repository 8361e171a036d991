import type { Document } from './facts.ts';
import { linesOf, pinnedBlocks } from './sections.ts';

/** The text that an approval binds, for a person to compare: no lock keys, ticks, results or review comments. */
export function pinnedText({ text, blocks, head }: Document): string {
  const lines = linesOf(text);
  const keys = Object.entries(head).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  const body = pinnedBlocks(blocks).map(({ line, last }) =>
    lines
      .slice(line - 1, last)
      .join('\n')
      .trimEnd(),
  );
  return `${[keys.join('\n'), ...body].join('\n\n').replace(/^(\s*(?:[-*+]|\d+[.)])\s+)\[[xX]\]/gm, '$1[ ]')}\n`;
}
