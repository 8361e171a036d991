import { oneLine } from '../../process/words.ts';
import { paragraph, printable, widthOf, wrap, type Room } from './wrap.ts';

/** Text and its colour stay apart until the text has been cleaned and wrapped. */
export interface Cell {
  text: string;
  paint: (text: string) => string;
}

export interface Table {
  header?: readonly Cell[];
  rows: readonly (readonly (Cell | string)[])[];
  /** How many columns share a row's first line when the window is too narrow for a table. */
  lead: number;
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

/** The last column wraps in what the others leave, if that is enough. */
function sideBySide(rows: readonly Cell[][], room: Room): string | undefined {
  const widths = widthsOf(rows.map((row) => row.map(({ text }) => text)));
  const width = widths.slice(0, -1).reduce((left, taken) => left - taken - GAP.length, room.width);
  if (width < Math.min(NARROWEST_PROSE, widths.at(-1) ?? 0)) return undefined;
  const lines = rows.flatMap((row) => {
    const [others, { text, paint } = cleaned('')] = [row.slice(0, -1), row.at(-1)];
    return wrap(text, { ...room, width }).map((line, index) =>
      others.map((cell) => (index === 0 ? shown(cell) : '')).concat(shown({ text: line, paint })),
    );
  });
  return lines.every((line) => widthOf(line.at(-1) ?? '') <= width) ? aligned(lines) : undefined;
}

function stacked(rows: readonly Cell[][], { header, lead }: Table, room: Room): string {
  const firsts = aligned(rows.map((row) => row.slice(0, lead).map(shown))).split('\n');
  const lines = rows.flatMap((row, index) => [
    firsts[index] ?? '',
    ...row.flatMap((cell, column) => {
      const name = header && column < row.length - 1 ? `${header[column]?.text}: ` : '';
      return column >= lead && cell.text ? [`    ${name}${shown(cell)}`] : [];
    }),
  ]);
  return paragraph(lines.join('\n'), room);
}

/** A table where the window allows one, and otherwise each row as a few lines. */
export function tableText(table: Table, room: Room): string {
  const { header } = table;
  const rows = table.rows.map((row) => row.map(cleaned));
  if (rows.length === 0) return '';
  const title = header?.[0] ? `${shown(header[0])}\n` : '';
  return sideBySide(header ? [[...header], ...rows] : rows, room) ?? title + stacked(rows, table, room);
}
