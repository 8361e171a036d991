import { error, type Finding } from '../finding.ts';
import { cellsOf } from '../markdown/blocks.ts';
import { bare } from '../markdown/inline.ts';
import { pinnedSection } from '../markdown/sections.ts';
import { placeOf, statesOnly, type CheckInput } from './input.ts';

const CLEAN = ['zero', 'converged', 'zero findings', 'zero new findings'];

/** A review is over when a round finds nothing. */
export function reviewCycles({ document, sections: [name = ''] }: CheckInput): Finding[] {
  const tables = pinnedSection(document, name)?.blocks.filter(({ kind }) => kind === 'table') ?? [];
  const rounds = tables.flatMap(({ children: [header, ...rows] }) => {
    const column = header ? cellsOf(header).findIndex((cell) => /outcome/i.test(cell)) : -1;
    const filled = column < 0 ? [] : rows.filter((row) => cellsOf(row).some(Boolean));
    return filled.map((row) => ({ outcome: bare(cellsOf(row)[column] ?? ''), line: row.line }));
  });
  const last = rounds.at(-1);
  if (!last)
    return [
      error(
        'review-rounds-missing',
        placeOf(document, name),
        'No round is recorded.',
        'Add a table with an Outcome column, and a row for each round.',
      ),
    ];
  if (statesOnly(last.outcome, CLEAN)) return [];
  const fix = 'Mend its findings and review again, until a round ends in "zero".';
  return [
    error('review-open', { file: document.file, line: last.line }, `The last round ended in "${last.outcome}".`, fix),
  ];
}
