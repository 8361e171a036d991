import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DOCUMENT_CHECKS } from '../../helper/src/core/documents/checks/document-checks.ts';
import { readDelta } from '../../helper/src/core/documents/capabilities/delta.ts';
import { tasksDone } from '../../helper/src/core/process/checks/implementation.ts';
import { WORK_ITEM } from '../../helper/src/core/process/graph/loops.ts';
import { chainOf, EXAMPLE, parse } from './support.ts';

function findings(name, text, others = {}) {
  const { checks, document } = WORK_ITEM.nodes.find((node) => node.document?.names.includes(name));
  const chain = chainOf({ ...EXAMPLE, ...others, [name]: text });
  const input = { chain, document: chain.documents.get(name), sections: document.sections };
  return checks.flatMap((check) => DOCUMENT_CHECKS[check]?.(input) ?? []);
}

const codes = (...args) => findings(...args).map(({ code }) => code);

/** The example document, with these lines after the line that matches. */
function withLines(name, after, lines) {
  const text = EXAMPLE[name].replace(after, (found) => `${found}\n${lines}`);
  assert.notEqual(text, EXAMPLE[name]);
  return text;
}

const FIELDS = '\n  - _Requirements:_ R1.1\n  - _Test:_ T1';
const TICKED = EXAMPLE['tasks.md'].replaceAll('[ ]', '[x]');
const openTasks = (more) => tasksDone({ chain: chainOf({ ...EXAMPLE, 'tasks.md': `${TICKED}${more}\n` }) });

test('a task with any mark but x is open', () => {
  for (const mark of ['~', '/', '-', '>', '?', '✓', '  ', 'x ', 'WIP', 'in progress']) {
    const task = `- [${mark}] 3. Round up${FIELDS}`;
    assert.deepEqual(
      openTasks(task).map(({ message }) => message),
      ['Task 3 is open: Round up'],
      mark,
    );
    assert.deepEqual(codes('tasks.md', `${TICKED}${task}\n`), [], mark);
  }
  for (const box of ['[x] ', '[X] ', '[x]']) assert.deepEqual(openTasks(`- ${box}3. Round up`), []);
});

test('a ticked task is open while a step under it is, and the finding names the step', () => {
  const tasks = [
    '- [x] 3. Round up\n  - [ ] the help text',
    '- [x] 3. Round up\n  - Steps:\n    - [x] code\n      - [~] the help text',
    '\n### T3 — Round up\n\n- [x] Done\n  - [ ] the help text',
  ];
  for (const task of tasks) {
    const line = `${TICKED}${task}`.split('\n').length;
    assert.deepEqual(
      openTasks(task).map(({ fix }) => fix),
      [`Do its open step on line ${line}, then tick that.`],
    );
    assert.deepEqual(openTasks(task.replace(/\[[ ~]\]/, '[x]')), []);
  }
  assert.deepEqual(openTasks('- [x] 3. Round up\n  - [a](b.md) and [1] are links'), []);
});

const RULE = 'WHEN a tip is given THEN the system SHALL share it.';

/** For each code: where lines are added, those that must be named, and those that must not. */
const KINDS = {
  'task-unread': {
    at: ['tasks.md', /_Test:_ T8/],
    named: [
      '-[ ] 3. Round up',
      '[ ] 3. Round up',
      `- 3. Round up${FIELDS}`,
      '3. Round up',
      `- Round up${FIELDS}`,
      '- ☐ 3. Round up',
      '- \\[ \\] 3. Round up',
      '- ( ) 3. Round up',
      '– [ ] 3. Round up',
      '\n> - [ ] 3. Round up',
      '\nLater:\n\n    - [ ] 3. Round up',
      '\n<details>\n- [ ] 3. Round up\n</details>',
      '\n```\n- [ ] 3. Round up',
      '\n<!-- later\n- [ ] 3. Round up',
      `\n### 3. Round up\n${FIELDS}`,
      `\n## More\n\n- [ ] Round up${FIELDS}`,
      '\n## Notes\n\nNone.\n\n## Tasks\n\n- [ ] Round up',
      '\n| Done | Task |\n|-|-|\n| [ ] | 3. Round up |',
    ],
    quiet: [
      '\nWrite - [ ] 3. so.',
      '\n```\n- [ ] 3. An example\n```',
      '\n<!-- - [ ] 3. Dropped -->',
      '\nThe order:\n\n1. first the sum\n2. then the guard',
      '\n## Checkpoints\n\n- [ ] The suite is green',
      '  - [the guide](guide.md) has more\n  - [1] a source',
    ],
  },
  'criterion-unread': {
    at: ['requirements.md', /1\. IF the number.*/],
    named: [
      `- ${RULE}`,
      `2.${RULE}`,
      `\n${RULE}`,
      `\n> 2. ${RULE}`,
      `\n| Id | Criterion |\n|-|-|\n| R2.2 | ${RULE} |`,
      '   - R2.2 — Tips are shared.',
      `\n### Tips\n\n1. ${RULE}`,
      `\n### Req. 3\n\n- The till SHALL print it.`,
      `\n### Requirement 3\n\n1. ${RULE}\n\n#### Acceptance criteria\n\n1. IF it is late THEN the system SHALL say so.`,
      `\n## Extras\n\n- R3.1 — ${RULE}`,
    ],
    quiet: [
      `2. ${RULE}`,
      '   - the message SHALL name the range',
      '\nIt is fair because of\nR1.1, and because\n1.5 cents cannot be paid.',
      '\n- A remark on R2.1.',
      `\n\`\`\`\n2. ${RULE}\n\`\`\``,
      '\n## Non-functional requirements\n\n- It SHALL be quick.',
    ],
  },
  'abuse-case-unread': {
    at: ['requirements.md', /.*\*\*A1\*\*.*/],
    named: [
      '  - A guest types a negative number.',
      '  - A-2: A guest types a negative number.',
      '  - **A1** — A guest types a negative number.',
      '- Abuse case 2: a guest types a negative number.',
      '- (A2) A guest types a negative number.',
      '\n## Abuse cases\n\n- A2 — A guest types a negative number.',
    ],
    quiet: [
      '  - **A2** — A guest types a negative number.',
      '    - It is cheap to try.',
      '- **Fail closed:** A1 is refused.',
    ],
  },
  'row-unread': {
    at: ['testing-plan.md', /\| T11 .*/],
    named: [
      '\n| T12 | Fuzz | yes | odd bills | |',
      '<!-- more -->\n| T12 | Fuzz | yes | odd bills | |',
      '\n| T12 | Fuzz | yes |\n|-|-|-|',
      '\n| # | Type | Needed |\n|-|-|-|\n| T12 | Fuzz | yes |',
      '\n- T12 — Fuzz: yes',
      '\n## More tests\n\n| # | Type | Applies? |\n|-|-|-|\n| T12 | Fuzz | yes |',
    ],
    quiet: [
      '\n| Row | Criteria |\n|-|-|\n| T1 | R1.1 |',
      '\n| Criterion | Row |\n|-|-|\n| R1.1 | T1 |',
      '\nT1 is the main one.',
    ],
  },
  'activity-unread': {
    at: ['testing-plan.md', /- \[ \] T8.*/],
    named: [
      '- [~] T1 — `npm run lint`',
      '- T1 — `npm run lint`',
      '-[ ] T1 — `npm run lint`',
      '- `npm run lint`',
      '- T1 — read the receipt aloud',
      '\nT1: `npm run lint`',
      '\n## Also\n\n- [ ] T1 — `npm run lint`',
    ],
    quiet: ['- [ ] T1 — `npm run lint`', '  - _Inputs:_ `src/**`', '\nT1 needs `node` on the PATH.', '- T5 — n/a here'],
  },
};

for (const [code, { at, named, quiet }] of Object.entries(KINDS)) {
  test(`a line that is dropped is named as ${code}, and its look-alikes are not`, () => {
    const told = (lines) => findings(at[0], withLines(...at, lines)).map((each) => `${each.severity} ${each.code}`);
    assert.deepEqual(
      Object.fromEntries([...named, ...quiet].map((lines) => [lines, told(lines)])),
      Object.fromEntries([...named.map((lines) => [lines, [`error ${code}`]]), ...quiet.map((lines) => [lines, []])]),
    );
  });
}

test('the finding quotes the dropped line and gives its number, with any line ends', () => {
  const text = `${EXAMPLE['tasks.md']}-[ ] 3. Round up`;
  const [{ line, message }] = findings('tasks.md', text.replaceAll('\n', '\r\n'));
  assert.deepEqual(
    [line, message],
    [text.split('\n').length, '"-[ ] 3. Round up" looks like a task, but is not read as one.'],
  );
});

test('a change that a delta states and that would not be folded in is a fault', () => {
  const added = '## ADDED Requirements\n\n### Requirement: Tips\n\nTips SHALL be shared.\n\n';
  const faults = (more) => readDelta(parse(`${added}${more}\n`, 'specs/bills.md')).faults.map(({ code }) => code);
  const named = [
    '### Rounding\n\nShares SHALL be whole.',
    '### Scenario: Two guests\n\n- WHEN two pay',
    '###Requirement: Rounding\nShares SHALL be whole.',
    '**Requirement: Rounding**\n\nShares SHALL be whole.',
    '## DELETED Requirements\n\n- Cash',
    '## REMOVED Requirements\n\n- `### Requirement: Cash`\n- Cheques',
    '## RENAMED Requirements\n\n- FROM: A\n- TO: B\n- C -> D',
    '## RENAMED Requirements\n\n- FROM: A\n- TO: B\n- TO: D',
  ];
  const quiet = [
    '#### Scenario: Two guests\n\n- WHEN two pay\n- Requirement: R1.1',
    '## REMOVED Requirements\n\n### Requirement: Cash\n\n**Reason**: unused\n\n- nobody has any',
    '## REMOVED Requirements\n\n- `### Requirement: Cash`\n- Reason: unused',
    '## RENAMED Requirements\n\n- FROM: `### Requirement: A`\n- TO: `### Requirement: B`',
    '## Notes\n\n- A remark.',
  ];
  for (const more of named) assert.deepEqual(faults(more), ['delta-unread'], more);
  for (const more of quiet) assert.deepEqual(faults(more), [], more);
});

const planWith = (rows) =>
  EXAMPLE['testing-plan.md'].replace(/^\| T(?!1 |8 )\d+ .*\n/gm, '').replace(/\| T8 .*/, `$&\n${rows}`);

test('one n/a row decides the types that no other row names', () => {
  const rows = [
    '| T2–T11 | The others | n/a — one pure function |',
    '| T2-7, T9-T11 | その他 | n/a — one pure function |',
    '| T2 | All other types | n/a | one pure function |',
    '| T2, T3 | Integration, contract and the rest | n/a — one pure function |',
    '| T2 | Everything else | n/a — one pure function |',
  ];
  for (const row of rows) assert.deepEqual(codes('testing-plan.md', planWith(row)), [], row);
  const { rows: read } = chainOf({ 'testing-plan.md': planWith('| T6–T9 | The others | n/a — none |') });
  assert.equal(read.map(({ id }) => id).join(), 'T1,T8,T6,T7,T9');
});

test('a shared row decides no more than it says, and needs its reason once', () => {
  const told = (row) => [...new Set(codes('testing-plan.md', planWith(row)))];
  assert.deepEqual(codes('testing-plan.md', planWith('| T2–T11 | The others | n/a |')), ['row-reason-missing']);
  assert.deepEqual(told('| T2–T11 | Contract, snapshot | n/a — none |'), ['type-undecided']);
  assert.deepEqual(told('| T2 | Integration with other services | n/a — none |'), ['type-undecided']);
  assert.deepEqual(told('| T2–T3 | Chaos | n/a — none |'), ['type-undecided']);
  const unguarded = planWith('| T2–T11 | The others | n/a — none |').replace(/^(\| T8 |- \[ \] T8).*\n/gm, '');
  assert.deepEqual(codes('testing-plan.md', unguarded), ['security-row-needed']);
});
