import type { Receipt } from '../../../core/process/record/record.ts';

const PASSING_TAIL = 8;
const MOST_RED = 26;
const [HEAD, TAIL] = [64 * 1024, 192 * 1024];
const LONGEST_LINE = 300;
const FAILURE = /^\s*(not ok\b|✖|✘|×|●|--- FAIL|FAIL(ED)?\b|E {2,}|\w*Error\b|thread .* panicked)/;

/** A failed run keeps its head and its tail, since the agent reads it. The run that passes replaces it. */
function headAndTail(log: string, whole: string): string {
  if (log.length <= HEAD + TAIL) return log;
  const start = log.slice(0, log.lastIndexOf('\n', HEAD) + 1);
  const end = log.slice(log.indexOf('\n', log.length - TAIL) + 1);
  return `${start}[${log.length - start.length - end.length} bytes left out: see ${whole}]\n${end}`;
}

/**
 * What git keeps of a log: the command, its exit, and the lines that say most. Those are the summary of a passing run,
 * and the failure of a red one. `whole` is where all of it is.
 */
export function shortLog(
  log: string,
  { outcome, purpose }: Pick<Receipt, 'outcome' | 'purpose'>,
  whole: string,
): string {
  if (outcome !== 'passed' && purpose !== 'red') return headAndTail(log, whole);
  const [command = '', ...lines] = log.trimEnd().split('\n');
  const exit = lines.pop() ?? '';
  const most = outcome === 'passed' ? PASSING_TAIL : MOST_RED;
  if (lines.length <= most + 1 && lines.every(({ length }) => length <= LONGEST_LINE)) return log;
  const said = lines.filter((line) => line.trim() !== '');
  const failure = outcome === 'passed' ? -1 : said.findIndex((line) => FAILURE.test(line));
  const kept = failure < 0 ? said.slice(-most) : said.slice(failure, failure + most);
  const note = `[${kept.length} of ${lines.length} lines; where it ran, all are in ${whole}]`;
  return `${[command, note, ...kept.map((line) => line.slice(0, LONGEST_LINE)), exit].join('\n')}\n`;
}
