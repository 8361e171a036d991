import { descendants, type Block } from '../../core/documents/blocks.ts';
import { parseDocument } from '../../core/documents/document.ts';
import { readHead } from '../../core/documents/front-matter.ts';
import { bare } from '../../core/documents/inline.ts';
import { findSection } from '../../core/documents/sections.ts';
import { blocks, fenced } from '../../core/text/markdown.ts';

/** What is to be imported: a folder's files, or one file. */
export interface Source {
  /** The folder's name, or the file's. */
  name: string;
  /** Relative to it, with forward slashes. */
  files: string[];
  /** With LF line ends. */
  text: (file: string) => string | undefined;
}

export interface Conversion {
  format: 'OpenSpec' | 'Kiro' | 'spec-kit' | 'fix plan';
  title: string;
  /** Name -> body, of the documents of the chain. */
  documents: Record<string, string | undefined>;
  /** Name -> the source file that it is an exact copy of. */
  copies?: Record<string, string>;
  /** The source files whose text is all in `documents` or `copies`. */
  used: string[];
}

export function titleFrom(name: string): string {
  const words = name.replace(/^[\d-]+(?=\p{L})/u, '').replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function blocksOf(text: string): Block[] {
  return parseDocument('', '', text).blocks;
}

/** `rewrite` gives a heading's new line, or nothing to leave it. Text in a fence is no heading. */
function withHeadings(text: string, rewrite: (heading: Block) => string | undefined): string {
  const lines: (string | undefined)[] = text.split('\n');
  for (const heading of blocksOf(text).filter(({ kind }) => kind === 'heading')) {
    const line = rewrite(heading);
    if (line === undefined) continue;
    lines.fill(undefined, heading.line - 1, heading.last);
    lines[heading.line - 1] = line;
  }
  return lines.filter((line) => line !== undefined).join('\n');
}

/**
 * Prepares a document to go under our title. Its front matter becomes a code block, so that it can claim no approval.
 */
export function asBody(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const lines = text.split('\n');
  const head = lines.splice(0, readHead('', text).lines).join('\n');
  const rest = `\n${lines.join('\n')}`;
  const [first] = blocksOf(rest).filter(({ kind }) => kind === 'heading');
  const body = withHeadings(rest, ({ number, line, text: words }) =>
    number !== 1 ? undefined : line === first?.line ? `_${bare(words)}_` : `## ${words}`,
  );
  return blocks(body.trim(), head && fenced(head, 'yaml'));
}

/** Turns Kiro's marks for an optional or started task into plain checkboxes with a note. */
function withPlainBoxes(text: string): string {
  const items = new Set(descendants(blocksOf(text)).flatMap(({ kind, line }) => (kind === 'item' ? [line] : [])));
  const plainBox = (line: string): string =>
    line
      .replace(/^(\s*[-*+] \[[ xX~-]\])\\?\* (.*)/, '$1 $2 (optional)')
      .replace(/^(\s*[-*+] )\[[~-]\] (.*)/, '$1[ ] $2 (in progress)');
  return text
    .split('\n')
    .map((line, index) => (items.has(index + 1) ? plainBox(line) : line))
    .join('\n');
}

/** Puts the tasks under the heading that the gate asks for, with their own headings below it. */
export function asTasks(text: string | undefined): string | undefined {
  const body = asBody(text && withPlainBoxes(text));
  if (body === undefined || findSection(blocksOf(body), 'Task list')) return body;
  const lowered = withHeadings(
    body,
    ({ number = 2, text: words }) => `${'#'.repeat(Math.min(number + 1, 6))} ${words}`,
  );
  return `## Task list\n\n${lowered}`;
}
