import type { Chain } from '../facts.ts';
import { error, type Finding } from '../finding.ts';
import type { CheckInput } from './input.ts';

/** A criterion that no task cites would never be built, and a task that cites none was never asked for. */
function criteriaFindings({ criteria, tasks }: Chain): Finding[] {
  if (criteria.length === 0 || tasks.length === 0) return [];
  const known = new Set(criteria.map(({ id }) => id));
  const cited = new Set(tasks.flatMap(({ requirements }) => requirements));
  return [
    ...tasks.flatMap(({ id, requirements, at }) =>
      requirements.length === 0
        ? [
            error(
              'task-without-criteria',
              at,
              `Task ${id} cites no criterion.`,
              `Add a line such as: _Requirements:_ ${criteria[0]?.id}`,
            ),
          ]
        : requirements
            .filter((name) => !known.has(name))
            .map((name) =>
              error(
                'criterion-unknown',
                at,
                `Task ${id} cites ${name}, which is no criterion.`,
                'Cite one that the requirements have; the-loop trace lists them.',
              ),
            ),
    ),
    ...criteria
      .filter(({ id }) => !cited.has(id))
      .map(({ id, at }) =>
        error('criterion-uncovered', at, `No task delivers ${id}.`, `Cite ${id} in a task's _Requirements:_ line.`),
      ),
  ];
}

function rowFindings({ rows, tasks }: Chain): Finding[] {
  if (rows.length === 0) return [];
  const known = new Set(rows.map(({ id }) => id));
  const applying = rows.filter(({ applies }) => applies).map(({ id }) => id);
  const fix = `Give its _Test:_ line a row that applies: ${applying.join(', ')}.`;
  return tasks.flatMap(({ id, rows: named, at }) => {
    const unknown = named.filter((name) => !known.has(name));
    if (unknown.length > 0)
      return unknown.map((name) =>
        error('row-unknown', at, `Task ${id} names ${name}, which is no row of the test matrix.`, fix),
      );
    return named.some((name) => applying.includes(name))
      ? []
      : [error('task-without-test', at, `Task ${id} names no test row that applies.`, fix)];
  });
}

export function traceability({ chain }: CheckInput): Finding[] {
  return [...criteriaFindings(chain), ...rowFindings(chain)];
}
