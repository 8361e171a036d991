import { onceEach } from '../../once.ts';
import type { Document } from '../facts.ts';
import type { Block } from './blocks.ts';
import { bare, commentIn } from './inline.ts';

export interface Section {
  heading: Block;
  /** What lies under the heading, sub-headings included. */
  blocks: Block[];
  /** Its last line, or Infinity when it runs to the end. */
  last: number;
}

const ALIASES: Record<string, string> = {
  tasks: 'task list',
  'test type matrix': 'test matrix',
  'evidence to capture': 'evidence plan',
  'activities checklist': 'verification activities',
  activities: 'verification activities',
  problem: 'problem opportunity',
  'problem or opportunity': 'problem opportunity',
};

/**
 * The sections that the helper writes after approval. They are left out of the digest, and no fact is read from them.
 */
const UNPINNED = ['review comments', 'verification results'];

function keyOf(name: string, dropSuffix = true): string {
  const words = bare(name)
    .toLowerCase()
    .replace(/^[^\p{L}]*(?:§|section )?(?:\d+[a-z]?[.)]? )?/u, '');
  const key = words
    .replace(dropSuffix ? /\s*(\(|:| [-–—] ).*$/ : /\s*\(.*$/, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return Object.hasOwn(ALIASES, key) ? (ALIASES[key] ?? key) : key;
}

const named = (text: string): string => commentIn(text) ?? text;
const headingKey = onceEach((text) => keyOf(named(text)));
const titleKey = onceEach((text) => keyOf(named(text), false));

/** The section that a heading names, in words or in a comment. A title such as "Tasks: export" names none. */
export function nameOf(heading: Block): string {
  const { text, number } = heading;
  return number === 1 ? titleKey(text) : headingKey(text);
}

function isUnpinned(block: Block): boolean {
  return (
    block.kind === 'heading' &&
    UNPINNED.includes(nameOf(block)) &&
    (nameOf(block) !== 'review comments' || (block.number ?? 1) <= 2)
  );
}

/**
 * The section under one heading. One of `UNPINNED` ends at the next heading of any level, so that it cannot hide a part
 * of the specification from the digest.
 */
export function sectionAt(blocks: readonly Block[], index: number): Section {
  const heading = blocks[index] as Block;
  const level = isUnpinned(heading) ? 6 : (heading.number ?? 1);
  let end = index + 1;
  while (end < blocks.length && !(blocks[end]?.kind === 'heading' && (blocks[end]?.number ?? 1) <= level)) end++;
  return { heading, blocks: blocks.slice(index + 1, end), last: (blocks[end]?.line ?? Infinity) - 1 };
}

/** Finds a section by its name. The document's title counts only if no other heading matches. */
export function findSection(blocks: readonly Block[], name: string): Section | undefined {
  const key = headingKey(name);
  const isIt = (block: Block): boolean => block.kind === 'heading' && nameOf(block) === key;
  const below = blocks.findIndex((block) => block.number !== 1 && isIt(block));
  const index = below < 0 ? blocks.findLastIndex(isIt) : below;
  return index < 0 ? undefined : sectionAt(blocks, index);
}

/** The blocks that an approval binds. */
export function pinnedBlocks(blocks: readonly Block[]): Block[] {
  let isPinned = true;
  return blocks.filter((block) => {
    if (block.kind === 'heading') isPinned = !isUnpinned(block);
    return isPinned;
  });
}

export function pinnedSection(document: Document | undefined, name: string): Section | undefined {
  return document && findSection(pinnedBlocks(document.blocks), name);
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export function sectionText(document: Document, name: string): string | undefined {
  const section = findSection(document.blocks, name);
  return section && linesOf(document.text).slice(section.heading.last, section.last).join('\n').trim();
}
