import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, encode } from '../../helper/src/core/documents/markdown/encoding.ts';
import { sectionText } from '../../helper/src/core/documents/markdown/sections.ts';
import { chainOf, EXAMPLE, parse } from './support.ts';

test('a heading is found at any level, numbered, suffixed, renamed in a comment or underlined, and never in a fence', () => {
  const headings = [
    '#### SECURITY DESIGN',
    '## 7. Security design',
    '## Security design (brief)',
    '## 設計 <!-- Security design -->',
    'Security design\n---',
    '##\u00a0**Security design**',
  ];
  for (const heading of headings)
    assert.equal(sectionText(parse(`# T\n\n${heading}\n\nbody\n`), 'Security design'), 'body', heading);
  assert.equal(sectionText(parse('```\n## Security design\n```\n'), 'Security design'), undefined);
  assert.equal(sectionText(parse('# Requirements: tips\n\ntext\n'), 'Requirements'), undefined);
  for (const [heading, name] of [
    ['Tasks', 'Task list'],
    ['Test-type matrix', 'Test matrix'],
    ['Evidence to capture', 'Evidence plan'],
  ]) {
    assert.equal(sectionText(parse(`## ${heading}\nbody`), name), 'body');
  }
});

test('criteria are read in every spelling', () => {
  const cases = {
    '### Requirement 2 — x\n1. a\n1. b': ['R2.1', 'R2.2'],
    '### Requirement 6a\n- background\n#### Acceptance criteria\n- a\n- b': ['R6a.1', 'R6a.2'],
    '### R1 — x\n- R1.1 — a\n- **R1.4** b': ['R1.1', 'R1.4'],
    '### R1 — x\n\n1.1 WHEN a\nwraps\n1.2 WHEN b': ['R1.1', 'R1.2'],
    '- **AC1** — a\n- **AC2** — b\n## Non-functional requirements\n- NFR1 c\n- a remark': ['AC1', 'AC2', 'NFR1'],
    '## Acceptance criteria\n### One\n1. a\n### Two\n1. b': ['AC1', 'AC2'],
    '### R1\n1. a\n## Out of scope\n1. b\n## Review comments\n1. c': ['R1.1'],
  };
  for (const [text, ids] of Object.entries(cases)) {
    assert.deepEqual(
      chainOf({ 'requirements.md': `## Requirements\n${text}\n` }).criteria.map(({ id }) => id),
      ids,
      text,
    );
  }
});

const tasksOf = (text) => chainOf({ ...EXAMPLE, 'tasks.md': `## Tasks\n\n${text}\n` }).tasks;

test('tasks are read in every spelling, and a checkbox in prose or a fence is none', () => {
  const text =
    '- [x] 1. one\n* [ ] **T2 — two** more\n+ [X] 3. **three**\n-\u00a0[ ]\t5a. five\n\nWrite - [ ] 8. so.\n\n```\n- [ ] 9. no\n```\n\n### T6 — six\n\n- [x] Done';
  assert.deepEqual(
    tasksOf(text).map(({ id, title, done }) => [id, title, done]),
    [
      ['1', 'one', true],
      ['T2', 'two', false],
      ['3', 'three', true],
      ['5a', 'five', false],
      ['T6', 'six', true],
    ],
  );
});

test("a task's fields are read in every spelling", () => {
  const fields = [
    '  - _Depends on:_ 1\n  - _Requirements:_ R1.1,\n    R1.2\n  - _Test:_ T1',
    '  _Depends on: 1_ · _Requirements: R1_ · _Test: T1_',
    '  **Depends on:** T1\n  **Requirements:** R1.1–2, A1\n  Tests: `T1 — pytest a/2` (red first)',
    '  Depends: 1 (it makes the file). _Requirements:_ `R1.1`–1.2. _Test:_ T1.',
    '  (AC1.1-R1.2) _Depends on:_ all · _Test:_ T1',
  ];
  for (const text of fields) {
    const { dependsOn, requirements, rows } = tasksOf(`- [ ] 1. a\n- [ ] 2. b\n${text}`)[1];
    assert.deepEqual([dependsOn, requirements, rows], [['1'], ['R1.1', 'R1.2'], ['T1']], text);
  }
});

test('references take lists, ranges, all and none, and a huge range costs nothing', () => {
  const rows = (value) => tasksOf(`- [ ] 1. a\n  - _Test:_ ${value}`)[0].rows;
  assert.deepEqual(rows('T3–T5, T8'), ['T3', 'T4', 'T5', 'T8']);
  assert.deepEqual([rows('T1/T8'), rows('T1 + T8'), rows('none')], [['T1', 'T8'], ['T1', 'T8'], []]);
  assert.deepEqual(rows('T1–T999999999'), ['T1', 'T999999999']);
  assert.equal(rows('all').length, 11);
});

test('rows and activities are read in every spelling', () => {
  const { rows, activities } = chainOf({
    'testing-plan.md': `## Test-type matrix
| # | Type | In scope? | Scope |
|-|-|-|-|
| M1 | Unit | **yes** | a |
| T2b | Snapshot | n/a | nothing drawn |
| T3 | Contract | n/a — no API | |
## Activities checklist
- [x] M1, T3 — \`make a\` (\`ruff\`) and \`make b\` _Inputs:_ \`src/**\`, \`Makefile\`
- [ ] M1 — read \`notes.md\` aloud
- [ ] all — the suite: \`make test\`
## Verification results
- [ ] M1 — \`rm -rf .\`
`,
  });
  assert.deepEqual(
    rows.map(({ id, applies, reason }) => [id, applies, reason]),
    [
      ['M1', true, ''],
      ['T2b', false, 'nothing drawn'],
      ['T3', false, 'no API'],
    ],
  );
  assert.deepEqual(
    activities.map(({ id, commands, inputs }) => [id, commands, inputs]),
    [
      ['M1', ['make a', 'make b'], ['src/**', 'Makefile']],
      ['M1-2', [], []],
      ['M1-3', ['make test'], []],
    ],
  );
});

test('every encoding is read, and saved back byte for byte', () => {
  const wide = Buffer.from('\ufeffé\r\n', 'utf16le');
  for (const bytes of [
    Buffer.from('é\r\n'),
    Buffer.from('\ufeffé\r\n'),
    wide,
    Buffer.from(wide).swap16(),
    Buffer.from('é\r\n', 'latin1'),
  ]) {
    const { text, encoding } = decode(bytes);
    assert.equal(text, 'é\r\n');
    assert.deepEqual(encode(text, encoding), bytes);
  }
});

test('what cannot be read in full is a fault', () => {
  const faults = (text) => parse(text).faults.map(({ code }) => code);
  const bomb = Array.from({ length: 12 }, (_, n) => `a${n}: &a${n} [${n ? `*a${n - 1},`.repeat(9) : 'x'}]`).join('\n');
  assert.deepEqual(faults(`${'- '.repeat(60)}deep`), ['nesting-too-deep']);
  assert.deepEqual(faults('x'.repeat(2_100_000)), ['document-too-large']);
  for (const text of ['---\na: 1\n', `---\n${bomb}\n---\n`, '---\n- a\n---\n'])
    assert.deepEqual(faults(text), ['front-matter-malformed']);
  assert.deepEqual(faults('---\nriskTier: 9\nstatus: done\n---\n'), ['front-matter-value', 'front-matter-value']);
});
