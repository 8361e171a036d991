import { shortened } from '../../core/text/words.ts';
import type { TestResult } from '../runners/found.ts';
import { plainOutput } from './log.ts';

// These only choose which line of a failure to quote, and when to blame no test. No verdict of "passed" rests on them.

const NO_SERVER =
  /\b(ECONNREFUSED|ENETUNREACH|ENOTFOUND|EAI_AGAIN|UnknownHostException)\b|connect (ENOENT|EPERM)|connection refused|network is unreachable|(could ?n[o']t|can't|cannot|failed to|unable to) (connect|resolve host|translate host)|connection to server .* failed|failure in name resolution|name or service not known/i;
const NO_WRITE = /\bEROFS\b|read-only file system|readonly database|operation not permitted/i;
const ASSERTION = /assert|expect/i;

export const DECLARE_A_SERVICE =
  'If the tests need a server, such as a database, declare it under services in .the-loop/config.yaml, with up, down and env. Each run then gets a fresh one on $THE_LOOP_PORT.';

function linesOf(output: string): string[] {
  const lines = plainOutput(output).split('\n');
  return lines.map((line) => shortened(line.replace(/^[#\s]+/, '').trim(), 200)).filter(Boolean);
}

/** The line of this output that best says why its command failed. */
export function quoteError(output: string): string {
  const lines = linesOf(output);
  return (
    lines.find((line) => /\b\w*(error|fatal|not found)\b|: No such file or directory$|^Could not open /i.test(line)) ??
    lines.at(-1) ??
    'with no output'
  );
}

/** The lines that say that a file could not be written, as a sandbox has them say. */
export function listRefusedWrites(output: string): string[] {
  return output.split('\n').filter((line) => NO_WRITE.test(line));
}

/** A wall that a failed run met. */
export interface Barrier {
  line: string;
  fix: string;
  isServer: boolean;
  /** The tests that failed at it. */
  tests: TestResult[];
}

/** A test that failed on its own assertion is not excused by what something else printed, and nor is a title an error. */
export function findBarrier(output: string, tests: readonly TestResult[] = []): Barrier | undefined {
  const isWall = (text: string): boolean => NO_SERVER.test(text) || NO_WRITE.test(text);
  const titles = tests.flatMap(({ name }) => name.split(' > ')).filter(isWall);
  const said = titles.reduce((text, title) => text.replaceAll(title, ''), output);
  const line = linesOf(said).find(isWall);
  const failing = tests.filter(({ result }) => result === 'failed' || result === 'error');
  const blocked = failing.filter(({ message = '' }) => isWall(message) || !ASSERTION.test(message));
  if (!line || (failing.length > 0 && blocked.length === 0)) return undefined;
  const isServer = NO_SERVER.test(line);
  const fix = isServer ? DECLARE_A_SERVICE : 'Have the tests write only inside the project, or under TMPDIR.';
  return { line, fix, isServer, tests: blocked };
}
