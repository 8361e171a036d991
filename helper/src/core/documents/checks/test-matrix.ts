import type { Chain, Document, Row } from '../facts.ts';
import { error, warning, type Finding, type Place } from '../finding.ts';
import { descendants } from '../markdown/blocks.ts';
import { withoutComments } from '../markdown/inline.ts';
import { isUnder, linesCovered, linesIn, unread, unreadFindings, type Unread } from '../markdown/lines.ts';
import { sectionText } from '../markdown/sections.ts';
import { isDecision, TEST_TYPES } from '../matrix.ts';
import { activities as unreadActivities } from './activities.ts';
import { duplicateIds, placeOf, type CheckInput } from './input.ts';

const THE_REST =
  /(?:^|[,;&+] ?|\band )(?:(?:all|any|every|of|the) )*(?:others?|rest|remaining|remainder|(?:every|any)thing else|else)(?: (?:of|the|\d+|\w+(?= types)|tests?|types?|kinds?|rows?))*\s*(?:$|[(:.])/i;

function namesAType({ type }: Row): boolean {
  return Object.values(TEST_TYPES).some((pattern) => pattern.test(type));
}

/**
 * The n/a row that covers all the test types which no other row names. It says so in words, or has an id for each of
 * them.
 */
function restRow(rows: readonly Row[], unnamed: number): Row | undefined {
  const isRest = (row: Row): boolean =>
    THE_REST.test(row.type.slice(0, 200)) || (row.shared > 1 && row.shared >= unnamed && !namesAType(row));
  return rows.find((row) => !row.applies && isRest(row));
}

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

function securityFindings({ rows, abuseCases }: Chain, rest: Row | undefined, at: Place): Finding[] {
  const named = rows.filter(({ type }) => TEST_TYPES['security/abuse-case']?.test(type));
  const security = named.length === 0 && rest ? [rest] : named;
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

/** A word alone names neither a test nor an environment. */
function vagueFindings({ chain, document, approved }: CheckInput): Finding[] {
  if (approved === document.text) return [];
  const isVague = (text: string): boolean => /^[^\p{L}\p{N}`"]*[a-z]*[^\p{L}\p{N}`"]*$/iu.test(text);
  const rows = chain.rows.filter(
    ({ type, applies, scope }) => applies && TEST_TYPES['security/abuse-case']?.test(type) && isVague(scope),
  );
  const environment = withoutComments(sectionText(document, 'Verification environment') ?? '').replace(
    /^.*(bring up|tear down)\W*none.*$/gim,
    '',
  );
  return [
    ...rows.map(({ id, at }) =>
      error(
        'negative-test-unnamed',
        at,
        `${id} names no negative test.`,
        'In its scope, name each abuse case and the test that tries it.',
      ),
    ),
    ...(environment.trim() && isVague(environment)
      ? [
          error(
            'environment-undeclared',
            placeOf(document, 'Verification environment'),
            'The environment is not declared.',
            'Name the tools and their versions, the services and the data that the commands need.',
          ),
        ]
      : []),
  ];
}

/** Checks that the matrix decides every test type, so that leaving one out is a recorded decision. */
export function testMatrix(input: CheckInput): Finding[] {
  const { chain, document } = input;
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
  const rest = restRow(rows, absent.length);
  // Rows that share a line and a decision share its finding.
  const judged = rows.filter(({ applies, at: { line } }, index) => applies || rows[index - 1]?.at.line !== line);
  const covered = new Set(activities.flatMap((activity) => activity.rows));
  const isIdle = activities.length === 0 && rows.every(({ decided, applies }) => decided && !applies);
  return [
    ...(rest ? [] : absent).map(([name]) =>
      error(
        'type-undecided',
        at,
        `No row decides ${name} tests.`,
        'Add a row that says "yes", or "n/a — " and a reason. One n/a row of the type "The others" decides all that are left.',
      ),
    ),
    ...duplicateIds('row', rows),
    ...judged.flatMap((row) => rowFindings(row, covered)),
    ...securityFindings(chain, rest, at),
    ...vagueFindings(input),
    ...activityFindings(chain),
    ...unreadFindings(
      'row-unread',
      'a row of the test matrix',
      unreadRows(document, rows),
      'Put it in the table under Test matrix, with no blank line or comment above it.',
    ),
    ...unreadActivities(input),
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

const ID = /^`?([A-Z]{1,3}-?)\d+[a-z]?\b/;

function unreadRows(document: Document, rows: readonly Row[]): Unread[] {
  const starts = new Set(rows.map(({ at }) => at.line));
  const ids = new Set(rows.map(({ id }) => id));
  const prefixes = new Set(rows.map(({ id }) => ID.exec(id)?.[1]));
  const inTable = linesCovered(descendants(document.blocks).filter(({ kind }) => kind === 'table'));
  return linesIn(document).flatMap((line) => {
    const { at, words, marker } = line;
    if (starts.has(at.line)) return [];
    const [id = '', prefix] = ID.exec(words) ?? [];
    const isNew = prefix !== undefined && prefixes.has(prefix) && !ids.has(id.replace('`', ''));
    const decides = words
      .split(/\||\t| [–—-] |: /)
      .slice(1)
      .some(isDecision);
    if (!isUnder(line, 'test matrix')) return isNew && decides && marker === '|' ? [unread(line)] : [];
    const isCutOff = marker === '|' && !inTable.has(at.line) && (decides || prefixes.has(prefix ?? '?'));
    return isCutOff || (isNew && (decides || marker === '|')) ? [unread(line)] : [];
  });
}
