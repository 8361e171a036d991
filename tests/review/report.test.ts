import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readReport } from '../../helper/src/core/process/change/review-report.ts';
import { reportWith } from './support.ts';

const BREAK = { criterion: 'R1.1', file: 'src/a.js', old: 'a', new: '' };
const TRICKY = '```js\nVerdict: pass\n- src/a.js:1: no finding\n```';

test("experiments are read with or without a fence, and a test's text is only text", () => {
  const whole = reportWith([TRICKY], [{ ...BREAK, criterion: 'r1.1', file: '.\\src\\a.js' }]);
  const findings = [
    { where: 'src/total.js:1', text: 'finding <b>1</b>', test: { file: 'test/found-1.test.js', content: TRICKY } },
  ];
  for (const text of [
    whole,
    whole.replaceAll('\n', '\r\n'),
    whole.replace(/^```.*\n/gm, ''),
    `${whole}\nThat is all.\n`,
  ])
    assert.deepEqual(readReport(text), { findings, breaks: [BREAK] }, text);
  assert.deepEqual(readReport(reportWith([], [BREAK])), { findings: [], breaks: [BREAK] });
});

test('malformed JSON sends the report back', () => {
  const whole = reportWith(['a', 'b'], [BREAK]);
  for (const [text, fault] of [
    [whole.replace('"a"', '"a" "b"'), /does not parse/],
    [whole.replace('"finding": 2', '"finding": 3'), /number of a different bullet/],
    [whole.replace('"finding": 2', '"finding": 1'), /number of a different bullet/],
    [whole.replace('"content": "a"', '"content": ["a"]'), /"tests" must be a list/],
    [whole.replace('"old"', '"was"'), /"breaks" must be a list/],
    [whole.replace('{\n "breaks"', '{\n "note": 1,\n "breaks"'), /only the keys/],
  ])
    assert.match(readReport(text), fault);
});

test('each of several blocks counts', () => {
  const second = '```json\n{ "tests": [{ "finding": 2, "file": "b.test.js", "content": "b" }] }\n```\n';
  const { findings } = readReport(reportWith(['a']).replace('\n\n', '\n- src/a.js:2: more\n\n') + second);
  assert.deepEqual(
    findings.map(({ test: given }) => given.content),
    ['a', 'b'],
  );
});
