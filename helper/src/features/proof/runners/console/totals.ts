import type { TestCounts } from '../../../../core/process/record.ts';
import { sumOf } from '../found.ts';
import type { Format, Reader } from './reader.ts';

/** The last lines of runners that name their tests only in a report, for the runs in which none could be had. */
const SUMMARIES = Object.entries({
  jest: /^Tests: +(?:\d+ \w+, )*\d+ total$|^No tests found(?:, exiting| related)/,
  vitest: /^ +Tests {2}(?:no tests|\d+ [\w |]+ \(\d+\))$|^No test files found/,
  mocha: /^ {2}\d+ (?:passing \(\d+\w+\)|pending|failing)$/,
  ava: /^ {2}\d+ tests? (?:passed|failed|skipped|todo)$/,
  pytest:
    /^(?:=+ )?(?:no tests ran|\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?)(?:, \d+ [a-z ]+)*) in [\d.]+s\b/,
});

/** Reads a list such as `1 failed, 2 passed`. */
function readTally(tally: string): TestCounts {
  const sum = (words: string): number =>
    [...tally.matchAll(new RegExp(`\\b(\\d+) (?:tests? )?(?:${words})\\b`, 'g'))].reduce(
      (all, [, n]) => all + Number(n),
      0,
    );
  return {
    passed: sum('passed|xpassed|passing'),
    failed: sum('failed|errors?|failing'),
    skipped: sum('skipped|todo|xfailed|pending'),
  };
}

function start(): Reader {
  const totals = new Map<string, TestCounts[]>();
  return {
    line(text) {
      const runner = SUMMARIES.find(([, summary]) => summary.test(text))?.[0];
      if (runner) totals.set(runner, [sumOf([...(totals.get(runner) ?? []), readTally(text)])]);
      return 0;
    },
    end: () => [...totals].map(([runner, counts]) => ({ runner, counts: sumOf(counts) })),
  };
}

export const totals: Format = {
  cue: /Tests[: ]|No test| passing| pending| failing| tests? [pfst]| in \d+\.\d+s/,
  start,
};
