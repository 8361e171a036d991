import type { Chain, Task } from '../facts.ts';
import { error, type Finding, type Place } from '../finding.ts';
import type { CheckInput } from './input.ts';

/** One finding for all the facts with the same gap, at the first of them. */
function listed(
  code: string,
  facts: readonly { id: string; at: Place }[],
  message: (ids: string, isOne: boolean) => string,
  fix: string,
): Finding[] {
  const ids = facts.map(({ id }) => id).join(', ');
  return facts.slice(0, 1).map(({ at }) => error(code, at, message(ids, facts.length === 1), fix));
}

/** The tasks that lack something. A task has what its sub-tasks have, and `2.1` has what task `2` has. */
function lacking(tasks: readonly Task[], has: (task: Task) => boolean): Task[] {
  const lineage = (id: string): string[] => id.split('.', 10).map((_, at, parts) => parts.slice(0, at + 1).join('.'));
  const own = new Set(tasks.filter(has).map(({ id }) => id));
  const above = new Set([...own].flatMap(lineage));
  return tasks.filter(({ id }) => !above.has(id) && !lineage(id).some((each) => own.has(each)));
}

/** A criterion that no task cites would never be built, and a task that cites none was never asked for. */
function criteriaFindings({ criteria, tasks }: Chain): Finding[] {
  if (criteria.length === 0 || tasks.length === 0) return [];
  const known = new Set(criteria.map(({ id }) => id));
  const cited = new Set(tasks.flatMap(({ requirements }) => requirements));
  const uncovered = criteria.filter(({ id }) => !cited.has(id));
  return [
    ...listed(
      'task-without-criteria',
      lacking(tasks, ({ requirements }) => requirements.length > 0),
      (ids, isOne) => (isOne ? `Task ${ids} cites no criterion.` : `Tasks ${ids} cite no criterion.`),
      `Add a line such as: _Requirements:_ ${criteria[0]?.id}`,
    ),
    ...tasks.flatMap(({ id, requirements, at }) =>
      requirements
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
    ...listed(
      'criterion-uncovered',
      uncovered,
      (ids) => `No task delivers ${ids}.`,
      `Cite ${uncovered.length > 1 ? 'each' : uncovered[0]?.id} in a task's _Requirements:_ line.`,
    ),
  ];
}

function rowFindings({ rows, tasks }: Chain): Finding[] {
  if (rows.length === 0) return [];
  const known = new Set(rows.map(({ id }) => id));
  const applying = rows.filter(({ applies }) => applies).map(({ id }) => id);
  const fix = `Give its _Test:_ line a row that applies: ${applying.join(', ')}.`;
  return [
    ...tasks.flatMap(({ id, rows: named, at }) =>
      named
        .filter((name) => !known.has(name))
        .map((name) => error('row-unknown', at, `Task ${id} names ${name}, which is no row of the test matrix.`, fix)),
    ),
    ...listed(
      'task-without-test',
      lacking(tasks, (task) => task.rows.some((name) => applying.includes(name) || !known.has(name))),
      (ids, isOne) => `${isOne ? `Task ${ids} names` : `Tasks ${ids} name`} no test row that applies.`,
      fix,
    ),
  ];
}

export function traceability({ chain }: CheckInput): Finding[] {
  return [...criteriaFindings(chain), ...rowFindings(chain)];
}
