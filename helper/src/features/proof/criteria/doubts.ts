import { warning, type Finding, type Place } from '../../../core/documents/finding.ts';
import { readClaims, TESTS_LIST } from '../../../core/documents/test-claims.ts';
import { describeEdited, describeGap, describeSurvivor } from '../../../core/process/record/challenge-words.ts';
import { describeTouched } from '../../../core/process/record/promises.ts';
import { latest } from '../../../core/process/record/record.ts';
import { placeIn, type Item } from '../../../core/process/snapshot.ts';
import { code, plain } from '../../../core/text/markdown.ts';
import { count, list, oneLine } from '../../../core/text/words.ts';
import { hasPlan, runsOf, testCommands } from '../activities.ts';
import { previewFlags } from '../previews/judge.ts';
import { promiseFlags } from '../promises/kept.ts';
import { freshChallenge, judgeCriteria, touchedPromises } from './judge.ts';

/** Something that the proof leaves open. It blocks nothing: the agent mends or explains it, and the person sees it. */
export interface Doubt {
  code:
    | 'no-test-bites'
    | 'challenge-unknown'
    | 'expectation-edited'
    | 'mutant-survived'
    | `lines-${'unreached' | 'unchecked'}`
    | 'more-doubts';
  at: Place;
  /** Markdown. */
  message: string;
  /** The agent's, from `evidence/tests.md`. */
  reason?: string;
}

export function listDoubts(item: Item): Doubt[] {
  const entry = latest(item.record, 'challenged');
  if (!entry || entry.tree !== item.tree()) return [];
  const { reasons } = readClaims(item.testsList());
  const placed = (kind: Doubt['code'], { file, line }: Place, message: string): Doubt => ({
    code: kind,
    at: { file, line },
    message,
    reason: reasons.get(`${file}:${line}`),
  });
  const at = placeIn(item, TESTS_LIST);
  const more = [
    entry.totals.edited > entry.edited.length &&
      count(entry.totals.edited - entry.edited.length, 'more edited expectation'),
    entry.totals.survived > entry.survivors.length &&
      count(entry.totals.survived - entry.survivors.length, 'more surviving mutant'),
  ].filter((part) => part !== false);
  const doubts: (Doubt | false)[] = [
    entry.bites === false && { code: 'no-test-bites', at, message: 'No test fails without this change.' },
    Boolean(entry.isBroken || entry.unchecked) &&
      (testCommands(item).length > 0 || hasPlan(item)) && {
        code: 'challenge-unknown',
        at,
        message: plain(entry.note ?? ''),
      },
    ...entry.edited.map((each) => placed('expectation-edited', each, describeEdited(each))),
    ...entry.survivors.map((each) => placed('mutant-survived', each, describeSurvivor(each))),
    ...(entry.lines?.gaps ?? []).map((each) =>
      placed(each.state === 'unreached' ? 'lines-unreached' : 'lines-unchecked', each, describeGap(each)),
    ),
    more.length > 0 && {
      code: 'more-doubts',
      at,
      message: `And ${list(more)}, which ${code('the-loop challenge --json')} lists.`,
    },
  ];
  return doubts.filter((doubt) => doubt !== false);
}

/** For the agent, at the end of `prove`. One that it has explained is not raised again. */
export function doubtFindings(item: Item): Finding[] {
  const explain = ({ file, line }: Place): string =>
    `or add "- ${file}:${line}: REASON" to ${item.folder}/${TESTS_LIST}. The person will see it.`;
  const fixes: Record<Doubt['code'], (at: Place) => string> = {
    'no-test-bites': () => 'Write a test that does, unless this is a refactor. The person will see it.',
    'challenge-unknown': () =>
      `${latest(item.record, 'challenged')?.unchecked?.fix ?? 'Make the command work from a copy of the repository, if you can.'}\nThe item can go on without that, and the person will see it.`,
    'expectation-edited': (at) => `Restore it, ${explain(at)}`,
    'mutant-survived': (at) => `Add a test that fails then, ${explain(at)}`,
    'lines-unreached': (at) => `Add a test that does, ${explain(at)}`,
    'lines-unchecked': (at) => `Check it some other way, ${explain(at)}`,
    'more-doubts': () => 'Mend these first.',
  };
  const unlessMeant = 'Restore the test, unless the change is meant to end that criterion. The person will see it.';
  return [
    ...touchedPromises(item).map((each) =>
      warning('promise-touched', { file: each.file, line: 1 }, describeTouched(each), unlessMeant),
    ),
    ...listDoubts(item).flatMap(({ code: kind, at, message, reason }) =>
      reason ? [] : warning(kind, at, message, fixes[kind](at)),
    ),
  ];
}

/** For the person: what nobody may land without having seen. */
export function proofFlags(item: Item): string[] {
  const entry = freshChallenge(item);
  const judged = entry ? [...judgeCriteria(item, entry, runsOf(item))] : [];
  const untested = judged.flatMap(([id, { proof }]) => (proof === 'untested' ? id : []));
  const reworded = judged.flatMap(([id, { isReworded }]) => (isReworded ? id : []));
  const isUntested = entry && testCommands(item).length === 0 && !hasPlan(item);
  return [
    ...previewFlags(item),
    ...judged.flatMap(([id, { shownBy }]) =>
      shownBy?.startsWith('evidence/') ? `Only a picture shows ${id}, so look at it: ${plain(shownBy)}.` : [],
    ),
    ...promiseFlags(item, judged),
    ...runsOf(item).flatMap(({ receipt, result }) =>
      result === 'passed' && receipt?.unchecked ? plain(receipt.unchecked) : [],
    ),
    Boolean(isUntested) && 'Nothing was tested: the project has no test command.',
    untested.length > 0 && !isUntested && `No test shows ${list(untested, 12)}.`,
    reworded.length > 0 &&
      `${list(reworded)} got new words and no new test. The agent says that the old tests still fit.`,
    ...listDoubts(item).map(({ code: kind, at, message, reason }) => {
      const place = /^(expectation|mutant|lines)-/.test(kind) ? `${code(`${at.file}:${at.line}`)}: ` : '';
      return `${place}${message}${reason ? ` The agent says: ${plain(reason)}` : ''}`;
    }),
    entry?.unchecked !== undefined && plain(oneLine(entry.unchecked.fix)),
  ].filter((flag) => flag !== false);
}
