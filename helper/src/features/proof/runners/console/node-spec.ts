import { flatten, withoutFileTests, type Point } from '../tree.ts';
import { addToMessage, keep, MOST_TESTS, type Format, type Heard, type Reader } from './reader.ts';

const RESULT = /^( {0,200})([✔✖﹣⚠▶]) (.*) \([\d.]+ms\)( # .*)?$/;

/** The spec reporter of node:test, which newer versions of Node use in a pipe too. It does not tell a suite from a test. */
function start(): Reader {
  const heard: Heard[] = [];
  let points: Point[] = [];
  let failing: Point | undefined;
  let isRepeating = false;
  return {
    line(text) {
      const [, indent = '', mark, name = '', remark] = RESULT.exec(text) ?? [];
      if (mark && !(isRepeating && mark !== '✔' && mark !== '﹣')) {
        const isSuite = (points.at(-1)?.depth ?? 0) > indent.length;
        const result = remark || mark === '﹣' ? 'skipped' : mark === '✖' ? 'failed' : 'passed';
        const point: Point = { name, result, depth: indent.length, isSuite, isEcho: isSuite };
        keep(points, point);
        [failing, isRepeating] = [result === 'failed' ? point : undefined, false];
        return failing ? 1 : 0;
      }
      if (failing && text.startsWith(' ')) addToMessage(failing, text);
      failing = undefined;
      if (text === '✖ failing tests:') isRepeating = true;
      else if (/^ℹ tests \d+$/.test(text) && heard.length < MOST_TESTS) {
        heard.push({ runner: 'node', tests: flatten(withoutFileTests(points)) });
        [points, isRepeating] = [[], false];
      }
      return 0;
    },
    end: () => heard,
  };
}

export const nodeSpec: Format = { cue: /ms\)|ℹ tests|✖ failing/, start };
