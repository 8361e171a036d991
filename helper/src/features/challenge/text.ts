import type { Finding } from '../../core/documents/finding.ts';
import { groupBy } from '../../core/group-by.ts';
import { linesSummary } from '../../core/process/record/challenge-words.ts';
import type { Challenge, EditedExpectation, TestOutcome, TestWord } from '../../core/process/record/challenge.ts';
import { describeTouched, refText } from '../../core/process/record/promises.ts';
import { blocks, bullets, code, fenced, plain, table } from '../../core/text/markdown.ts';
import { list, oneLine } from '../../core/text/words.ts';
import type { Style } from '../../terminal/style.ts';
import { printable } from '../../terminal/wrap.ts';
import { ONLY_LOGS } from './breaks/excuses.ts';
import { reviewMarkdown, reviewSummary, reviewText } from './experiments/review.ts';
import {
  countLines,
  failingNow,
  listGaps,
  listSurvivors,
  pickFew,
  rangeText,
  type ChallengeReport,
} from './findings.ts';

const MOST_TESTS = 10;

const WITHOUT: Record<TestWord, string> = {
  failed: 'fails without the change',
  passed: 'passes without the change too',
  skipped: 'is skipped without the change',
  error: 'cannot load without the change',
  absent: 'is not there without the change',
};

function describeTest({ now, without, bites, unknown }: TestOutcome): string {
  if (unknown) return unknown;
  if (now !== 'passed') return now === 'skipped' ? 'is skipped' : 'fails now';
  if (without === 'failed' && bites === false) return 'runs none of the changed code';
  if ((without === 'passed' && !bites) || without === 'failed' || bites === null) return WITHOUT[without];
  return bites ? 'fails when the new code is broken' : 'passes however the new code is broken';
}

/** The tests that the change is about, and any that fail. */
function testsToShow(challenge: Challenge): TestOutcome[] {
  const { tests, hasNoCode } = challenge;
  const failing = failingNow(challenge);
  if (hasNoCode || failing.length > 0) return failing.filter(({ isCommand }) => !isCommand);
  return tests.filter(
    ({ changed, now, without, unknown }) =>
      changed || (now === 'passed' ? without === 'failed' : now !== 'skipped' && unknown),
  );
}

const wordFor = ({ bites, now, unknown }: TestOutcome): string =>
  now !== 'passed' && !unknown ? now : bites ? 'bites' : bites === null ? 'unknown' : 'no bite';

const linesLine = ({ lines }: Challenge): string => linesSummary(countLines(lines));

function headline(report: ChallengeReport): string {
  const failing = failingNow(report);
  if (failing.length > 0)
    return failing.every(({ isCommand, now }) => isCommand && now === 'error')
      ? 'Nothing is concluded.'
      : 'The tests fail with the change.';
  if (report.bites === null) return report.unchecked ? 'Nothing is concluded.' : (report.note ?? '');
  return report.bites ? 'The tests need this change.' : 'No test needs this change.';
}

function beforeAndAfter({ before, after }: EditedExpectation): string[] {
  return [`- ${before}`, ...(after ? [`+ ${after}`] : [])];
}

function sections(report: ChallengeReport): [title: string, entries: EditedExpectation[]][] {
  const all: [string, EditedExpectation[]][] = [
    ['Old expectations that were edited or removed', report.edited],
    ['Faults that no test notices', listSurvivors(report)],
  ];
  return all
    .filter(([, entries]) => entries.length > 0)
    .map(([title, entries]) => [
      entries.length > pickFew(entries).length ? `${title} (${pickFew(entries).length} of ${entries.length})` : title,
      pickFew(entries),
    ]);
}

function gapSections(report: ChallengeReport): [title: string, places: [place: string, why: string][]][] {
  const titles = { unreached: 'No test runs these lines', unchecked: 'Not checked' };
  const minor = report.lines.filter(({ why }) => why === ONLY_LOGS).map((each) => ({ ...each, lastLine: each.line }));
  return Object.entries(titles).flatMap(([state, title]) => {
    const own = [...listGaps(report), ...minor].filter((each) => each.state === state);
    const places = Array.from(
      groupBy(own, ({ why }) => why),
      ([why, same]): [string, string] => [
        list(same.map(rangeText), MOST_TESTS),
        state === 'unchecked' ? ` (${why})` : '',
      ],
    );
    return own.length > 0 ? [[title, places]] : [];
  });
}

const otherFindings = ({ findings }: ChallengeReport): Finding[] =>
  findings.filter(({ code: kind }) => !/^(mutant|expectation|promise|lines|review)-/.test(kind));

const PROMISES = 'Landed criteria whose tests were edited or removed';

export function challengeText(report: ChallengeReport, style: Style): string {
  const shown = testsToShow(report);
  const rows = shown
    .slice(0, MOST_TESTS)
    .map(
      (test) =>
        `${(test.bites ? style.green : style.yellow)(wordFor(test).padEnd(7))}  ${printable(oneLine(test.name))} ${style.dim(`(${describeTest(test)})`)}`,
    );
  const entry = (each: EditedExpectation): string[] => [
    `  ${printable(each.file)}:${each.line}`,
    ...beforeAndAfter(each).map((line) => `    ${(line.startsWith('-') ? style.red : style.green)(printable(line))}`),
  ];
  return blocks(
    reviewText(report, style),
    [...rows, ...(shown.length > rows.length ? [`and ${shown.length - rows.length} more`] : [])].join('\n'),
    report.promises.length > 0 &&
      [
        style.bold(`${PROMISES}:`),
        ...report.promises
          .flatMap((each) => [`  ${refText(each)}: ${each.text}`, `    ${each.change}: ${each.file}: ${each.test}`])
          .map((line) => printable(line.replaceAll('\n', ' '))),
      ].join('\n'),
    ...sections(report).map(([title, entries]) => [style.bold(`${title}:`), ...entries.flatMap(entry)].join('\n')),
    ...gapSections(report).map(([title, places]) =>
      [style.bold(`${title}:`), ...places.map((each) => `  ${printable(oneLine(each.join('')))}`)].join('\n'),
    ),
    failingNow(report).length > 0 && report.note && printable(report.note),
    otherFindings(report)
      .map(({ message, fix }) => `${message} ${fix}`.split('\n').map(printable).join('\n'))
      .join('\n'),
    [(report.ok ? style.green : style.red)(printable(headline(report))), linesLine(report)].filter(Boolean).join(' '),
    reviewSummary(report),
  );
}

/** For a pull request's summary. */
export function challengeMarkdown(report: ChallengeReport): string {
  const shown = testsToShow(report);
  const rows = shown
    .slice(0, MOST_TESTS * 3)
    .map((test) => [plain(test.name), wordFor(test), plain(describeTest(test))]);
  const entry = (each: EditedExpectation): string =>
    blocks(code(`${each.file}:${each.line}`), fenced(beforeAndAfter(each).join('\n'), 'diff'));
  return blocks(
    '## the-loop challenge',
    reviewMarkdown(report),
    [`**${plain(headline(report))}**`, linesLine(report)].filter(Boolean).join(' '),
    failingNow(report).length > 0 && report.note && plain(report.note),
    bullets(otherFindings(report).map(({ message }) => plain(message))),
    report.unchecked && plain(report.unchecked.fix),
    rows.length > 0 && table(['Test', 'Result', 'Why'], rows),
    shown.length > rows.length && `And ${shown.length - rows.length} more.`,
    report.promises.length > 0 && blocks(`### ${PROMISES}`, bullets(report.promises.map(describeTouched))),
    ...sections(report).map(([title, entries]) => blocks(`### ${title}`, ...entries.map(entry))),
    ...gapSections(report).map(([title, places]) =>
      blocks(`### ${title}`, bullets(places.map((each) => plain(each.join(''))))),
    ),
  );
}
