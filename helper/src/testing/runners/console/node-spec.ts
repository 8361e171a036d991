import { flatten, withoutFileTests, type Point } from '../results.ts';
import { addToMessage, detached, keep, MOST_TESTS, type Format, type Reader } from './reader.ts';

const RESULT = /^( {0,200})([✔✖﹣⚠▶]) (.*) \([\d.]+ms\)( # .*)?$/;
const NOT_IN_BODY = /\bTestHook\.run|did not finish before its parent/;
const TRACE_LINES = 40;

/** The spec reporter of node:test, which newer versions of Node use in a pipe too. It does not tell a suite from a test. */
function start(): Reader {
  const runs: Point[][] = [];
  let points: Point[] = [];
  /** By their lines, which the list of failures after the totals repeats, with the traces. */
  const failures = new Map<string, Point>();
  let failing: Point | undefined;
  return {
    line(text) {
      const [, indent = '', mark, name = '', remark] = RESULT.exec(text) ?? [];
      if (mark) {
        failing = points.length === 0 ? failures.get(text.trim()) : undefined;
        if (failing) return TRACE_LINES;
        const isSuite = (points.at(-1)?.depth ?? 0) > indent.length;
        const result = remark || mark === '﹣' ? 'skipped' : mark === '✖' ? 'failed' : 'passed';
        const point: Point = { name, result, depth: indent.length, isSuite, isEcho: isSuite };
        keep(points, point);
        if (mark !== '✖' && mark !== '⚠') return 0;
        if (failures.size < MOST_TESTS) failures.set(detached(text.trim()), point);
        failing = point;
        return TRACE_LINES;
      }
      if (/^\S/.test(text)) failing = undefined;
      else if (failing?.result === 'failed' && NOT_IN_BODY.test(text)) failing.result = 'error';
      else if (failing && !failing.message) addToMessage(failing, text);
      if (/^ℹ tests \d+$/.test(text) && runs.length < MOST_TESTS) {
        runs.push(points);
        points = [];
      }
      return 0;
    },
    end: () => runs.map((run) => ({ runner: 'node', tests: flatten(withoutFileTests(run)) })),
  };
}

export const nodeSpec: Format = { cue: /ms\)|ℹ tests/, start };
