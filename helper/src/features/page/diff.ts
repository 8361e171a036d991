import type { Hunk } from '../../repo/git/hunks.ts';
import { changedWords } from './changed-words.ts';
import { codeLine, syntaxOf } from './code-line.ts';
import { h, type Html, type Part } from './html.ts';

const MOST_COLUMNS = 1000;
/** The browser lays a batch out only when it nears the window. diff.css knows the height of one. */
const ROWS_PER_BATCH = 50;
const TAGS: Record<string, string> = { '+': 'ins', '-': 'del' };

export interface NumberedFile {
  path: string;
  /** Whether a comment can name its lines. */
  hasPlaces: boolean;
  isDeleted: boolean;
  /** Takes what is to be shown under a line. */
  notesAt: (line: number) => Part;
}

function rowsOf(lines: readonly string[], attributes: (index: number) => Part, syntax?: RegExp): Html[] {
  const cut = lines.map((line) => (line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}… (cut)` : line));
  const marks = changedWords(cut);
  return cut.map((line, index) => {
    const tag = TAGS[line.charAt(0)] ?? 'div';
    return h`<${tag} class="row"${attributes(index)}><code>${codeLine(line.slice(1), marks.get(index), syntax)}</code></${tag}>`;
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
  const shown = hunks.map(({ heading, lines: own }) => [heading !== undefined && gap(heading), rowsOf(own, () => '')]);
  return h`<div class="diff">${shown}</div>`;
}

function numberedRows({ oldStart, newStart, lines }: Hunk, file: NumberedFile): Html[] {
  const lastKept = Math.max(1, newStart - 1 + lines.filter((line) => !line.startsWith('-')).length);
  let [old, now] = [oldStart, newStart];
  const numbers = lines.map((line) => {
    const before = line.startsWith('+') ? undefined : old++;
    const after = line.startsWith('-') ? undefined : now++;
    // A removed line has no number in the new text, so a comment on it goes to the nearest line that has.
    return { before, after, place: (file.isDeleted ? before : after) ?? Math.max(1, Math.min(now, lastKept)) };
  });
  const attributes = (index: number): Html => {
    const { before, after, place } = numbers[index] ?? {};
    return h` data-old="${before}" data-new="${after}"${file.hasPlaces && h` data-where="${file.path}:${place}"`}`;
  };
  return rowsOf(lines, attributes, syntaxOf(file.path)).map((row, index) => {
    const line = numbers[index]?.[file.isDeleted ? 'before' : 'after'];
    return h`${row}${line !== undefined && file.notesAt(line)}`;
  });
}

export function numberedDiff(hunks: readonly Hunk[], file: NumberedFile): Html {
  const rows = hunks.flatMap((hunk) => [
    ...(hunk.oldStart > 1 || hunk.newStart > 1
      ? [gap(`@@ −${hunk.oldStart} +${hunk.newStart} @@ ${hunk.heading ?? ''}`)]
      : []),
    ...numberedRows(hunk, file),
  ]);
  const batches: Part[] = [];
  for (let from = 0; from < rows.length; from += ROWS_PER_BATCH) {
    const batch = rows.slice(from, from + ROWS_PER_BATCH);
    batches.push(batch.length < ROWS_PER_BATCH ? batch : h`<div class="batch">${batch}</div>`);
  }
  return h`<div class="diff numbered" data-places>${batches}</div>`;
}
