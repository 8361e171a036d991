import type { TestCounts } from '../../../core/process/record/record.ts';
import { sumOf } from '../found.ts';
import { bun } from './bun.ts';
import { cargo } from './cargo.ts';
import { go } from './go.ts';
import { followLines, splitPrefix } from './lines.ts';
import { nodeSpec } from './node-spec.ts';
import { detached, type Format, type Heard, type Reader } from './reader.ts';
import { tap } from './tap.ts';
import { unittest } from './unittest.ts';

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

const FORMATS = [tap, nodeSpec, go, cargo, unittest, bun, totals];
const MOST_PREFIXES = 1000;

export interface Listener {
  add: (chunk: Buffer, stream: 'stdout' | 'stderr') => void;
  end: () => Heard[];
}

/** Reads test results from a command's output as it comes. Packages that print in turns each get readers of their own. */
export function listen(): Listener {
  const cue = new RegExp([...new Set(FORMATS.map((format) => format.cue.source))].join('|'));
  const readers = new Map<string, Reader[]>();
  const take = (line: string): number => {
    const [found, text] = splitPrefix(line);
    const prefix = readers.has(found) || readers.size < MOST_PREFIXES ? found : '';
    let own = readers.get(prefix);
    if (!own) readers.set(detached(prefix), (own = FORMATS.map(({ start }) => start())));
    let wanted = 0;
    for (const reader of own) wanted = Math.max(wanted, reader.line(text));
    // Other packages' lines may come between.
    return prefix ? wanted * 20 : wanted;
  };
  const streams = { stdout: followLines(cue, take), stderr: followLines(cue, take) };
  return {
    add: (chunk, stream) => streams[stream](chunk),
    end() {
      for (const add of Object.values(streams)) add(Buffer.from('\n'));
      return [...readers.values()].flat().flatMap((reader) => reader.end());
    },
  };
}
