import { diffArrays } from 'diff';
import type { Hunk } from '../../core/process/change/hunks.ts';
import { escape, h, type Html, type Part } from './html.ts';

/** From the first character of a stretch of a line to just after its last. */
export type Range = [start: number, end: number];

/** Anything outside ASCII counts, so that no character is split between its two halves. */
const IN_WORD = /[\w\u0080-\uffff]/;
const WORD = /[\w\u0080-\uffff]+|\s+|./g;
const MOST_EDITS = 60;
/** Below this share of common text, a line is a new one and not an edited one. */
const LEAST_COMMON = 0.4;
/** How many added lines are tried as the successor of one removed line. */
const MOST_TRIES = 3;

/** The lengths of the start and the end that two lines share, in whole words. Most of an edited line is in these. */
function sharedEnds(a: string, b: string): [head: number, tail: number] {
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && a.charCodeAt(head) === b.charCodeAt(head)) head++;
  while (head > 0 && IN_WORD.test(a.charAt(head - 1))) head--;
  while (tail < shortest - head && a.charCodeAt(a.length - 1 - tail) === b.charCodeAt(b.length - 1 - tail)) tail++;
  while (tail > 0 && IN_WORD.test(a.charAt(a.length - tail))) tail--;
  return [head, tail];
}

function compare(before: string, now: string): [Range[], Range[]] | undefined {
  const [head, tail] = sharedEnds(before, now);
  const middleOf = (text: string): string[] => text.slice(head, text.length - tail).match(WORD) ?? [];
  const [old, fresh] = [middleOf(before), middleOf(now)];
  // With no word in common there is nothing to line up, and the library is slow to say so.
  const parts = old.some((word) => fresh.includes(word))
    ? diffArrays(old, fresh, { maxEditLength: MOST_EDITS })
    : [
        { value: old, removed: true, added: false },
        { value: fresh, removed: false, added: true },
      ].filter(({ value }) => value.length > 0);
  if (!parts) return undefined;
  const [removed, added]: [Range[], Range[]] = [[], []];
  let [from, to, common] = [head, head, before.slice(0, head).trim().length + tail];
  for (const part of parts) {
    const text = part.value.join('');
    if (part.removed) removed.push([from, from + text.length]);
    else if (part.added) added.push([to, to + text.length]);
    else common += text.trim().length;
    if (!part.added) from += text.length;
    if (!part.removed) to += text.length;
  }
  const shortest = Math.min(before.trim().length, now.trim().length);
  return common > 0 && common >= shortest * LEAST_COMMON ? [removed, added] : undefined;
}

/** For the lines of a hunk, by index: the words by which an edited line differs from its other version. */
function changedWords(lines: readonly string[]): Map<number, Range[]> {
  const marks = new Map<number, Range[]>();
  const textAt = (index: number): string => lines[index]?.slice(1) ?? '';
  let next = 0;
  for (const [index, line] of lines.entries()) {
    if (!line.startsWith('-')) continue;
    if (!lines[index - 1]?.startsWith('-')) for (next = index; lines[next]?.startsWith('-');) next++;
    for (let other = next; other < next + MOST_TRIES && lines[other]?.startsWith('+'); other++) {
      const [removed, added] = compare(textAt(index), textAt(other)) ?? [];
      if (!removed || !added) continue;
      marks.set(index, removed).set(other, added);
      next = other + 1;
      break;
    }
  }
  return marks;
}

const MOST_COLUMNS = 1000;
/** The browser lays a batch out only when it nears the window. diff.css knows the height of one. */
const ROWS_PER_BATCH = 50;

export interface NumberedFile {
  path: string;
  /** Whether a comment can name its lines. */
  hasPlaces: boolean;
  isDeleted: boolean;
  /** Takes what is to be shown under a line. */
  notesAt: (line: number) => Part;
}

/** Code is full of quotation marks, which need no escape between tags. Leaving them saves a long diff much time. */
function escapeCode(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

function withMarks(text: string, marks: readonly Range[]): string {
  let markup = '';
  let at = 0;
  for (const [start, end] of marks) {
    markup += `${escapeCode(text.slice(at, start))}<mark>${escapeCode(text.slice(start, end))}</mark>`;
    at = end;
  }
  return markup + escapeCode(text.slice(at));
}

/** Rows are many, so they are plain strings of markup. `attributes` is asked for each line in turn. */
function rowsOf(lines: readonly string[], attributes: (sign: string) => string): string[] {
  const cut = lines.map((line) => (line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}… (cut)` : line));
  const words = changedWords(cut);
  return cut.map((line, index) => {
    const sign = line.charAt(0);
    const tag = sign === '+' ? 'ins' : sign === '-' ? 'del' : 'div';
    const marks = words.get(index);
    const code = marks ? withMarks(line.slice(1), marks) : escapeCode(line.slice(1));
    return `<${tag} class="row"${attributes(sign)}><code>${code}</code></${tag}>`;
  });
}

const gap = (text: string): Html => h`<div class="gap">${text || '⋯'}</div>`;

/** The lines of a unified diff, without numbers: those of a document's compared text are not its file's. */
export function diffBlock(lines: readonly string[]): Html {
  const hunks: { heading?: string; lines: string[] }[] = [{ lines: [] }];
  for (const line of lines) {
    if (line.startsWith('@@')) hunks.push({ heading: line.slice(2).trim(), lines: [] });
    else hunks.at(-1)?.lines.push(/^[-+ ]/.test(line) ? line : ` ${line}`);
  }
  const shown = hunks.map(({ heading, lines: own }) => [
    heading !== undefined && gap(heading),
    { markup: rowsOf(own, () => '').join('') },
  ]);
  return h`<div class="diff">${shown}</div>`;
}

function numberedRows({ oldStart, newStart, lines }: Hunk, file: NumberedFile): string[] {
  const lastKept = Math.max(1, newStart - 1 + lines.filter((line) => !line.startsWith('-')).length);
  const path = escape(file.path);
  const notes: Part[] = [];
  let [old, now] = [oldStart, newStart];
  const rows = rowsOf(lines, (sign) => {
    const before = sign === '+' ? '' : old++;
    const after = sign === '-' ? '' : now++;
    const line = file.isDeleted ? before : after;
    notes.push(line !== '' && file.notesAt(line));
    // A removed line has no number in the new text, so a comment on it goes to the nearest line that has.
    const place = line || Math.max(1, Math.min(now, lastKept));
    return ` data-old="${before}" data-new="${after}"${file.hasPlaces ? ` data-where="${path}:${place}"` : ''}`;
  });
  return rows.map((row, index) => (notes[index] ? row + h`${notes[index]}`.markup : row));
}

export function numberedDiff(hunks: readonly Hunk[], file: NumberedFile): Html {
  const rows = hunks.flatMap((hunk) => {
    const { oldStart, newStart, heading = '' } = hunk;
    const own = numberedRows(hunk, file);
    return oldStart > 1 || newStart > 1 ? [gap(`@@ -${oldStart} +${newStart} @@ ${heading}`).markup].concat(own) : own;
  });
  const batches: Html[] = [];
  for (let from = 0; from < rows.length; from += ROWS_PER_BATCH) {
    const batch = { markup: rows.slice(from, from + ROWS_PER_BATCH).join('') };
    batches.push(from + ROWS_PER_BATCH > rows.length ? batch : h`<div class="batch">${batch}</div>`);
  }
  return h`<div class="diff numbered" data-path="${file.path}" data-places>${batches}</div>`;
}
