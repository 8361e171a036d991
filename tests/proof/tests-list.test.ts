import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseDocument } from '../../helper/src/core/documents/document.ts';
import { readClaims } from '../../helper/src/core/documents/test-claims.ts';
import { matchName } from '../../helper/src/features/proof/criteria/match.ts';

const read = (text) => readClaims(parseDocument('evidence/tests.md', 'tests.md', text));
const claimsIn = (text) =>
  read(text).claims.map(({ ids, mark = '', text: name }) => `${ids.join('+')}|${mark}|${name}`);

test('a line reads the same however people type it', () => {
  const spellings = {
    'R1.1||adds: up': [
      '- R1.1: adds: up',
      '- _R1.1_: **adds: up**',
      '\t- R1.1: 「adds: up」',
      '### R1.1\n\n- adds: up',
      'R1.1:\n- adds: up',
      '| Id | Criterion | Test |\n|-|-|-|\n| R1.1 | WHEN it is asked | adds: up |',
      '* **R1.1**: adds: up',
      '- **R1.1:** `adds: up`',
      '1. r1.1 — "adds: up"',
      '- [x] `R1.1` -> “adds: up”',
      'R1.1：adds: up',
      '- R1.1: adds:\n  up',
      '- R1.1:\n  - adds: up',
      '- R1.1: <!-- WHEN it is asked --> adds: up\r\n',
      '| Criterion | Test |\n|---|---|\n| R1.1 | adds: up |',
    ],
    'R2.1+A1||test_a_b': [
      '- R2.1, A1: test_a_b',
      '- R2.1 and A1: test\\_a\\_b',
      '- R2.1,A1: test_a_b',
      '- R2.1 / A1: test_a_b',
    ],
    'R3.1|kept|old': [
      '- R3.1 kept: old',
      '- R3.1 [kept]: old',
      '| Id | Mark | Name |\n|-|-|-|\n| R3.1 | kept | old |',
      '- R3.1 (kept): old',
      '- R3.1: kept: old',
      '- R3.1 Kept - old',
      '- **R3.1 kept:** old',
      '- R3.1: old (kept)',
      '- R3.1: `old` [Kept].',
      '- R3.1: "old" — kept',
    ],
    'R4.1|untested|it needs a printer': [
      '- R4.1 untested: it needs a printer',
      '- R4.1: untested — it needs a printer',
    ],
    'R4.1|untested|': ['- R4.1 untested:', '- R4.1 untested: ""'],
    'R6A.1||a': ['- R6a.1: a'],
    'R1.1||a row (kept)': ['- R1.1: "a row (kept)"'],
    'R1.1||the row is kept': ['- R1.1: the row is kept'],
    'R1.1||kept entries stay': ['- R1.1: kept entries stay'],
  };
  for (const [claim, texts] of Object.entries(spellings))
    for (const text of texts) assert.deepEqual(claimsIn(text), [claim], text);
});

test('several names or claims in one bullet are each read, and a range or a bare number is reported', () => {
  assert.deepEqual(claimsIn('- R1.1: `a`, `b` and "c"'), ['R1.1||a', 'R1.1||b', 'R1.1||c']);
  assert.deepEqual(claimsIn('- R1.1: a\nR1.2 kept: b'), ['R1.1||a', 'R1.2|kept|b']);
  const { claims, unread } = read('- R1.1 - R1.3: a\n- 1.4: b\n\n```\n- R2.1: an example\n```\n');
  assert.deepEqual([claims, unread.map(({ at }) => at.line)], [[], [1, 2]]);
});

test('a blank line claims nothing, a line that is not understood is reported, and a reason is kept by its place', () => {
  const { claims, unread, reasons } = read(
    '- R1.1: <!-- text -->\n- R1.2 is shown by something\n- `src/a.js:12`: it cannot happen\n\nPlain words.\n',
  );
  assert.deepEqual(
    [claims, unread.map(({ at }) => at.line), [...reasons]],
    [[], [2], [['src/a.js:12', 'it cannot happen']]],
  );
});

test("a test's file, a link or a remark beside its title is no part of the title", () => {
  const tests = [
    ['adds up', 'test/sum.js'],
    ['adds up', 'test/tip.js'],
    ['rounds (half up)', 'test/sum.js'],
    ['reads settings in config.json', 'test/sum.js'],
    ['loads the port in app.json', null],
  ].map(([name, file]) => ({ name, file, now: 'passed' }));
  const found = (typed) =>
    read(`- R1.1: ${typed}`).claims.flatMap(({ text }) =>
      matchName(tests, text).tests.map(({ file, name }) => `${file}::${name}`),
    );
  const spellings = {
    'test/tip.js::adds up': [
      'adds up (test/tip.js)',
      '"adds up" (test/tip.js:12)',
      '`adds up` (in `test/tip.js`)',
      '`adds up` in `test/tip.js`',
      'adds up — test\\tip.js',
      '[adds up](../../../../test/tip.js#L3-L9)',
      '[`test/tip.js::adds up`](https://example.com/tip.js)',
      'test/tip.js > adds up',
      'test/tip.js: adds up',
      '`test/tip.js` — `adds up`',
    ],
    'test/sum.js::rounds (half up)': ['rounds (half up)', '"rounds" (the new one)', '`rounds`, which covers both'],
    'test/sum.js::reads settings in config.json': ['reads settings in config.json'],
  };
  for (const [name, texts] of Object.entries(spellings))
    for (const text of texts) assert.deepEqual(found(text), [name], text);
  for (const text of [
    'rounds (half down)',
    'rounds (test/tip.js)',
    'loads the port in other.json',
    '`rounds` (new), `missing` (old)',
  ])
    assert.deepEqual(found(text), [], text);
});

test('a whole title wins over a part, and the cases of one test are one match', () => {
  const tests = [
    'sum > adds',
    'sum > adds many',
    'test_pay[1]',
    'test_pay[2]',
    'TestPay/empty',
    'TestPay/full',
    'a < b',
    'a > b',
  ].map((name) => ({ name, file: null, now: 'passed' }));
  const names = (name) => matchName(tests, name).tests.map((each) => each.name);
  assert.deepEqual(['adds', 'SUM adds many', 'test_pay', 'TestPay', 'a < b'].map(names), [
    ['sum > adds'],
    ['sum > adds many'],
    ['test_pay[1]', 'test_pay[2]'],
    ['TestPay/empty', 'TestPay/full'],
    ['a < b'],
  ]);
  assert.equal(matchName(tests, 'sum').isAmbiguous, true);
});
