import { NO_LINT } from '../directives.ts';
import { parseDocument } from '../document.ts';
import type { Document } from '../facts.ts';
import { paragraphsOf, parseBody, type Block } from '../markdown/blocks.ts';
import { bare, CODE_SPAN, folded, readable, withoutComments } from '../markdown/inline.ts';
import { linesOf, sectionAt, sectionText } from '../markdown/sections.ts';

/** A `### Requirement: <name>` block, of a capability doc or of a delta. */
export interface Requirement {
  name: string;
  /** The requirement's text, its heading included. */
  text: string;
  line: number;
  last: number;
}

export function requirementName(heading: string): string | undefined {
  const isMarked = /<!--\s*requirement\s*-->/i.test(heading);
  const text = bare(heading.replace(/^#+ /, ''));
  return (isMarked ? /^(?:[^:]*: ?)?(.+)/ : /^requirement ?: ?(.+)/i).exec(text)?.[1];
}

export function nameIn(text: string): string {
  return requirementName(text.split('\n', 1)[0] ?? '') ?? '';
}

/** A key for comparing requirement names, which is the same for two spellings of one name. */
export function nameKey(name: string): string {
  return name.toLowerCase();
}

export const SPACERS_NOTE =
  '<!-- Spacers: items add requirements between different ones, so that git can merge them. -->';

/** A spacer is a comment that only keeps two items' changes apart. It is part of no requirement. */
export function isSpacer(line = ''): boolean {
  return line.trimEnd() === SPACERS_NOTE || /^<!-- (\d{1,2}|#[\da-f]{4}) -->\s*$/.test(line);
}

/** The last line up to `last` that says anything. */
export function lastUsedLine(lines: readonly string[], last: number): number {
  let used = Math.min(last, lines.length);
  while (used > 0 && (lines[used - 1]?.trim() === '' || isSpacer(lines[used - 1]))) used--;
  return used;
}

export function requirementsIn({ blocks, text }: Pick<Document, 'blocks' | 'text'>): Requirement[] {
  const lines = linesOf(text);
  return blocks.flatMap((block, index) => {
    const name = block.kind === 'heading' ? requirementName(block.text) : undefined;
    if (!name) return [];
    const last = lastUsedLine(lines, sectionAt(blocks, index).last);
    return [{ name, text: lines.slice(block.line - 1, last).join('\n'), line: block.line, last }];
  });
}

export function requirementsOf(text: string): Requirement[] {
  return requirementsIn(parseDocument('', '', text));
}

export function purposeOf(document: Document): string | undefined {
  return sectionText(document, 'Purpose') ?? sectionText(document, 'What it is');
}

export function findRequirement(all: readonly Requirement[], name: string): Requirement | undefined {
  return all.find((each) => nameKey(each.name) === nameKey(name));
}

export function repeatedRequirement(all: readonly Requirement[]): Requirement | undefined {
  const seen = new Set<string>();
  return all.find(({ name }) => seen.has(nameKey(name)) || !seen.add(nameKey(name)));
}

/** Replaces a requirement that the doc has. An empty text removes it. The text has LF line ends. */
export function withRequirement(text: string, name: string, requirement: string): string {
  const old = findRequirement(requirementsOf(text), name);
  if (!old) return text;
  const lines = text.split('\n');
  const from = !requirement && lines[old.line - 2] === '' ? old.line - 2 : old.line - 1;
  return lines.toSpliced(from, old.last - from, ...(requirement ? [requirement] : [])).join('\n');
}

/** The paragraphs of a new capability doc. */
export function blankParts(name: string, purpose = '', design = ''): string[] {
  const history = `Run \`the-loop capabilities ${name}\` to list the items that changed this.`;
  const sections = ['## What it is', purpose, '## Current behaviour', '## Design', design, '## History', history];
  return [`# Capability: ${name}`, NO_LINT, ...sections].filter(Boolean);
}

export function blankCapability(name: string, purpose = '', design = ''): string {
  return `${blankParts(name, purpose, design).join('\n\n')}\n`;
}

/** What a requirement's `Tests:` lines say. */
export interface NamedTests {
  names: string[];
  /** Set where it says that it has none: the reason, which may be empty. */
  none?: string;
}

const LABEL = /^[*_]*tests?[*_]*\s*[:：][*_]*[^\S\n]*/im;
const NONE = /^[*_`]*(?:none|no tests?|untested)(?: yet)?[*_`]*(?:$|\s*[-–—.,;:(]\s*|\s+(?=because|since))/i;

/** Names stand in backticks or quotes. A text with neither is one name. */
function namesIn(text: string): string[] {
  const spans = [...text.matchAll(CODE_SPAN)].map(([, , name = '']) => name.trim());
  const quoted = [...text.matchAll(/["“]([^"”]+)["”]/g)].map(([, name = '']) => name);
  return spans.length > 0 ? spans : quoted.length > 0 ? quoted : [text.replace(/\\(?=\p{P})|\.$/gu, '')];
}

/** The words after each label, or else the items of the list under it. */
function entriesIn(blocks: readonly Block[]): string[] {
  return blocks.flatMap(({ kind, text, children }, index) => {
    if (kind !== 'paragraph') return entriesIn(children);
    const [, ...labelled] = withoutComments(text).split(LABEL).map(folded);
    const next = blocks[index + 1];
    const below = labelled.at(-1) === '' && next?.kind === 'list' ? paragraphsOf([next]).map(folded) : [];
    return [...labelled, ...below].filter(Boolean);
  });
}

/** Reads a requirement's text. Gives nothing if it neither names a test nor says that it has none. */
export function readNamedTests(requirement: string): NamedTests | undefined {
  const entries = entriesIn(parseBody(requirement).blocks);
  const none = entries.find((entry) => NONE.test(entry))?.replace(NONE, '');
  const names = entries.filter((entry) => !NONE.test(entry)).flatMap(namesIn);
  return entries.length > 0 ? { names, none: none?.replace(/^([^(]*?)\)?\.?$/, '$1') } : undefined;
}

/** What a requirement says, without its heading, its scenarios and its tests. */
export function statementOf(requirement: string): string {
  const said = paragraphsOf(parseBody(requirement).blocks).map((text) => readable(text.split(LABEL)[0] ?? ''));
  return said.find(Boolean) ?? '';
}
