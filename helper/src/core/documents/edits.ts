import { parseDocument } from './document.ts';
import type { Document } from './facts.ts';
import type { Block } from './markdown/blocks.ts';
import { locateHead, parseYaml } from './markdown/front-matter.ts';
import { findSection, linesOf } from './markdown/sections.ts';
import { loadYaml } from './markdown/yaml.cts';
import { saysTheSame } from './sameness.ts';

/** Replaces `count` lines from this one (from 1). Every other line keeps its own line end. */
function spliceLines(text: string, line: number, count: number, lines: readonly string[]): string {
  const end = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const all = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const before = all.slice(0, line - 1).join('');
  return `${before}${before === '' || /[\r\n]$/.test(before) ? '' : end}${lines.map((each) => each + end).join('')}${all.slice(line - 1 + count).join('')}`;
}

/** Drops an edit that would change the document's digest, since the helper must never alter what was approved. */
function unlessItChanges(document: Document, text: string): string {
  return parseDocument(document.name, document.file, text).digest === document.digest ? text : document.text;
}

function withKey(text: string, key: string, value: string | undefined): string {
  const source = linesOf(text).join('\n');
  const { from, to } = locateHead(source) ?? {};
  if (from === undefined || to === undefined)
    return value === undefined ? text : spliceLines(text, 1, 0, ['---', `${key}: ${value}`, '---', '']);
  const lineAt = (offset: number): number => linesOf(source.slice(0, from + offset)).length;
  const { isMap, isNode } = loadYaml();
  const { contents } = parseYaml(source.slice(from, to));
  const pair = isMap(contents) ? contents.items.find((each) => String(each.key) === key) : undefined;
  const keyRange = isNode(pair?.key) ? pair.key.range : undefined;
  if (!keyRange) return value === undefined ? text : spliceLines(text, lineAt(to - from), 0, [`${key}: ${value}`]);
  const valueEnd = (isNode(pair?.value) && pair.value.range?.[1]) || keyRange[1] + 1;
  const end = source.slice(from, from + valueEnd).trimEnd().length;
  const comment = /^[ \t]+#.*/.exec(source.slice(from + end))?.[0] ?? '';
  const first = lineAt(keyRange[0]);
  return spliceLines(text, first, lineAt(end) - first + 1, value === undefined ? [] : [`${key}: ${value}${comment}`]);
}

function withKeys(document: Document, values: Record<string, string | undefined>): string {
  if (document.faults.length > 0) return document.text;
  return unlessItChanges(
    document,
    Object.entries(values).reduce((text, [key, value]) => withKey(text, key, value), document.text),
  );
}

export function withApprovalKeys(
  document: Document,
  lock: { approvedBy: string[]; digest: string; via?: string },
): string {
  const flow = (value: unknown): string =>
    loadYaml().stringify(value, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trim();
  return withKeys(document, {
    status: 'approved',
    approvedBy: flow(lock.approvedBy),
    approvedSha256: flow(lock.digest),
    approvedVia: lock.via && flow(lock.via),
  });
}

export function withoutApprovalKeys(document: Document): string {
  return withKeys(document, { status: 'draft', approvedBy: '[]', approvedSha256: undefined, approvedVia: undefined });
}

/** `markdown` goes at the end of the section. A missing section is added. */
function withinSection(document: Document, name: string, markdown: string): string {
  const { text, blocks } = document;
  const section = findSection(blocks, name);
  const lines = markdown.split('\n');
  if (!section)
    return unlessItChanges(document, spliceLines(text, linesOf(text).length + 1, 0, ['', `## ${name}`, '', ...lines]));
  const used =
    linesOf(text)
      .slice(0, section.last)
      .findLastIndex((line) => line.trim() !== '') + 1;
  const gap = used === section.last ? [''] : [];
  return unlessItChanges(document, spliceLines(text, used + 1, 0, ['', ...lines, ...gap]));
}

export function withFeedback(document: Document, markdown: string): string {
  return withinSection(document, 'Review comments', markdown);
}

/** The lines of the helper's table of results, or else of the template's words that stand in for it. */
function resultLines(blocks: readonly Block[]): Pick<Block, 'line' | 'last'> | undefined {
  const cell = (row: Block | undefined, index: number): string => row?.children[index]?.text ?? '';
  const table = blocks.find(
    ({ kind, children: [head] }) =>
      kind === 'table' && cell(head, 0) === 'Activity' && cell(head, 1) === 'Command / procedure',
  );
  if (!table) return blocks.find(({ kind, text }) => kind === 'paragraph' && text === 'Not yet executed.');
  // Markdown reads a note that is typed right below a table as a row with one cell.
  const note = table.children.find((row) => cell(row, 1) === '');
  return { line: table.line, last: note ? note.line - 1 : table.last };
}

/** Replaces only the table, so that a person's notes around it stay. */
export function withResults(document: Document, table: string): string {
  const name = 'Verification results';
  const { text, blocks } = document;
  const { line, last } = resultLines(findSection(blocks, name)?.blocks ?? []) ?? {};
  if (!line || !last) return withinSection(document, name, table);
  return saysTheSame(
    linesOf(text)
      .slice(line - 1, last)
      .join('\n'),
    table,
  )
    ? text
    : unlessItChanges(document, spliceLines(text, line, last - line + 1, table.split('\n')));
}

/** `ticks` maps the line of a checkbox to its state. */
export function withTicks({ text }: Document, ticks: ReadonlyMap<number, boolean>): string {
  let line = 0;
  return text.replace(/[^\r\n]*(?:\r\n?|\n|$)/g, (row) => {
    const ticked = ticks.get(++line);
    return ticked === undefined
      ? row
      : row.replace(/[[［][ xXｘＸ\u00a0\u3000]?[\]］](?=(\S?))/, (box, next: string) =>
          /[xｘ]/i.test(box) === ticked ? box : `${ticked ? '[x]' : '[ ]'}${next && ' '}`,
        );
  });
}
