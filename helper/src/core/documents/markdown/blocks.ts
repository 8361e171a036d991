import MarkdownIt, { type Env, type Token } from 'markdown-it';

const UNUSUAL = /[\u00a0\u3000・＃＊－０-９．［］]/;
const INDENT = String.raw`[ \t\u00a0\u3000]*`;
const MARKER = String.raw`[#＃]{1,6}|[-*+－＊・]|[\d０-９]{1,9}(?:[.．][\d０-９]{1,9}|[.)．）])`;
const LEAD = new RegExp(
  String.raw`^(${INDENT})(?:(${MARKER})(${INDENT})([[［][ xXｘＸ\u00a0\u3000]?[\]］]${INDENT})?)?`,
  'gm',
);

function plain(text: string): string {
  return text.replaceAll('・', '-').normalize('NFKC');
}

/**
 * Word processors put no-break spaces where Markdown needs plain ones, and input methods type full-width markers with no
 * space after them: `１．`, `・`, `［ｘ］`. Only the start of a line changes, and no line is added.
 */
export function withPlainMarkers(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text.replace(LEAD, (_, indent: string, marker = '', gap = '', box = '') => {
    const [sign, tick] = [plain(marker as string), plain(box as string)];
    const space = plain(gap as string) || (sign === marker && tick === box ? '' : ' ');
    return `${plain(indent.replaceAll('\u3000', '  '))}${sign}${space}${tick === box ? tick : `${tick.trimEnd()} `}`;
  });
}

/** A node of the Markdown's block structure. Inline text is left as written. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'code' | 'html' | 'list' | 'item' | 'quote' | 'table' | 'row' | 'cell' | 'rule';
  /** The first and the last line, from 1. */
  line: number;
  last: number;
  text: string;
  /** A heading's level, or the number that an item of a numbered list is shown with. */
  number?: number;
  /** A fence's language. */
  info?: string;
  children: Block[];
}

export type References = Env['references'];

export interface Body {
  blocks: Block[];
  /** Label -> target of each link definition. */
  references: References;
  /** The line past which the parser would silently drop text. */
  tooDeepAt?: number;
}

export const DEEPEST = 40;

export const markdown = new MarkdownIt({ html: true, maxNesting: DEEPEST + 10 });

const KINDS: Record<string, Block['kind']> = {
  heading: 'heading',
  paragraph: 'paragraph',
  fence: 'code',
  code_block: 'code',
  html_block: 'html',
  bullet_list: 'list',
  ordered_list: 'list',
  list_item: 'item',
  blockquote: 'quote',
  table: 'table',
  tr: 'row',
  th: 'cell',
  td: 'cell',
  hr: 'rule',
};

const KIND_OF_TOKEN = new Map(
  Object.entries(KINDS).flatMap(([type, kind]) => ['', '_open', '_close'].map((end) => [type + end, kind] as const)),
);

function blockOf(token: Token, kind: Block['kind'], parent: Block): Block {
  const [from, to] = token.map ?? [parent.line - 1, parent.last];
  const block: Block = { kind, line: from + 1, last: to, text: token.content, children: [] };
  if (kind === 'heading') block.number = Number(token.tag.slice(1));
  if (kind === 'code') block.info = token.info.trim();
  if (token.type === 'ordered_list_open') block.number = Number(token.attrGet('start') ?? 1);
  if (kind === 'item' && parent.number !== undefined) block.number = parent.number + parent.children.length;
  return block;
}

/**
 * The cells of a row past the header's width, as after a `|` in a command. markdown-it drops them, but they are part of
 * the text.
 */
function overflowOf(row: string, width: number): string {
  if (row.startsWith('|') && row.endsWith('|') && row.split('|').length <= width + 2) return '';
  const cells = row.replace(/^[\s>]*\|/, '').split(/(?<!\\)\|/);
  return cells
    .slice(width)
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join('|');
}

/**
 * Parses Markdown with markdown-it's block rules alone, which give all the structure in a fraction of a full parse's
 * time.
 */
export function parseBody(text: string): Body {
  const tokens: Token[] = [];
  const env: Env = {};
  const source = withPlainMarkers(text).replaceAll('\0', '\ufffd');
  let lines: string[] | undefined;
  markdown.block.parse(source, markdown, env, tokens);
  const root: Block = { kind: 'quote', line: 1, last: 1, text: '', children: [] };
  const open = [root];
  let tooDeepAt: number | undefined;
  for (const token of tokens) {
    const parent = open.at(-1) ?? root;
    const kind = KIND_OF_TOKEN.get(token.type);
    if (token.level > DEEPEST) tooDeepAt ??= parent.line;
    if (token.type === 'inline') parent.text = token.content;
    if (!kind) continue;
    if (token.type === 'tr_close')
      parent.text = overflowOf((lines ??= source.split('\n'))[parent.line - 1] ?? '', parent.children.length);
    if (token.nesting < 0) open.pop();
    else parent.children.push(blockOf(token, kind, parent));
    if (token.nesting > 0) open.push(parent.children.at(-1) as Block);
  }
  return { blocks: root.children, references: env.references ?? {}, tooDeepAt };
}

/** These blocks and all that they hold, in reading order. */
export function descendants(blocks: readonly Block[], all: Block[] = []): Block[] {
  for (const block of blocks) {
    all.push(block);
    if (block.children.length > 0) descendants(block.children, all);
  }
  return all;
}

export function itemsOf(blocks: readonly Block[]): Block[] {
  return blocks.filter(({ kind }) => kind === 'list').flatMap(({ children }) => children);
}

/** The text of each paragraph in these blocks. */
export function paragraphsOf(blocks: readonly Block[]): string[] {
  return descendants(blocks).flatMap(({ kind, text }) => (kind === 'paragraph' ? [text] : []));
}

export function cellsOf(row: Block): string[] {
  return row.children.map(({ text }) => text);
}

export const CHECKBOX = /^\[([ xX\u00a0]?)\](?:\s+|$)/;

/** For a list item that opens with a checkbox: whether it is ticked, and its first paragraph after it. */
export function checkboxOf(item: Block): { ticked: boolean; text: string } | undefined {
  const [first] = item.children;
  const match = first?.kind === 'paragraph' ? CHECKBOX.exec(first.text) : null;
  return first && match ? { ticked: /x/i.test(match[1] ?? ''), text: first.text.slice(match[0].length) } : undefined;
}

/** A box with any mark in it. A word in brackets is a mark only before a number, and a link is none. */
export const MARK = /^\[(\s{0,2}[^\]\s\d]{0,2}\s{0,2}|[\p{L} -]{3,12}(?=\]\s+\**T?\d))\](?![(:]|\[\w+\](?! ))\s*/u;

/** As `checkboxOf`, with the marks that people use for "started" or "dropped", such as `[~]`. Only `[x]` is ticked. */
export function parseCheckbox(item: Block): { ticked: boolean; text: string } | undefined {
  const [first] = item.children;
  const match = item.kind === 'item' && first?.kind === 'paragraph' ? MARK.exec(first.text) : null;
  return first && match ? { ticked: /^x$/i.test(match[1] ?? ''), text: first.text.slice(match[0].length) } : undefined;
}
