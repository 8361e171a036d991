import type { Finding } from '../../../core/documents/finding.ts';
import type {
  Challenge,
  EditedExpectation,
  MutantOutcome,
  TestOutcome,
  TestWord,
} from '../../../core/process/record/challenge.ts';
import { refText } from '../../../core/process/record/promises.ts';
import { blocks, bullets, code, fenced, plain, table } from '../../../core/text/markdown.ts';
import { count, oneLine } from '../../../core/text/words.ts';
import type { Style } from '../../../terminal/style.ts';
import { printable } from '../../../terminal/wrap.ts';
import { describeTouched } from '../promises/touched.ts';
import type { ChallengeReport } from './challenge.ts';
import { failingNow, listSurvivors, pickFew } from './findings.ts';
import { NO_CODE } from './four-runs.ts';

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
  if (without === 'passed' || without === 'failed' || bites === null) return WITHOUT[without];
  return bites ? 'fails when the new code is broken' : 'passes however the new code is broken';
}

/** The tests that the change is about, and any that fail. */
function testsToShow(challenge: Challenge): TestOutcome[] {
  const { tests, note } = challenge;
  const failing = failingNow(challenge);
  if (note === NO_CODE || failing.length > 0) return failing.filter(({ isCommand }) => !isCommand);
  return tests.filter(({ changed, now, without }) => changed || (now === 'passed' && without === 'failed'));
}

const wordFor = ({ bites, now, unknown }: TestOutcome): string =>
  now !== 'passed' && !unknown ? now : bites ? 'bites' : bites === null ? 'unknown' : 'no bite';

function mutantsLine({ mutants }: Challenge): string | false {
  const total = (result: MutantOutcome['result']): number => mutants.filter((each) => each.result === result).length;
  const tried = total('caught') + total('survived');
  if (total('unchecked') > 0)
    return `Of ${count(tried + total('unchecked'), 'changed statement')} broken on purpose, ${total('unchecked')} could not be judged.`;
  const parts = [
    tried > 0 &&
      `Of ${count(tried, 'changed statement')} that ${tried === 1 ? 'was' : 'were'} broken on purpose, ${total('survived') || 'none'} went unnoticed.`,
    total('not-run') > 0 && `${total('not-run')} more did not fit in the time; --budget gives more.`,
  ];
  return mutants.length > 0 && parts.filter(Boolean).join(' ');
}

function headline(report: ChallengeReport): string {
  if (failingNow(report).length > 0) return 'The tests fail with the change.';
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

const otherFindings = ({ findings }: ChallengeReport): Finding[] =>
  findings.filter(({ code: kind }) => !/^(mutant|expectation|promise)-/.test(kind));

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
    [...rows, ...(shown.length > rows.length ? [`and ${shown.length - rows.length} more`] : [])].join('\n'),
    report.promises.length > 0 &&
      [
        style.bold(`${PROMISES}:`),
        ...report.promises
          .flatMap((each) => [`  ${refText(each)}: ${each.text}`, `    ${each.change}: ${each.file}: ${each.test}`])
          .map((line) => printable(line.replaceAll('\n', ' '))),
      ].join('\n'),
    ...sections(report).map(([title, entries]) => [style.bold(`${title}:`), ...entries.flatMap(entry)].join('\n')),
    failingNow(report).length > 0 && report.note && printable(report.note),
    otherFindings(report)
      .map(({ message, fix }) => `${message} ${fix}`.split('\n').map(printable).join('\n'))
      .join('\n'),
    [(report.ok ? style.green : style.red)(printable(headline(report))), mutantsLine(report)].filter(Boolean).join(' '),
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
    [`**${plain(headline(report))}**`, mutantsLine(report)].filter(Boolean).join(' '),
    failingNow(report).length > 0 && report.note && plain(report.note),
    bullets(otherFindings(report).map(({ message }) => plain(message))),
    report.unchecked && plain(report.unchecked.fix),
    rows.length > 0 && table(['Test', 'Result', 'Why'], rows),
    shown.length > rows.length && `And ${shown.length - rows.length} more.`,
    report.promises.length > 0 && blocks(`### ${PROMISES}`, bullets(report.promises.map(describeTouched))),
    ...sections(report).map(([title, entries]) => blocks(`### ${title}`, ...entries.map(entry))),
  );
}
