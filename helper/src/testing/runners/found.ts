import type { TestCounts } from '../../core/process/record/record.ts';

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

const LONGEST_MESSAGE = 500;

/** A test as a reader found it. Its `file` is still as the runner wrote it: absolute, or the end of a path. */
export interface Found extends TestResult {
  /** Where the runner names only a module: the ends of the paths that it may have, the likeliest first. */
  guesses?: string[];
  goPackage?: string;
}

export const title = (parts: readonly string[]): string => parts.filter(Boolean).join(' > ');

export const startOf = (message: string): string => message.trim().slice(0, LONGEST_MESSAGE);

export function countOf(tests: readonly TestResult[]): TestCounts {
  const count = (wanted: string): number => tests.filter(({ result }) => result === wanted).length;
  return { passed: count('passed'), failed: count('failed') + count('error'), skipped: count('skipped') };
}

export function sumOf(counts: readonly TestCounts[]): TestCounts {
  const sum = (key: keyof TestCounts): number => counts.reduce((total, each) => total + each[key], 0);
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}

/** Runners call a test passed when all its subtests were skipped, and failed when one only had a broken set-up. */
export function resultOfParent(own: Found['result'], children: ReadonlySet<Found['result']>): Found['result'] {
  if (own === 'passed' && children.size === 1 && children.has('skipped')) return 'skipped';
  return own === 'failed' && children.has('error') && !children.has('failed') ? 'error' : own;
}

/** Splits `package.module.Class` where the classes begin, which is at a capital letter by Python's custom. */
export function pythonPlace(dotted: string): { classes: string[]; guesses: string[] } {
  const parts = dotted.split('.');
  const modules = Math.max(1, parts.findLastIndex((part) => !/^_*[A-Z]/.test(part)) + 1);
  const guesses = [modules, modules - 1, modules + 1].map((length) => `${parts.slice(0, length).join('/')}.py`);
  return { classes: parts.slice(modules), guesses };
}
