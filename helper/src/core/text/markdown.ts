import { oneLine } from './words.ts';

/** Users' text on one line, with nothing in it that Markdown or HTML would act on. */
export function plain(text: string): string {
  return oneLine(text).replace(/[\\`*[\]<>|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

export function code(text: string): string {
  const ticks = backticksAround(text, 1);
  const pad = ticks.length > 1 ? ' ' : '';
  return `${ticks}${pad}${text.replace(/\s*\n\s*/g, ' ')}${pad}${ticks}`;
}

/** As `plain`, except that the text's own code spans stay code. */
export function withCode(text: string): string {
  const parts = oneLine(text).split(/(?<!`)`([^`]+)`(?!`)/);
  const escaped = (part: string): string => part.replace(/\S(?:.*\S)?/, plain);
  return parts.map((part, index) => (index % 2 === 1 ? code(part) : escaped(part))).join('');
}

export function fenced(text: string, language = 'text', least = 3): string {
  const ticks = backticksAround(text, least);
  return `${ticks}${language}\n${text}\n${ticks}`;
}

export function quote(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => `> ${plain(line)}`.trimEnd())
    .join('\n');
}

export function link(label: string, path: string): string {
  return `[${plain(label)}](${encodeURI(path).replaceAll('(', '%28').replaceAll(')', '%29')})`;
}

/** The cells must be Markdown already: only `|` is escaped. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
  return [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

/** Joins the non-empty parts with blank lines. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** A quotation that belongs to the list entry above it. */
export function quoteInList(text: string): string {
  return quote(text).replace(/^/gm, '  ');
}
