import { stripVTControlCharacters } from 'node:util';
import { escapePattern } from '../core/text/words.ts';
import { slash } from '../repo/ports.ts';

/** The width to wrap to, and the item ids that must never be split across lines. */
export interface Room {
  width: number;
  ids: readonly string[];
}

/** Removes the control characters that could move the cursor, recolour the terminal or reverse the text. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
}

/**
 * The columns that a text takes. string-width is as slow to load as Node is to start, so plain ASCII does without it.
 */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const visible = stripVTControlCharacters(text);
  return /^[ -~]*$/.test(visible)
    ? visible.length
    : (require('string-width') as typeof import('string-width')).default(visible);
}

function commandPattern(ids: readonly string[]): string {
  const names = ids.map((id) => `|${escapePattern(id)}`).join('');
  const value = String.raw`(?:"[^"]*"|<[^>]*>|[A-Z][A-Z\d]+\b${names})`;
  const flag = String.raw`--(?:through|base|lane|with|skip) [\w/-]+|--repository [\w./-]*\w|--[a-z-]+`;
  return String.raw`(?:${escapePattern(slash(''))}|\bthe-loop (?:handoff |graph |drift (?=link|retire))?)[a-z-]+(?: (?:${flag}|${value}))*`;
}

/** The commands that a message tells its reader to type. */
export function commandsIn(text: string, ids: readonly string[]): string[] {
  return [...new Set(text.match(new RegExp(commandPattern(ids), 'g')))];
}

/**
 * Splits a text into words. A command with its arguments counts as one, so that it can be copied from a single line.
 */
function wordsOf(text: string, ids: readonly string[]): string[] {
  return text.match(new RegExp(String.raw`(?:${commandPattern(ids)}|\S)+`, 'g')) ?? [];
}

/** Where a word that is wider than its line may break: after a slash if that is enough, and never in an id. */
function piecesOf(word: string, { width, ids }: Room): string[] {
  if (widthOf(word) <= width || commandsIn(word, ids).length > 0) return [word];
  return word
    .split(/(?<=\/)/)
    .flatMap((part) =>
      widthOf(part) <= width || ids.some((id) => part.includes(id))
        ? [part]
        : [...new Intl.Segmenter().segment(part)].map(({ segment }) => segment),
    );
}

/**
 * Wraps a text. An id or a command is never split, even if it is too wide, so that it can still be copied whole.
 * wrap-ansi cannot do that while breaking other long words.
 */
export function wrap(text: string, room: Room): string[] {
  if (room.width === Infinity || widthOf(text) <= room.width) return [text];
  const lines: string[] = [];
  let used = Infinity;
  for (const word of wordsOf(text, room.ids)) {
    for (const [index, piece] of piecesOf(word, room).entries()) {
      const [gap, width] = [index === 0 ? ' ' : '', widthOf(piece)];
      const fits = used + gap.length + width <= room.width;
      lines.push(fits ? `${lines.pop()}${gap}${piece}` : piece);
      used = fits ? used + gap.length + width : width;
    }
  }
  return lines;
}

/** Wraps each line and keeps its indent. The indent is dropped where a command would not fit beside it. */
export function paragraph(text: string, room: Room): string {
  return text
    .split('\n')
    .flatMap((line) => {
      const indent = line.length - line.trimStart().length;
      return wrap(line.trimStart(), { ...room, width: Math.max(1, room.width - indent) }).map(
        (part) => (indent > 0 && widthOf(part) + indent <= room.width ? line.slice(0, indent) : '') + part,
      );
    })
    .join('\n');
}

/** A brief for a place that does not render Markdown: its fences, emphasis and escapes are taken out. */
export function unmarked(markdown: string): string {
  const pattern = /^(`{3,})\w*\n([^]*?)\n\1$|\\([\\`*_[\]<>|])|(`+) ?(.*?) ?\4(?!`)|\*\*/gm;
  return printable(
    markdown.replace(
      pattern,
      (_, _fence, block?: string, escaped?: string, _ticks?: string, span?: string) => block ?? escaped ?? span ?? '',
    ),
  );
}
