import type { TestCounts } from '../../core/process/record/record.ts';
import type { Heard } from './console/reader.ts';
import { countOf, sumOf, type Found } from './found.ts';

/** Beside a report, console output counts only from a runner that the command names: a test may print anything. */
const NAMED_AS: Record<string, RegExp> = {
  go: /\bgo test\b|\bgotestsum\b/,
  cargo: /\bcargo\b/,
  unittest: /\bunittest\b|\b(?:manage\.py|django(?:-admin)?) test\b/,
  tap: /(?<![\w=-])(?:tape|bats|prove)(?![\w-])/,
};

/** The preload may not find its way into a new version of these runners. Their totals then stand in. */
const READ_FROM_INSIDE = ['jest', 'vitest', 'ava'];

export interface Sources {
  /** The reports that the watch asked for. */
  reports: Heard[];
  /** The JUnit files that the run wrote of its own accord. */
  files: Found[][];
  console: Heard[];
  recipe: string;
}

const ownName = ({ name }: Found): string => name.split(' > ').at(-1) ?? '';
const keysOf = (test: Found): string[] => [test.name, ownName(test)].map((each) => each.replace(/[^\p{L}\p{N}]/gu, ''));

/** A project's own JUnit reporter tells of the tests that are known already, under slightly different names. */
function withoutRepeats(files: readonly Found[][], known: readonly Found[]): Found[][] {
  const keys = new Set(files.length > 0 ? known.flatMap(keysOf) : []);
  const isKnown = (test: Found): boolean => keysOf(test).some((key) => keys.has(key));
  return files.filter((tests) => tests.filter(isKnown).length * 2 <= tests.length);
}

/** Decides what counts, so that each test counts once. */
export function combine({ reports, files, console, recipe }: Sources): { tests?: Found[]; counts?: TestCounts } {
  const started = new Set(reports.map(({ runner }) => runner));
  const silent = READ_FROM_INSIDE.filter(
    (name) => started.has(name) && !reports.some(({ runner, tests }) => runner === name && tests?.length),
  );
  const isBelieved = ({ runner }: Heard): boolean =>
    reports.length + files.length === 0 ||
    (files.length === 0 && silent.includes(runner)) ||
    (runner === 'tap' && started.has('tape')) ||
    NAMED_AS[runner]?.test(recipe) === true;
  const all = [...reports, ...console.filter((heard) => !heard.failures && isBelieved(heard))];
  const known = all.flatMap(({ tests = [] }) => tests);
  const messages = new Map(
    console.flatMap(({ failures = [] }) => failures).map((test) => [ownName(test), test.message]),
  );
  for (const test of known)
    if (test.message === 'AssertionError') test.message = messages.get(ownName(test)) ?? test.message;
  const tests = [...known, ...withoutRepeats(files, known).flat()];
  const unnamed = all.flatMap(({ counts }) => counts ?? []);
  const counts = sumOf([countOf(tests), ...unnamed]);
  const isEmpty = counts.passed + counts.failed + counts.skipped === 0;
  if (all.length + files.length === 0) return {};
  if (all.some(({ isUncounted }) => isUncounted) && counts.passed + counts.failed === 0) return {};
  return tests.length > 0 || isEmpty ? { tests, counts } : { counts };
}
