import type { Document } from './facts.ts';
import type { Place } from './finding.ts';
import { checkboxOf, itemsOf, paragraphsOf, type Block } from './markdown/blocks.ts';
import { bare, folded, withoutCode } from './markdown/inline.ts';
import { pinnedBlocks, pinnedSection } from './markdown/sections.ts';

export interface Option {
  text: string;
  correct: boolean;
  /** Why this answer is right or wrong. */
  reason: string;
}

export interface Question {
  text: string;
  options: Option[];
  at: Place;
}

export interface Explainer {
  depth?: string;
  location?: string;
  questions: Question[];
}

/** Reads a quiz option, written as `- [x] The answer — why.` Its texts stay inline Markdown. */
function optionOf(item: Block): Option[] {
  const box = checkboxOf(item);
  if (!box) return [];
  const text = folded([box.text, ...paragraphsOf(item.children.slice(1)).map((more) => `— ${more}`)].join(' '));
  const dash = / (?:[—–]|--) ?|——/.exec(withoutCode(text));
  return [
    {
      text: text.slice(0, dash?.index),
      correct: box.ticked,
      reason: dash ? text.slice(dash.index + dash[0].length) : '',
    },
  ];
}

export function readExplainer(document: Document): Explainer {
  const lines = paragraphsOf(pinnedBlocks(document.blocks)).flatMap((text) => text.split('\n').map(bare));
  const field = (name: RegExp): string | undefined => lines.map((line) => name.exec(line)?.[1]).find(Boolean);
  const questions = itemsOf(pinnedSection(document, 'Quiz')?.blocks ?? []).map((item) => ({
    text: folded(paragraphsOf(item.children.filter(({ kind }) => kind !== 'list')).join(' ')),
    options: itemsOf(item.children).flatMap(optionOf),
    at: { file: document.file, line: item.line },
  }));
  return { depth: field(/^Depth ?: ?`?(\w+)/i)?.toLowerCase(), location: field(/^Location ?: ?(.+)/i), questions };
}
