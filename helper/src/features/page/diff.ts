import type { Hunk } from '../../core/process/hunks.ts';
import { changedWords, type Range } from './changed-words.ts';
import { escape, h, type Html, type Part } from './html.ts';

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
