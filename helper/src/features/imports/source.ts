import { parseDocument } from '../../core/documents/document.ts';
import type { Block } from '../../core/documents/markdown/blocks.ts';
import { readHead } from '../../core/documents/markdown/front-matter.ts';
import { bare } from '../../core/documents/markdown/inline.ts';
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
export function withHeadings(text: string, rewrite: (heading: Block) => string | undefined): string {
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

/** As a heading's comment, this keeps the heading from naming one of our sections. */
export const SUBHEADING = 'subheading';

export function headingLine({ number = 2, text }: Block, comment?: string): string {
  return `${'#'.repeat(number)} ${text}${comment ? ` <!-- ${comment} -->` : ''}`;
}

/** `comments` maps a heading's line to the comment that it gets. */
export function withComments(text: string, comments: ReadonlyMap<number, string>): string {
  return withHeadings(text, (heading) => {
    const comment = comments.get(heading.line);
    return comment && headingLine(heading, comment);
  });
}

export function commonest(words: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
