import { cellsOf, type Block } from './blocks.ts';
import { NO_LINT } from './directives.ts';
import { parseDocument } from './document.ts';
import type { Document } from './facts.ts';
import { bare } from './inline.ts';
import { findSection, linesOf, sectionAt, type Section } from './sections.ts';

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

function lastUsedLine(lines: readonly string[], { last }: Section): number {
  let used = Math.min(last, lines.length);
  while (used > 0 && lines[used - 1]?.trim() === '') used--;
  return used;
}

export function requirementsIn({ blocks, text }: Pick<Document, 'blocks' | 'text'>): Requirement[] {
  const lines = linesOf(text);
  return blocks.flatMap((block, index) => {
    const name = block.kind === 'heading' ? requirementName(block.text) : undefined;
    if (!name) return [];
    const last = lastUsedLine(lines, sectionAt(blocks, index));
    return [{ name, text: lines.slice(block.line - 1, last).join('\n'), line: block.line, last }];
  });
}

export function requirementsOf(text: string): Requirement[] {
  return requirementsIn(parseDocument('', '', text));
}

export function findRequirement(all: readonly Requirement[], name: string): Requirement | undefined {
  return all.find((each) => nameKey(each.name) === nameKey(name));
}

export function repeatedRequirement(all: readonly Requirement[]): Requirement | undefined {
  const seen = new Set<string>();
  return all.find(({ name }) => seen.has(nameKey(name)) || !seen.add(nameKey(name)));
}

/**
 * Appends to a section, which is added if it is missing. `write` gets the section's last block and returns the new
 * lines.
 */
function appendTo(text: string, names: readonly [string, ...string[]], write: (end?: Block) => string[]): string {
  const { blocks } = parseDocument('', '', text);
  const section = names.map((name) => findSection(blocks, name)).find(Boolean);
  if (!section) return `${[text.trimEnd(), '', `## ${names[0]}`, ...write()].join('\n')}\n`;
  const lines = text.split('\n');
  const used = lastUsedLine(lines, section);
  const gap = lines[used] === '' ? [] : [''];
  return lines.toSpliced(used, 0, ...write(section.blocks.at(-1)), ...gap).join('\n');
}

/** Replaces this requirement, or adds it. An empty text removes it. The text has LF line ends. */
export function withRequirement(text: string, name: string, requirement: string): string {
  const old = findRequirement(requirementsOf(text), name);
  if (!old)
    return requirement ? appendTo(text, ['Current behaviour', 'Current behavior'], () => ['', requirement]) : text;
  const lines = text.split('\n');
  const from = !requirement && lines[old.line - 2] === '' ? old.line - 2 : old.line - 1;
  return lines.toSpliced(from, old.last - from, ...(requirement ? [requirement] : [])).join('\n');
}

/** The lines of a new entry: a row where the entries are a table, and otherwise a bullet. */
export function entryLines(end: Block | undefined, link: string, words: string): string[] {
  const header = end?.kind === 'table' ? end.children[0] : undefined;
  if (!header) return [...(end?.kind === 'list' ? [] : ['']), `- ${link}: ${words}`];
  return [
    `| ${cellsOf(header)
      .map((_, index) => [link, words][index] ?? '')
      .join(' | ')} |`,
  ];
}

export function withHistory(text: string, link: string, words: string): string {
  const isListed = text.includes(`${link}:`) || text.includes(`${link} `);
  return isListed ? text : appendTo(text, ['History'], (end) => entryLines(end, link, words));
}

export function blankCapability(name: string, purpose = '', design = ''): string {
  const sections = ['## What it is', purpose, '## Current behaviour', '## Design', design, '## History'];
  return `${[`# Capability: ${name}`, NO_LINT, ...sections].filter(Boolean).join('\n\n')}\n`;
}
