import { error, warning, type Finding } from '../../core/documents/finding.ts';
import { groupBy } from '../../core/group-by.ts';
import { describeEdited, describeGap, describeSurvivor } from '../../core/process/record/challenge-words.ts';
import type {
  Challenge,
  LineOutcome,
  LineRange,
  MutantOutcome,
  TestOutcome,
} from '../../core/process/record/challenge.ts';
import { describeTouched, type TouchedPromise } from '../../core/process/record/promises.ts';
import { list } from '../../core/text/words.ts';
import { DECLARE_A_SERVICE } from '../../testing/running/errors.ts';
import { ONLY_LOGS } from './breaks/excuses.ts';
import type { ChangedFile } from './change.ts';
import { reviewFindings, type TriedReview } from './experiments/review.ts';
import { NO_TIME } from './lines.ts';

const MOST_SHOWN = 5;

export interface ChallengeReport extends Omit<Challenge, 'oldTests'>, Partial<TriedReview> {
  ok: boolean;
  /** The landed criteria whose tests the change edits or removes. */
  promises: TouchedPromise[];
  findings: Finding[];
}

export function listSurvivors({ mutants }: Challenge): MutantOutcome[] {
  return mutants.filter(({ result }) => result === 'survived');
}

/** The few that are shown: one from each file in turn. */
export function pickFew<Entry extends { file: string }>(entries: readonly Entry[]): Entry[] {
  const rank = (entry: Entry): number => entries.filter(({ file }) => file === entry.file).indexOf(entry);
  const picked = entries.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
  return entries.filter((entry) => picked.includes(entry));
}

/** Neighbouring lines in one state, as one entry each. A line that only logs is no gap. */
export function listGaps(challenge: Challenge): LineRange[] {
  const survivors = new Set(listSurvivors(challenge).map(({ file, line }) => `${file}:${line}`));
  const ranges: LineRange[] = [];
  challenge.lines.forEach((each, at) => {
    const [above, last] = [challenge.lines[at - 1], ranges.at(-1)];
    if (each.state === 'caught' || each.why === ONLY_LOGS || each.state === 'survived') return;
    const goesOn = last?.file === each.file && last.why === each.why && last.lastLine === above?.line;
    if (goesOn) last.lastLine = each.line;
    else ranges.push({ ...each, lastLine: each.line });
  });
  // The branch of a condition that survives is the same gap.
  return ranges.filter(({ file, line, state }) => state === 'unchecked' || !survivors.has(`${file}:${line - 1}`));
}

export const rangeText = ({ file, line, lastLine }: LineRange): string =>
  `${file}:${line}${lastLine > line ? `-${lastLine}` : ''}`;

export function countLines(lines: readonly LineOutcome[]): Record<string, number> {
  return Object.fromEntries(
    Array.from(
      groupBy(lines, ({ state }) => state),
      ([state, own]) => [state, own.length],
    ),
  );
}

export function failingNow({ tests }: Challenge): TestOutcome[] {
  return tests.filter(({ now, unknown }) => !unknown && (now === 'failed' || now === 'error'));
}

/** With `strict`, an edited expectation, a touched promise, a survivor and a run that could not be made are errors too. */
export function challengeFindings(
  challenge: Omit<ChallengeReport, 'ok' | 'findings'>,
  files: readonly ChangedFile[],
  flags: readonly string[],
  strict: boolean,
): Finding[] {
  const at = { file: (files.find(({ role }) => role === 'code') ?? files[0])?.path ?? '.', line: 1 };
  const doubt = strict ? error : warning;
  const { unchecked, note = '' } = challenge;
  const [failing, gaps] = [failingNow(challenge), listGaps(challenge)];
  const named = failing.filter(({ isCommand }) => !isCommand).map(({ name }) => `"${name}"`);
  const failure = named.length > 0 ? `The tests fail with the change: ${list(named, 3)}.` : 'No test could be judged.';
  const mend = `Mend that first. If they pass in your checkout, they need something that a copy in the sandbox lacks. ${DECLARE_A_SERVICE}`;
  return [
    ...reviewFindings(challenge, strict),
    ...(failing.length > 0 ? [error('tests-fail', { ...at, file: failing[0]?.file ?? at.file }, failure, mend)] : []),
    ...(unchecked ? [doubt('challenge-unknown', at, note, unchecked.fix)] : []),
    ...(challenge.bites === false
      ? [
          error(
            'no-test-bites',
            at,
            'No test fails without the change.',
            'Write a test of the new behaviour that fails on the old code, or say that the behaviour is meant to stay the same.',
          ),
        ]
      : []),
    ...challenge.promises.map((each) =>
      doubt(
        'promise-touched',
        { file: each.file, line: 1 },
        describeTouched(each),
        'Restore the test, or end that criterion in an item that a person approves.',
      ),
    ),
    ...flags.map((flag) => doubt('tests-weakened', at, flag, 'Undo that, or say why it is right.')),
    ...pickFew(challenge.edited).map((each) =>
      doubt('expectation-edited', each, describeEdited(each), 'Restore it, or say why the old one was wrong.'),
    ),
    ...pickFew(listSurvivors(challenge)).map((each) =>
      doubt('mutant-survived', each, describeSurvivor(each), 'Add a test that fails then, or say why none can.'),
    ),
    ...pickFew(gaps.filter(({ state }) => state === 'unreached')).map((each) =>
      doubt('lines-unreached', each, describeGap(each), 'Add a test that does, or say why none can.'),
    ),
    // Where no run could be made, that is said once, above.
    ...pickFew(unchecked || failing.length > 0 ? [] : gaps.filter(({ state }) => state === 'unchecked')).map((each) =>
      warning(
        'lines-unchecked',
        each,
        describeGap(each),
        each.why === NO_TIME ? '--budget gives more.' : 'Check it some other way.',
      ),
    ),
  ];
}
