import { shortened } from '../../../core/text/words.ts';
import { plainOutput } from './log.ts';

// These only choose which line of a failure to quote, and when to blame no test. No verdict of "passed" rests on them.

const NO_SERVER =
  /\b(ECONNREFUSED|ENETUNREACH|ENOTFOUND|EAI_AGAIN|UnknownHostException)\b|connect (ENOENT|EPERM)|connection refused|network is unreachable|(could ?n[o']t|can't|cannot|failed to|unable to) (connect|resolve host|translate host)|connection to server .* failed|failure in name resolution|name or service not known/i;
const NO_WRITE = /\bEROFS\b|read-only file system|readonly database|operation not permitted/i;

export const DECLARE_A_SERVICE =
  'If the tests need a server, such as a database, declare it under services in .the-loop/config.yaml, with up, down and env. Each run then gets a fresh one on $THE_LOOP_PORT.';

function linesOf(output: string): string[] {
  const lines = plainOutput(output).split('\n');
  return lines.map((line) => shortened(line.replace(/^[#\s]+/, '').trim(), 200)).filter(Boolean);
}

/** The line of this output that best says why its command failed. */
export function quoteError(output: string): string {
  const lines = linesOf(output);
  return lines.find((line) => /\b\w*(error|fatal|not found)\b/i.test(line)) ?? lines.at(-1) ?? 'with no output';
}

/** The line that says that a server could not be reached, if there is one. */
export function findNoServer(output: string): string | undefined {
  return linesOf(output).find((line) => NO_SERVER.test(line));
}

/** The lines that say that a file could not be written, as a sandbox has them say. */
export function listRefusedWrites(output: string): string[] {
  return output.split('\n').filter((line) => NO_WRITE.test(line));
}

/** What a failed run says of a wall that it met, with the way around it. */
export function findBarrier(output: string): { line: string; fix: string } | undefined {
  const [server, [write]] = [findNoServer(output), linesOf(listRefusedWrites(output).join('\n'))];
  if (server) return { line: server, fix: DECLARE_A_SERVICE };
  return write ? { line: write, fix: 'Have the tests write only inside the project, or under TMPDIR.' } : undefined;
}
