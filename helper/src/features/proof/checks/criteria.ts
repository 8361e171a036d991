import { error, todo, toRun, type Finding } from '../../../core/documents/finding.ts';
import { readClaims, TESTS_LIST } from '../../../core/documents/test-claims.ts';
import { isTestFile } from '../../../core/process/layout.ts';
import { PREVIEW_PLAN } from '../../../core/process/record/previews.ts';
import { latest } from '../../../core/process/record/record.ts';
import { placeIn, type Item } from '../../../core/process/snapshot.ts';
import { list } from '../../../core/text/words.ts';
import { isProvedByRow, runsOf, testCommands, areCommandsProved } from '../activities.ts';
import { freshChallenge, judgeCriteria, listAgreed, listSubjects } from '../criteria/judge.ts';
import { holdsId } from '../criteria/match.ts';

export const haveTestsPassed = (item: Item): boolean => runsOf(item).length > 0 && areCommandsProved(runsOf(item));

export function isChallengeDue(item: Item): boolean {
  return !isProvedByRow(item) && areCommandsProved(runsOf(item)) && !freshChallenge(item);
}

/** Whether the agent has yet to pair any criterion with a test, by a line or by an id in a test's title. */
function isUnpaired(item: Item): boolean {
  if (
    readClaims(item.testsList()).claims.length > 0 ||
    latest(item.record, 'challenged') ||
    item.evidenceDigest(PREVIEW_PLAN)
  )
    return false;
  const tests = item.diff().changes.filter(({ path }) => isTestFile(path) || path.endsWith('.rs'));
  const added = tests.flatMap(({ lines }) => lines().filter((line) => line.startsWith('+'))).join('\n');
  return tests.length > 0 && listAgreed(item).some(({ id }) => !holdsId(added, id));
}

function listFaults(item: Item): Finding[] {
  const { claims, unread } = readClaims(item.testsList());
  const ids = listAgreed(item).map(({ id }) => id.toUpperCase());
  return [
    ...unread.map(({ text, at }) =>
      error(
        'test-line-unread',
        at,
        `This line is not read: ${text.slice(0, 100)}`,
        'Write it as "- R1.1: part of the test\'s title".',
      ),
    ),
    ...claims.flatMap(({ ids: named, at }) =>
      named
        .filter((id) => !ids.includes(id))
        .map((id) =>
          error(
            'criterion-unknown',
            at,
            `${id} is not a criterion or an abuse case of this item.`,
            `Use one of ${list(ids, 12)}.`,
          ),
        ),
    ),
  ];
}

/** No criterion is proved by a command's exit status alone. */
export function criteriaShown(item: Item): Finding[] {
  if (isProvedByRow(item)) return [];
  const at = placeIn(item, TESTS_LIST);
  if (testCommands(item).length > 0 && isUnpaired(item)) {
    const fix = `Give each a line, as the file shows. Then run: the-loop prove`;
    return [todo('edit', 'tests-unnamed', at, `Name the tests of each criterion in ${at.file}.`, fix)];
  }
  const runs = runsOf(item);
  if (!areCommandsProved(runs)) return [];
  const entry = freshChallenge(item);
  if (!entry)
    return [
      toRun(
        'the-loop prove',
        'challenge-due',
        placeIn(item),
        'The tests pass. They are still to be tried without the change, and with its lines broken.',
      ),
    ];
  if (listSubjects(item).length === 0) return [];
  const unshown = [...judgeCriteria(item, entry, runs)].filter(([, { proof }]) => proof === 'unshown');
  return [
    ...listFaults(item),
    ...unshown.map(([id, { reason, fix = '', at: line = at }]) =>
      error(
        'criterion-unshown',
        line,
        `${id} is unshown: ${reason}.`,
        `${fix.replace('- ID:', `- ${id}:`)} Then run: the-loop prove`,
      ),
    ),
  ];
}
