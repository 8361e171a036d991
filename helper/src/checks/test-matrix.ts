import type { Chain, Row } from '../documents/facts.ts';
import { error, warning, type Finding, type Place } from '../documents/finding.ts';
import { TEST_TYPES } from '../documents/matrix.ts';
import { duplicateIds, placeOf, type CheckInput } from './input.ts';

function rowFindings({ id, type, decided, applies, reason, at }: Row, covered: ReadonlySet<string>): Finding[] {
  if (!decided)
    return [error('row-undecided', at, `${id} (${type}) is not decided.`, 'Write "yes", or "n/a — " and a reason.')];
  if (!applies && !/[\p{L}\p{N}]/u.test(reason))
    return [error('row-reason-missing', at, `${id} (${type}) is n/a with no reason.`, 'Write "n/a — " and why.')];
  if (!applies || covered.has(id)) return [];
  return [
    error(
      'row-without-activity',
      at,
      `${id} applies, and no activity covers it.`,
      `Under Verification activities, add: - [ ] ${id} — \`the command\``,
    ),
  ];
}

function activityFindings({ activities, rows }: Chain): Finding[] {
  const known = new Set(rows.map(({ id }) => id));
  return activities.flatMap(({ id, rows: named, commands, text, at }) => [
    ...named
      .filter((row) => !known.has(row))
      .map((row) => error('row-unknown', at, `${row} is no row of the test matrix.`, 'Name a row that exists.')),
    ...(commands.length === 0 && text.includes('`') && !/manual/i.test(text)
      ? [
          warning(
            'activity-manual',
            at,
            `${id} reads as manual: its code is inside a sentence.`,
            'To have it run, put the command straight after the dash.',
          ),
        ]
      : []),
  ]);
}

function securityFindings({ rows, abuseCases }: Chain, at: Place): Finding[] {
  const security = rows.filter(({ type }) => TEST_TYPES['security/abuse-case']?.test(type));
  if (abuseCases.length === 0 || security.length === 0 || security.some(({ applies, decided }) => applies || !decided))
    return [];
  const ids = abuseCases.map(({ id }) => id).join(', ');
  return [
    error(
      'security-row-needed',
      security[0]?.at ?? at,
      `The security row is n/a, but the requirements have abuse cases (${ids}).`,
      'Make it apply, with a negative test for each.',
    ),
  ];
}

/** A kind of test that is left out must be a recorded judgement. */
export function testMatrix({ chain, document }: CheckInput): Finding[] {
  const { rows, activities } = chain;
  const at = placeOf(document, 'Test matrix');
  if (rows.length === 0)
    return [
      error(
        'matrix-missing',
        at,
        'The test matrix has no rows.',
        'Add a table: | # | Type | Applies? | Scope | Where it runs |',
      ),
    ];
  const absent = Object.entries(TEST_TYPES).filter(([, pattern]) => !rows.some(({ type }) => pattern.test(type)));
  const covered = new Set(activities.flatMap((activity) => activity.rows));
  const isIdle = activities.length === 0 && rows.every(({ decided, applies }) => decided && !applies);
  return [
    ...absent.map(([name]) =>
      error(
        'type-undecided',
        at,
        `No row decides ${name} tests.`,
        'Add a row that says "yes", or "n/a — " and a reason.',
      ),
    ),
    ...duplicateIds('row', rows),
    ...rows.flatMap((row) => rowFindings(row, covered)),
    ...securityFindings(chain, at),
    ...activityFindings(chain),
    ...(isIdle
      ? [
          error(
            'no-row-applies',
            at,
            'No row applies, so nothing would prove the work.',
            'Make one apply; a manual check counts.',
          ),
        ]
      : []),
  ];
}
