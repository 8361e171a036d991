import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { createRepo, DOCUMENTS, FOLDER, repoAt, TITLE, workAt } from '../support/index.ts';

const REQUIREMENTS = DOCUMENTS['requirements-definition'];
const stamps = (repo) =>
  readdirSync(repo.path(FOLDER), { recursive: true, encoding: 'utf8' }).map((name) => [
    name,
    statSync(repo.path(`${FOLDER}/${name}`)).mtimeMs,
  ]);

test('no untouched template passes its gate', () => {
  const repo = createRepo();
  repo.ok('start', TITLE, '--brainstorm');
  repo.ok('select', '--lane', 'full', '--with', 'design-critic-review');
  const scaffolded = [];
  for (let step = repo.json('advance'); step.node !== 'human-approval'; step = repo.json('advance')) {
    if (step.node in DOCUMENTS) {
      assert.equal(step.action, 'EDIT');
      assert.ok(repo.exists(step.file) && step.guidance);
      assert.deepEqual(
        step.findings.map(({ code }) => code),
        ['document-unwritten'],
        step.node,
      );
      scaffolded.push(step.node);
    }
    if (step.action === 'EDIT') repo.write(workAt(repo, step.node));
    else repo.ok(step.action === 'ASK_USER' ? 'approve' : 'prove');
  }
  assert.deepEqual(scaffolded, Object.keys(DOCUMENTS));

  const bug = createRepo();
  bug.ok('start', 'totals are off', '--bug');
  bug.ok('approve');
  const { file, findings } = bug.json('advance');
  assert.deepEqual([file, findings[0].code], ['docs/specs/totals-are-off/bugfix.md', 'document-unwritten']);
});

test('start leaves nothing for git outside the folder, and an advance with nothing new writes nothing', () => {
  const repo = createRepo();
  repo.ok('start', TITLE);
  assert.deepEqual(
    repo
      .git('status', '--porcelain', '-uall')
      .split('\n')
      .filter((line) => !line.includes(FOLDER)),
    [],
  );
  const before = stamps(repo);
  repo.ok('advance');
  assert.deepEqual(stamps(repo), before);
});

test('the same findings on the same content go to the person the third time, and progress starts the count again', () => {
  const repo = repoAt('requirements-definition');
  repo.write({ [REQUIREMENTS.path]: REQUIREMENTS.text.replace('## Security considerations', '## Safety') });
  const actions = (n) => Array.from({ length: n }, () => repo.json('advance').action);
  assert.deepEqual(actions(3), ['REPAIR', 'REPAIR', 'ASK_USER']);
  repo.edit(REQUIREMENTS.path, '## Safety', '## Threats');
  assert.deepEqual(actions(1), ['REPAIR']);
});

test('a target stops the walk, and nothing past it is scaffolded', () => {
  const repo = repoAt('tasks-breakdown');
  assert.equal(repo.json('advance', '--through', 'agreed').action, 'EDIT');
  assert.equal(repo.cli('check', '--through', 'agreed').status, 1);
  repo.write(workAt(repo, 'tasks-breakdown'));
  assert.equal(repo.json('advance', '--through', 'agreed').action, 'DONE');
  assert.equal(repo.cli('check', '--through', 'agreed').status, 0);
  const { action, summary, resume } = repo.json('advance', '--through', 'built');
  assert.deepEqual([action, resume], ['EDIT', 'the-loop advance split-a-bill --through built']);
  assert.match(summary, /^Do task 1: /);
});

test('--fail-on block passes a wait and fails a fault, and check reports on later documents too', () => {
  const repo = repoAt('requirements-approval');
  repo.write({ [DOCUMENTS.design.path]: DOCUMENTS.design.text.replace('**A1:**', 'Size:') });
  assert.equal(repo.cli('check', '--fail-on', 'block').status, 0);
  assert.match(repo.json('check').nodes.find(({ node }) => node === 'design').findings[0].message, /A1/);
  repo.ok('approve');
  assert.equal(repo.cli('check', '--fail-on', 'block').status, 1);
});

test('a parked question goes to the person and onto the ticket', () => {
  const repo = repoAt('design');
  assert.equal(repo.json('advance', '--ask', 'Who pays <b>tips</b>?').action, 'ASK_USER');
  assert.equal(repo.json('advance', '--note', 'Nobody does.').action, 'EDIT');
  assert.match(repo.read(`${FOLDER}/ticket.md`), /> Who pays \\<b\\>tips[^]*> Nobody does\./);
});

test('trace leads from each criterion to its result', () => {
  const { criteria, tasks, rows } = repoAt('self-review').json('trace');
  assert.deepEqual(
    criteria.map((each) => [each.id, each.tasks, each.rows, each.result]),
    [
      ['R1.1', ['1'], ['T1'], 'passed'],
      ['R1.2', ['1'], ['T1'], 'passed'],
      ['R2.1', ['2'], ['T8'], 'passed'],
    ],
  );
  assert.deepEqual([tasks[1].done, tasks[1].dependsOn], [true, ['1']]);
  assert.deepEqual(
    [rows[1].applies, rows[1].reason, rows[1].result],
    [false, 'one function with no collaborator', 'n/a'],
  );
});
