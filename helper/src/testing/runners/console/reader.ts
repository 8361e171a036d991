import type { TestCounts } from '../../../core/process/record/record.ts';
import { startOf, type Found } from '../found.ts';

/** Past this many tests a reader keeps only failures, and past twice as many nothing, so that memory stays bounded. */
export const MOST_TESTS = 100_000;

/** What the console showed of one runner: its tests, or only totals. */
export interface Heard {
  runner: string;
  tests?: Found[];
  counts?: TestCounts;
  /** Failures that the runner's report has too, with a better message. */
  failures?: Found[];
  /** Tests ran of which not even the number is known. */
  isUncounted?: boolean;
}

export interface Reader {
  /** Takes a line, and answers how many of the next lines it wants even if they hold no cue. */
  line: (text: string) => number;
  end: () => Heard[];
}

export interface Format {
  /** Every line that the reader needs holds one of these, unless the reader asked for it. */
  cue: RegExp;
  start: () => Reader;
}

/** A part of a string keeps the whole alive, which here would be a chunk of output for each test. */
export const detached = (text: string): string => Buffer.from(text).toString();

export function keep(tests: Found[], test: Found): Found {
  const room = test.result === 'passed' || test.result === 'skipped' ? MOST_TESTS : 2 * MOST_TESTS;
  if (tests.length < room) tests.push(Object.assign(test, { name: detached(test.name) }));
  return test;
}

export function addToMessage(test: Pick<Found, 'message'>, line: string): void {
  if (line.trim()) test.message = detached(startOf(`${test.message ?? ''}\n${line.trim()}`));
}
