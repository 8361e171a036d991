// A review of a change that has no item, and how `challenge` reports it.
import { error, warning, type Finding } from '../../../core/documents/finding.ts';
import { LINES } from '../../../core/process/change/places.ts';
import type { Report } from '../../../core/process/change/review-report.ts';
import type { Challenge } from '../../../core/process/record/challenge.ts';
import { describeBreak, stateWord, wasReproduced, worstFirst } from '../../../core/process/record/experiments.ts';
import type { FindingTest, TriedBreak, TriedFinding } from '../../../core/process/record/review-entries.ts';
import { blocks, bullets, code, plain, withCode } from '../../../core/text/markdown.ts';
import { count, list, oneLine } from '../../../core/text/words.ts';
import type { Style } from '../../../terminal/style.ts';
import { printable } from '../../../terminal/wrap.ts';
import type { ChallengePlan } from '../plan.ts';
import { runChallenge } from '../run.ts';
import { runExperiments, tryExperiments, type ExperimentPlan, type Experiments, type Outcomes } from './run.ts';

export interface ReviewedFinding extends TriedFinding {
  /** The whole place, where that is no line of a file. */
  file: string;
  line: number | null;
  text: string;
  test?: FindingTest;
}

export interface TriedReview {
  /** Regressions first. */
  review: ReviewedFinding[];
  breaks: TriedBreak[];
  isWitnessed: boolean;
}

const NOT_WITNESSED = 'The review was not witnessed: its report came from a file.';

/** Takes the change apart, and runs the report's experiments in the same copies. */
export async function challengeWithReview(
  plan: ChallengePlan & ExperimentPlan,
  given: Report & { isWitnessed: boolean },
): Promise<Challenge & TriedReview> {
  const tests = given.findings.flatMap(({ test }) => test ?? []);
  // With no item, no criterion has tests of its own.
  const experiments: Experiments = { tests, breaks: given.breaks, testsOf: (_, all) => all };
  let outcomes: Outcomes | undefined;
  const found = await runChallenge({
    ...plan,
    alongside: async (copies, control) => void (outcomes = await tryExperiments(plan, experiments, copies, control)),
  });
  const { findings, breaks } = outcomes ?? (await runExperiments(plan, experiments));
  const review = given.findings.map(({ where, text, test }): ReviewedFinding => {
    const [, file = where, line] = LINES.exec(where) ?? [];
    const trial = (test && findings[tests.indexOf(test)]) ?? { state: 'not-tried', detail: 'it came with no test' };
    return { file, line: line ? Number(line) : null, text, ...trial, test };
  });
  return { ...found, review: worstFirst(review, (each) => each), breaks, isWitnessed: given.isWitnessed };
}

const placeOf = ({ file, line }: ReviewedFinding): string => (line ? `${file}:${line}` : file);
const missedOf = ({ breaks = [] }: Partial<TriedReview>): TriedBreak[] =>
  breaks.filter(({ result }) => result === 'survived');
const describeMissed = (each: TriedBreak): string =>
  `No test notices the reviewer's break of ${each.criterion}, with ${describeBreak(each)}.`;

/** A regression is always an error, and anything else that a run showed is one with `strict`. */
export function reviewFindings(tried: Partial<TriedReview>, strict: boolean): Finding[] {
  const doubt = strict ? error : warning;
  return [
    ...(tried.review ?? [])
      .filter(wasReproduced)
      .map(({ state, file, line, text }) =>
        (state === 'regression' ? error : doubt)(
          `review-${state}`,
          { file, line: line ?? 1 },
          text,
          'Fix it, or say why it is out of scope.',
        ),
      ),
    ...missedOf(tried).map((each) =>
      doubt('review-break-survived', each, describeMissed(each), 'Add a test that fails then.'),
    ),
  ];
}

export function reviewSummary({ review, isWitnessed }: Partial<TriedReview>): string | undefined {
  if (!review) return undefined;
  const total = (wanted: TriedFinding['state']): number => review.filter(({ state }) => state === wanted).length;
  const shown = [
    total('regression') > 0 && count(total('regression'), 'regression'),
    total('confirmed') > 0 && count(total('confirmed'), 'confirmed finding'),
  ].filter((part) => part !== false);
  const found =
    shown.length > 0
      ? `Failing tests show ${list(shown)}.`
      : `The review ${review.length > 0 ? 'showed no bug by a test' : 'found nothing'}.`;
  return isWitnessed ? found : `${found} ${NOT_WITNESSED}`;
}

function evidenceOf({ state, detail = '', test }: ReviewedFinding): string {
  if (state === 'not-tried') return detail;
  if (state === 'not-reproduced') return `${test?.file} passes`;
  return `${test?.file} ${state === 'regression' ? 'passes without the change, and fails with it' : 'fails'}: ${detail}`;
}

export function reviewText(tried: Partial<TriedReview>, style: Style): string {
  const entries = (tried.review ?? []).map((each) => {
    const paint = each.state === 'regression' ? style.red : each.state === 'confirmed' ? style.yellow : style.dim;
    const lines = [each.text, evidenceOf(each)].map((line) => `  ${printable(oneLine(line))}`);
    return [`${paint(stateWord(each))}  ${printable(placeOf(each))}`, ...lines].join('\n');
  });
  return blocks(...entries, ...missedOf(tried).map((each) => printable(describeMissed(each))));
}

export function reviewMarkdown(tried: Partial<TriedReview>): string {
  const lines = (tried.review ?? []).map(
    (each) =>
      `**${stateWord(each)}** ${code(placeOf(each))}: ${withCode(oneLine(each.text))}\n  - ${plain(evidenceOf(each))}`,
  );
  return blocks(
    reviewSummary(tried),
    bullets([...lines, ...missedOf(tried).map((each) => plain(describeMissed(each)))]),
  );
}
