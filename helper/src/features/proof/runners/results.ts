import type { TestCounts } from '../../../core/process/record.ts';

/** One test, as its runner reported it. */
export interface TestResult {
  /** Its full title: the names of its suites, then its own, joined by " > ". */
  name: string;
  /** From the repository's root, with forward slashes, where the runner tells it. */
  file?: string;
  /** `failed` is a failure in the test's own body. `error` is a broken set-up, or a file that did not load, which is then the name. */
  result: 'passed' | 'failed' | 'skipped' | 'error';
  /** The start of a failure's message. */
  message?: string;
}

/** One start of a test runner within a command, which can be repeated without the command's other steps. */
export interface RunnerCall {
  /** The program and its arguments. With `files`, which are absolute paths, only those test files run where the runner can do that. */
  argv: (files?: readonly string[]) => string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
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
