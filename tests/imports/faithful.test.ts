import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readChain } from '../../helper/src/core/documents/chain.ts';
import { DOCUMENT_CHECKS } from '../../helper/src/core/documents/checks/document-checks.ts';
import { parseDocument } from '../../helper/src/core/documents/document.ts';
import { convert } from '../../helper/src/features/imports/formats.ts';
import { createRepo } from '../support/index.ts';
import { KIRO, OPENSPEC } from './import-samples.ts';

/** The criteria, tasks and errors of what these files convert to. A task reads `id` or `id:criteria`. */
function read(files) {
  const { documents } = convert({ name: 'x', files: Object.keys(files), text: (file) => files[file] });
  const parsed = new Map(
    Object.entries(documents).flatMap(([name, text]) => (text ? [[name, parseDocument(name, name, text)]] : [])),
  );
  const chain = readChain(parsed);
  const checks = { criteria: 'requirements.md', 'task-dag': 'tasks.md', traceability: 'tasks.md' };
  return {
    criteria: chain.criteria.map(({ id }) => id).join(' '),
    tasks: chain.tasks.map(({ id, requirements }) => [id, ...requirements].join(':')).join(' '),
    errors: Object.entries(checks)
      .flatMap(([check, name]) =>
        parsed.has(name) ? DOCUMENT_CHECKS[check]({ chain, document: parsed.get(name) }) : [],
      )
      .flatMap(({ severity, message }) => (severity === 'error' ? message : [])),
  };
}

const spec = (...numbers) =>
  `# Feature Specification: Albums\n\n## Requirements\n\n### Functional Requirements\n\n${numbers.map((n) => `- **FR-${n}**: System MUST sort\n`).join('')}`;
const kiro = (tasks, requirements = KIRO['requirements.md'].replaceAll('\r', '')) =>
  read({ 'requirements.md': requirements, 'tasks.md': tasks });

test('only the functional requirements of spec-kit are criteria, under their own numbers', () => {
  const others = '\n### Key Entities\n\n- **Album**: a group\n\n1. Cover\n\n## Acceptance Criteria\n\n- It is quick\n';
  assert.deepEqual(read({ 'spec.md': spec('001', '002') + others }), { criteria: 'R1 R2', tasks: '', errors: [] });
  assert.equal(read({ 'spec.md': spec('001', '005', '002', '002a', 'UI-001') }).criteria, 'R1 R5 R2 R2a R6');
  assert.equal(read({ 'spec.md': '# 仕様\n\n## 要件\n\n**FR-003**: 並べる\n**FR-007**: 消す\n' }).criteria, 'R3 R7');
});

test("spec-kit's legend, checks and strategy are no tasks, and a task's FR is its citation", () => {
  const tasks = `# Tasks\n\n## Format\n\n- **[P]**: parallel\n\n## Phase 1\n\n- [ ] T001 Sort (FR-001, FR-005)\n- [x] T007 [P] Name, for FR-002, in FR-001.js and \`FR-005\`
\n## Strategy\n\n1. Finish phase 1\n2. Ship\n\n## Success Criteria\n\n- [ ] It is quick\n- [ ] 3 albums open\n`;
  assert.deepEqual(read({ 'spec.md': spec('001', '005', '002'), 'tasks.md': tasks }), {
    criteria: 'R1 R5 R2',
    tasks: 'T001:R1:R5 T007:R2',
    errors: [],
  });
});

test("Kiro's citations are read with a word before each, and under a label in any language", () => {
  const fields = [
    'Requirements: Requirement 1.1, Requirement 1.2',
    '要件: 1.1, 1.2',
    'Requisitos: 1.1, 1.2',
    'Vaatimukset: 1.1, 1.2',
  ];
  for (const field of fields) assert.equal(kiro(`- [ ] 1. Send\n  - _${field}_\n`).tasks, '1:R1.1:R1.2', field);
  assert.equal(kiro('- [ ] 1. Send\n  - _依存: 1.1_\n').tasks, '1');
});

test('requirements headed in another language keep their numbers', () => {
  const text = '# Plan\n\n## Requisitos\n\n### Requisito 2: Avisos\n\n#### Criterios\n\n1. Avisa\n2. Calla\n';
  assert.equal(kiro('- [ ] 1. Avisar', text).criteria, 'R2.1 R2.2');
});

test('a parent and its sub-tasks cite for each other, but siblings do not', () => {
  const cites = '\n  - _Requirements: 1.1, 1.2_\n';
  assert.deepEqual(kiro(`- [ ] 1. Send\n- [ ] 1.1 Find${cites}- [ ] 2. Stop${cites}- [ ] 2.1 Look\n`).errors, []);
  assert.deepEqual(kiro(`- [ ] 1. Send\n- [ ] 1.1 Find${cites}- [ ] 1.2 Look\n`).errors, [
    'Task 1.2 cites no criterion.',
  ]);
});

test('80 tasks with no citation are one finding that lists them', () => {
  const ids = Array.from({ length: 80 }, (_, n) => n + 1);
  assert.deepEqual(kiro(ids.map((id) => `- [ ] ${id}. Work\n`).join('')).errors, [
    `Tasks ${ids.join(', ')} cite no criterion.`,
    'No task delivers R1.1, R1.2.',
  ]);
});

test('tasks that are headings, or have no id, are tasks, and their steps are not', () => {
  const headings = '### ✅ Tarea 1.1: Uno\n\n- [x] 4 cards\n- [x] More\n\n### Task 1.2: Two\n\nWords.\n';
  assert.equal(kiro(headings).tasks, '1.1 1.2');
  assert.ok(!kiro(headings).errors.some((message) => /checkbox|looks like/.test(message)));
  const loose = '## Work\n\n- [ ] One\n  - [ ] A step\n- [ ] Two\n\n## Success Criteria\n\n- [ ] Quick\n';
  assert.equal(read({ 'proposal.md': 'Why', 'tasks.md': loose }).tasks, '1 2');
});

test('an OpenSpec delta at specs/NAME.md is read', () => {
  assert.equal(
    read({ 'proposal.md': 'Why', 'specs/export.md': OPENSPEC['specs/export/spec.md'] }).criteria,
    'R1.1 R1.2',
  );
});

test('the living spec of a modified requirement comes along, and never replaces a capability doc', () => {
  const delta = OPENSPEC['specs/export/spec.md'].replace('ADDED', 'MODIFIED');
  const living = '# export\n\n## Requirements\n\n### Requirement: Export as CSV\n\nThe system SHALL export.\n';
  const repo = createRepo({
    'openspec/changes/quote/proposal.md': OPENSPEC['proposal.md'],
    'openspec/changes/quote/specs/export/spec.md': delta,
    'openspec/specs/export/spec.md': living,
    'openspec/specs/other/spec.md': living,
  });
  const { capabilities, findings } = repo.json('import', 'openspec/changes/quote');
  assert.deepEqual([capabilities, repo.read(capabilities[0])], [['docs/capabilities/export.md'], living]);
  assert.ok(!findings.some(({ code }) => code.startsWith('delta')));
  repo.write({ 'docs/capabilities/export.md': `${living}Ours.\n` });
  assert.deepEqual(repo.json('import', 'openspec/changes/quote', '--id', 'again').capabilities, []);
  repo.ok('start', 'draft-quote');
  assert.equal(repo.read('docs/capabilities/export.md'), `${living}Ours.\n`);
});

test('a whole spec in an OpenSpec change gives criteria, and a note beside the scenarios gives none', () => {
  const timer = (heading) =>
    `${heading}\n\n### Requirement: Timer\n\nIt SHALL ring.\n\n#### Glossary\n\n- Ring: a tone\n\n#### Scenario: Boils\n\n- WHEN it boils\n\n#### Edge\n\n- WHEN it is empty\n`;
  for (const heading of ['## Requirements', '## ADDED Requirements'])
    for (const file of ['specs/timer/spec.md', 'specs/timer.md'])
      assert.equal(read({ 'proposal.md': '## Why\n\nTea.\n', [file]: timer(heading) }).criteria, 'R1.1 R1.2');
});

test('task ids with hyphens survive, and a lone range is no id', () => {
  for (const text of [
    '### タスク1-1: 買う\n\n- [x] 行く\n\n### タスク1-2: 付ける\n',
    '### Task 1-1: Buy\n\n### Task 1-2: Fit\n',
    '- [ ] 1-1 Buy\n- [ ] 1-2. Fit\n',
  ])
    assert.equal(kiro(text).tasks, '1.1 1.2', text);
  assert.equal(kiro('- [ ] 2-3 retries\n').tasks, '1');
});

test('a spec off its template is read, less what it will not have', () => {
  const text =
    "# Kettle\n\n## Functional Requirements\n\n### Must Have\n\n1. It rings\n\n### Won't Have\n\n1. Grinding\n\n### Should Have\n\n1. It hums\n";
  const files = { 'spec.md': text, 'tasks.md': '- [ ] T001 Ring (R1, R2)\n' };
  assert.deepEqual(read(files), { criteria: 'R1 R2', tasks: 'T001:R1:R2', errors: [] });
  assert.equal(convert({ name: 'x', files: ['spec.md'], text: (file) => files[file] }), undefined);
  for (const heading of ['Criterios de Aceptación', 'Critérios de Aceitação', "Critères d'acceptation", '受入基準'])
    assert.equal(kiro('', `# Tetera\n\n## ${heading}\n\n- [ ] Suena\n- [ ] Para\n`).criteria, 'AC1 AC2', heading);
});

test("verification beside numbered tasks is no task, dependencies are read, and a design's headings are named", () => {
  const tasksOf = (text) => read({ 'proposal.md': 'Tea.\n', 'tasks.md': text }).tasks;
  assert.equal(tasksOf('- [ ] 1.1 Build\n\n## Final Verification\n\n- [ ] It rings\n'), '1.1');
  assert.equal(tasksOf('- [ ] 1.1 Build\n\n## 2. Verification\n\n- [ ] 2.1 Listen\n'), '1.1 2.1');
  assert.equal(tasksOf('- [ ] Build\n\n## Verification\n\n- [ ] Listen\n'), '1 2');
  const files = {
    'spec.md': spec('001'),
    'plan.md': '## アーキテクチャ設計\n\n鐘。\n',
    'tasks.md':
      '- [ ] T001 Buy\n  - **Dependencies**: Node 20\n- [ ] T002 Fit\n  - **Dependencies**: T001 (done first)\n',
  };
  const { documents } = convert({ name: 'x', files: Object.keys(files), text: (file) => files[file] });
  const { tasks } = readChain(new Map([['tasks.md', parseDocument('tasks.md', '', documents['tasks.md'])]]));
  assert.deepEqual(
    tasks.map(({ dependsOn }) => dependsOn),
    [[], ['T001']],
  );
  assert.match(documents['design.md'], /アーキテクチャ設計 <!-- Architecture -->/);
});
