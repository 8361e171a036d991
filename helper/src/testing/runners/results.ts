import type { TestCounts } from '../../core/process/record/record.ts';
import { resultOfParent, title, type Found, type TestResult } from './found.ts';

/** One start of a test runner within a command, which can be repeated without the command's other steps. */
export interface RunnerCall {
  /** The program and its arguments. With `files`, which are absolute paths, only those test files run where the runner can do that. */
  argv: (files?: readonly string[]) => string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The command starts it by name, and not through a program of the project's. */
  isDirect: boolean;
}

export interface TestRun {
  /** Absent when no runner named its tests. Empty when one ran, and found none. */
  tests?: TestResult[];
  /** The totals. A runner may give these without names. */
  counts?: TestCounts;
  calls: RunnerCall[];
}

/** Follows one command from before its start until after its end. */
export interface TestWatch {
  /** The command and the environment to run. They ask the runners for reports, and change nothing else. */
  command: string;
  env: NodeJS.ProcessEnv;
  /** Where the runners write their reports. */
  folder: string;
  /** Takes each chunk of output as it comes. */
  add: (chunk: Buffer, stream: 'stdout' | 'stderr') => void;
  /** Reads the reports, and removes its own. */
  finish: () => TestRun;
}

/** One result of a runner that reports subtests before their parent, and tells their depth. */
export interface Point extends Found {
  depth: number;
  isSuite?: boolean;
  /** It failed only because one of its subtests did. */
  isEcho?: boolean;
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const TEST_FILE = /^(?:\/|[A-Z]:\\)|^\S*(?:[._-](?:test|spec)\.\w+|(?<![^/\\])test(?:s?[/\\]\S+|-\S+|\.\w+))$/;

/** Node reports a file that has no test, or that did not load, as a test which is named by the file's path. */
export function withoutFileTests(points: readonly Point[]): Point[] {
  return points.flatMap((point) => {
    if (point.depth > 0 || !SCRIPT.test(point.name) || !TEST_FILE.test(point.name)) return point;
    return point.result === 'passed' ? [] : { ...point, file: point.name, result: 'error' };
  });
}

/** Gives each test its full title. A suite is no test: it stays only as the `error` of its own set-up. */
export function flatten(points: readonly Point[]): Found[] {
  const waiting: { depth: number; tests: Found[] }[] = [];
  for (const { depth, isSuite, isEcho, ...own } of points) {
    const below = waiting
      .splice(waiting.findLastIndex((each) => each.depth <= depth) + 1)
      .flatMap(({ tests }) => tests);
    const tests = below.map((test) => ({ ...test, name: title([own.name, test.name]) }));
    const isBroken = own.result !== 'passed' && own.result !== 'skipped' && !isEcho;
    if (!isSuite) {
      const results = new Set(below.map(({ result }) => result));
      tests.push({ ...own, result: resultOfParent(own.result, results) });
    } else if (isBroken) tests.push({ ...own, result: 'error' });
    else if (own.result === 'skipped' && below.length === 0) tests.push(own);
    // What a test marked todo holds may fail without failing the run.
    if (own.result === 'skipped') for (const test of tests) test.result = 'skipped';
    waiting.push({ depth, tests });
  }
  return waiting.flatMap(({ tests }) => tests);
}
