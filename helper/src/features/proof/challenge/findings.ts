import { error, warning, type Finding } from '../../../core/documents/finding.ts';
import type {
  Challenge,
  EditedExpectation,
  MutantOutcome,
  TestOutcome,
} from '../../../core/process/record/challenge.ts';
import type { TouchedPromise } from '../../../core/process/record/promises.ts';
import { code } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';
import { DECLARE_A_SERVICE } from '../../../testing/running/errors.ts';
import { describeTouched } from '../promises/touched.ts';
import type { ChangedFile } from './change.ts';

const MOST_SHOWN = 5;

export function listSurvivors({ mutants }: Challenge): MutantOutcome[] {
  return mutants.filter(({ result }) => result === 'survived');
}

/** The few that are shown: one from each file in turn. */
export function pickFew<Entry extends EditedExpectation>(entries: readonly Entry[]): Entry[] {
  const rank = (entry: Entry): number => entries.filter(({ file }) => file === entry.file).indexOf(entry);
  const picked = entries.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
  return entries.filter((entry) => picked.includes(entry));
}

export function describeSurvivor({ before, after }: EditedExpectation): string {
  return `No test notices when ${code(before)} ${after ? `becomes ${code(after)}` : 'is dropped'}.`;
}

export function describeEdited({ before, after }: EditedExpectation): string {
  return `The old expectation ${code(before)} ${after ? `became ${code(after)}` : 'was removed'}.`;
}

export function failingNow({ tests }: Challenge): TestOutcome[] {
  return tests.filter(({ now, unknown }) => !unknown && (now === 'failed' || now === 'error'));
}

/** With `strict`, an edited expectation, a touched promise, a survivor and a run that could not be made are errors too. */
export function challengeFindings(
  challenge: Challenge & { promises: TouchedPromise[] },
  files: readonly ChangedFile[],
  flags: readonly string[],
  strict: boolean,
): Finding[] {
  const at = { file: (files.find(({ kind }) => kind === 'code') ?? files[0])?.path ?? '.', line: 1 };
  const doubt = strict ? error : warning;
  const { unchecked, note = '' } = challenge;
  const failing = failingNow(challenge);
  const named = failing.filter(({ isCommand }) => !isCommand).map(({ name }) => `"${name}"`);
  const failure = named.length > 0 ? `The tests fail with the change: ${list(named, 3)}.` : 'The test command fails.';
  const mend = `Mend that first. If they pass in your checkout, they need something that a copy in the sandbox lacks. ${DECLARE_A_SERVICE}`;
  return [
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
  ];
}
