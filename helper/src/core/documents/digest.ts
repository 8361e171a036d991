import { createHash } from 'node:crypto';
import type { Token } from 'markdown-it';
import type { Document } from './facts.ts';
import { CHECKBOX, markdown, type Block, type Body, type References } from './markdown/blocks.ts';
import { folded } from './markdown/inline.ts';
import { linesOf, pinnedBlocks } from './markdown/sections.ts';

// Approvals in users' records hold these digests. A change to what is hashed here reopens every one of them.

function tokenForm({ type, content, attrs }: Token): string {
  if (type === 'text' || type === 'text_special') return content;
  if (type === 'softbreak' || type === 'hardbreak') return ' ';
  // White space matters in code, so code is encoded here to survive the folding of white space.
  const exact = type === 'code_inline' ? Buffer.from(content).toString('hex') : content;
  return `\0${type} ${exact} ${attrs?.flat().join(' ') ?? ''}\0`;
}

/** What a run of inline text says, however it is wrapped, escaped or emphasised. */
function inlineForm(text: string, references: References): string {
  if (!/[*_`[<\\&~]/.test(text)) return folded(text);
  const tokens: Token[] = [];
  markdown.inline.parse(text, markdown, { references }, tokens);
  return folded(tokens.map(tokenForm).join(''));
}

type CodeForm = (code: string) => string;

function formOf(block: Block, references: References, codeForm: CodeForm, opensItem = false): unknown[] {
  const { kind, text, number, info, children } = block;
  const inner = children.flatMap((child, index) => formOf(child, references, codeForm, kind === 'item' && index === 0));
  if (kind === 'list') return inner;
  if (kind === 'code') return [[kind, info, codeForm(text)]];
  if (kind === 'html') return [[kind, folded(text)]];
  const hasBox = opensItem && CHECKBOX.test(text);
  return [[kind, number ?? 0, hasBox, inlineForm(hasBox ? text.replace(CHECKBOX, '') : text, references), inner]];
}

export function formsOf(blocks: readonly Block[], references: References, codeForm: CodeForm = String): unknown[] {
  return blocks.flatMap((block) => formOf(block, references, codeForm));
}

export function digestOf(data: Record<string, unknown>, { blocks, references }: Body): string {
  const head = Object.entries(data).sort(([a], [b]) => (a < b ? -1 : 1));
  const body = formsOf(pinnedBlocks(blocks), references);
  return createHash('sha256')
    .update(JSON.stringify([head, body, references]))
    .digest('hex');
}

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
