import { oneLine } from '../core/text/words.ts';
import type { Style } from './style.ts';
import { paragraph, printable, widthOf, wrap, type Room } from './wrap.ts';

/** Text and its colour stay apart until the text has been cleaned and wrapped. */
export interface Cell {
  text: string;
  paint: (text: string) => string;
}

export interface Table {
  header?: readonly Cell[];
  rows: readonly (readonly (Cell | string)[])[];
}

const GAP = '  ';
const NARROWEST_PROSE = 22;

function widthsOf(rows: readonly (readonly string[])[]): number[] {
  return (rows[0] ?? []).map((_, column) => rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0));
}

/** Columns line up by the width that a terminal gives each character. */
export function aligned(rows: readonly (readonly string[])[]): string {
  const widths = widthsOf(rows);
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell + ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell))))
        .join(GAP)
        .trimEnd(),
    )
    .join('\n');
}

function cleaned(cell: Cell | string): Cell {
  const { text, paint } = typeof cell === 'string' ? { text: cell, paint: String } : cell;
  return { text: printable(oneLine(text)), paint };
}

const shown = ({ text, paint }: Cell): string => text && paint(text);

/**
 * Lays rows out as a table whose last column wraps in the width that the others leave. Gives nothing if it cannot fit.
 */
function sideBySide(rows: readonly Cell[][], room: Room): string | undefined {
  const lines = rows.flatMap((row) => {
    const [others, { text, paint } = cleaned('')] = [row.slice(0, -1), row.at(-1)];
    return wrap(text, room).map((line, index) =>
      others.map((cell) => (index === 0 ? shown(cell) : '')).concat(shown({ text: line, paint })),
    );
  });
  return lines.every((line) => widthOf(line.at(-1) ?? '') <= room.width) ? aligned(lines) : undefined;
}

/**
 * The layout for a narrow terminal: the first `lead` columns stay a table, and each other cell gets a line under its
 * row.
 */
function stacked(rows: readonly Cell[][], header: Table['header'], lead: number): string[] {
  const firsts = aligned(
    [header ?? [], ...rows].filter((row) => row.length > 0).map((row) => row.slice(0, lead).map(shown)),
  ).split('\n');
  const heading = header ? firsts.splice(0, 1) : [];
  const lines = rows.flatMap((row, index) => [
    firsts[index] ?? '',
    ...row.flatMap((cell, column) => {
      const name = header && column < row.length - 1 ? `${header[column]?.text}: ` : '';
      return column >= lead && cell.text ? [`    ${name}${shown(cell)}`] : [];
    }),
  ]);
  return [...heading, ...lines];
}

/** A table if the terminal is wide enough, and otherwise each row as a few lines. */
export function tableText({ header, rows: given }: Table, room: Room): string {
  const rows = given.map((row) => row.map(cleaned));
  if (rows.length === 0) return '';
  const all = header ? [[...header], ...rows] : rows;
  const widths = widthsOf(all.map((row) => row.map(({ text }) => text)));
  const lefts = widths.map((_, column) => widths.slice(0, column).reduce((sum, width) => sum + width + GAP.length, 0));
  const width = room.width - (lefts.at(-1) ?? 0);
  const table = width >= Math.min(NARROWEST_PROSE, widths.at(-1) ?? 0) && sideBySide(all, { ...room, width });
  const lead = lefts.findLastIndex((left) => left - GAP.length <= room.width);
  return table || paragraph(stacked(rows, header, Math.max(1, lead)).join('\n'), room);
}

const GOOD = new Set(['pass', 'passed', 'shown', 'kept', 'attested', 'done', 'complete']);
const BAD = new Set(['block', 'failed', 'unshown', 'no test', 'no task', 'unreadable']);
const QUIET = new Set(['skipped', 'pending', 'n/a', 'history']);
const DOUBTFUL = new Set(['stale', 'could not run', 'untested']);

export function paintOf(word: string, style: Style): Cell['paint'] {
  if (GOOD.has(word)) return style.green;
  if (BAD.has(word)) return style.red;
  return QUIET.has(word) ? style.dim : style.yellow;
}

/** A table cell for a result. A bad or doubtful one is marked with `!!`, so that it stands out without colour. */
export function resultCell(word: string, style: Style): Cell {
  return { text: BAD.has(word) || DOUBTFUL.has(word) ? `!! ${word}` : word, paint: paintOf(word, style) };
}

export function headerOf(names: readonly string[], style: Style): Cell[] {
  return names.map((text) => ({ text, paint: style.bold }));
}
