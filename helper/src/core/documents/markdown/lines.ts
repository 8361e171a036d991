import type { Document } from '../facts.ts';
import { error, warning, type Finding, type Place } from '../finding.ts';
import { descendants, withPlainMarkers, type Block } from './blocks.ts';
import { bare } from './inline.ts';
import { linesOf, nameOf, pinnedBlocks } from './sections.ts';

/** A line as a person sees it in an editor, whatever Markdown makes of it. */
export interface Line {
  at: Place;
  text: string;
  /** What follows its quote marks, bullet, number, pipe and box, with no emphasis. */
  words: string;
  /** Its bullet, number, heading mark or pipe. */
  marker: string;
  hasBox: boolean;
  /** The headings that it stands under, the outermost first. */
  under: readonly Block[];
}

/**
 * A line that looks like a fact, such as a task, and was not read as one. An uncertain one is reported without
 * blocking.
 */
export interface Unread {
  at: Place;
  text: string;
  isCertain: boolean;
}

const MARKER = String.raw`#{1,6}|\||<li>|\\?[-+•◦‣–—]|\*(?!\*)|\(?\d{1,9}\\?[.)](?!\d)`;
const BOX = String.raw`\\?\[ {0,2}[^\]\s\d]{0,2} {0,2}\\?\](?![(:]|\[\w+\](?! ))|\([ xX]\)|[☐☑☒✅⬜]`;
const LEAD = new RegExp(String.raw`^[\s>]*(${MARKER})?\s*(?:\*\*)?(${BOX})?`, 'u');
const FENCE = /```|~~~/;
/** How many characters of a line are looked at. Its start tells what it is, so a huge line costs no more than this. */
const MOST_READ = 600;

/**
 * Whether a block is a code fence that was closed. An unclosed one hides the rest of the document by accident, so its
 * lines are still checked.
 */
function isClosedFence({ kind, line, last }: Block, lines: readonly string[]): boolean {
  return kind === 'code' && last > line && [line, last].every((each) => FENCE.test(lines[each - 1] ?? ''));
}

function shownLines({ text, blocks }: Document): string[] {
  const lines = linesOf(withPlainMarkers(text));
  for (const block of descendants(blocks)) if (isClosedFence(block, lines)) lines.fill('', block.line - 1, block.last);
  return lines
    .join('\n')
    .replace(/(?<!`)<!--[^]*?(-->|$)/g, (comment, end: string) => (end ? comment.replace(/[^\n]/g, '') : comment))
    .split('\n');
}

const known = new WeakMap<Document, Line[]>();

/** The lines that an approval binds, less examples in fences and comments. Several checks ask for those of one document. */
export function linesIn(document: Document): readonly Line[] {
  if (!known.has(document)) known.set(document, readLines(document));
  return known.get(document) ?? [];
}

function readLines(document: Document): Line[] {
  const shown = shownLines(document);
  let under: Block[] = [];
  return pinnedBlocks(document.blocks).flatMap((block) => {
    const isHeading = block.kind === 'heading';
    const outer = isHeading ? under.filter(({ number = 1 }) => number < (block.number ?? 1)) : under;
    under = isHeading ? [...outer, block] : outer;
    return shown.slice(block.line - 1, block.last).flatMap((whole, index) => {
      const text = whole.trimStart().slice(0, MOST_READ).trimEnd();
      const [lead = '', marker = '', box] = LEAD.exec(text) ?? [];
      const at = { file: document.file, line: block.line + index };
      const words = bare(text.slice(lead.length));
      return text ? [{ at, text, words, marker, hasBox: box !== undefined, under: outer }] : [];
    });
  });
}

/**
 * Whether a line is under any heading of these names. The readers take only the first such section, so this finds what
 * they miss.
 */
export function isUnder({ under }: Line, ...names: string[]): boolean {
  return under.some((heading) => names.includes(nameOf(heading)));
}

/** Every line of these blocks. */
export function linesCovered(blocks: readonly Pick<Block, 'line' | 'last'>[]): Set<number> {
  const covered = new Set<number>();
  for (const { line, last } of blocks) for (let each = line; each <= last; each++) covered.add(each);
  return covered;
}

export function unread({ at, text }: Line, isCertain = true): Unread {
  return { at, text, isCertain };
}

const MOST_NAMED = 20;
const MOST_QUOTED = 60;

/**
 * Findings for lines that look like a `thing` ("a task", with its article) and were not read. Putting such a line in a
 * fence or a comment clears its finding.
 */
export function unreadFindings(code: string, thing: string, lines: readonly Unread[], how: string): Finding[] {
  const certainFirst = lines.toSorted((a, b) => Number(b.isCertain) - Number(a.isCertain));
  return certainFirst.slice(0, MOST_NAMED).map(({ at, text, isCertain }) => {
    const quoted = text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}...` : text;
    const message = `"${quoted}" looks like ${thing}, but is not read as one.`;
    return (isCertain ? error : warning)(code, at, message, `${how} If it is none, reword it or put it in a fence.`);
  });
}
