import { stripVTControlCharacters } from 'node:util';

/** The library takes as long to load as Node takes to start, so plain ASCII does without it. */
function stringWidth(text: string): number {
  const visible = stripVTControlCharacters(text);
  return /^[ -~]*$/.test(visible)
    ? visible.length
    : (require('string-width') as typeof import('string-width')).default(visible);
}

/** Columns line up by the width that a terminal gives each character. */
export function aligned(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? '')), 0),
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
