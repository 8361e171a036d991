import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'yaml';
import { POST, writeDraft } from '../handoff/post-support.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { createFolder, createRepo, DOCUMENTS, PLUGIN, PROJECT } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { assertRun, CONFIG, fire, push, runStep, workflowFor, WRITTEN } from './support.ts';

const SETTINGS = { [CONFIG]: 'tracker: github\nverify: [node --test]\nchallengeBudget: 0\n' };
const DOC = 'docs/capabilities/fees.md';

const rule = (name: string, value: number) => ({
  [`src/${name}.mjs`]: `export const ${name} = () => ${value};\n`,
  [`test/${name}.test.mjs`]: `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { ${name} } from '../src/${name}.mjs';\ntest('the ${name} is right', () => assert.equal(${name}(), ${value}));\n`,
});
const plan = (id: string, name: string) =>
  DOCUMENTS['requirements-definition'].text
    .replace('split-a-bill', id)
    .replace(
      /## Requirements[^]*/,
      `## Requirements\n\n### Requirement 1 — It\n\n1. WHEN asked THEN the system SHALL give the ${name}.\n\n## Security considerations\n\nIt reads no input.\n`,
    );

function cloneOf(github, name: string) {
  const clone = createFolder().with({ env: github.env });
  clone.git('clone', github.bare, '.');
  clone.git('config', 'user.name', name);
  return clone;
}

const boardOf = (repo, id: string) => repo.json('status', '--all').find(({ workItem }) => workItem === id);

test(
  'three clones map, plan, change, revert and backport, and the promises are right after each',
  NEEDS_GH,
  async (t) => {
    const { repo: ada, github } = await onGitHub(t, createRepo({ ...PROJECT, ...SETTINGS, ...rule('fee', 100) }));
    ada.git('push', 'origin', 'main:release');
    const [bo, cy] = [cloneOf(github, 'Bo'), cloneOf(github, 'Cy')];
    github.protect({ ruleset: { checks: ['the-loop gate'], approvals: 1, dismissStale: true } });
    const promised = () => {
      cy.git('pull', '--quiet', '--prune');
      return cy
        .json('promises')
        .promises.map(({ text }) => /\w+(?=\.$)/.exec(text)[0])
        .join(' ');
    };

    function deliver(repo) {
      repo.ok('prove');
      repo.ok('advance');
      push(repo);
      const { workItem, pullRequests } = repo.json('pr');
      const [{ number }] = pullRequests;
      repo.ok('advance');
      fire(repo, github, 'pull_request', number);
      cy.git('fetch', '--quiet');
      assert.match(boardOf(cy, workItem).next, /waits for a person to review its pull request/);
      github.review(number, 'sam', 'APPROVED');
      assertRun(fire(repo, github, 'pull_request_review', number), 0, /verified/);
      github.merge(number, 'squash');
      repo.ok('finish');
    }

    function build(repo, name: string) {
      repo.git('switch', '--quiet', 'main');
      repo.git('pull', '--quiet');
      const opened = repo.json('start', name);
      assert.deepEqual([opened.workItem, opened.how], [name, 'resumed']);
      const { command } = repo.json('advance');
      if (command?.startsWith('git ')) repo.must('sh', ['-c', command]);
      repo.ok(...'select --lane short --tier 2 --with human-approval --skip self-review security-review'.split(' '));
      repo.write({ [`docs/specs/${name}/requirements.md`]: plan(name, name) });
      repo.ok('advance');
      repo.ok('approve');
      repo.write({ ...rule(name, 1), [`docs/specs/${name}/evidence/tests.md`]: `- R1.1: the ${name} is right\n` });
      repo.ok('advance');
      repo.git('push', '--quiet', '--force-with-lease', 'origin', 'HEAD');
      deliver(repo);
    }

    ada.ok('start', 'Map the fees', '--id', 'map-fees');
    ada.ok('select', '--lane', 'quick');
    const mapped = '### Requirement: Fee\n\nIt SHALL be 100.\n\nTests: `the fee is right`\n';
    ada.write({ 'docs/specs/map-fees/specs/fees.md': `## ADDED Requirements\n\n${mapped}` });
    deliver(ada);
    assert.equal(promised(), '100');

    ada.ok('plan', ...['tip', 'tax', 'toll'].flatMap((name) => ['--item', `${name}\nGive it.`]));
    ada.ok('plan', '--confirm');
    ada.ok('pause');
    ada.commit();
    build(ada, 'tip');
    assert.equal(promised(), '100 tip');
    build(bo, 'tax');
    build(bo, 'toll');
    assert.equal(promised(), '100 tip tax toll');

    ada.git('pull', '--quiet');
    ada.ok('start', 'Raise the fee', '--id', 'raise');
    ada.ok('select', '--lane', 'quick');
    ada.write(rule('fee', 200));
    assert.equal(ada.cli('prove').status, 1);
    ada.edit(DOC, 'be 100', 'be 200');
    deliver(ada);
    assert.equal(promised(), 'tip tax toll 200');

    const commitOf = (name: string) => cy.git('log', '-1', '--format=%H', 'origin/main', '--', `src/${name}.mjs`);
    cy.git('revert', '--no-edit', commitOf('toll'));
    assert.deepEqual([promised(), boardOf(cy, 'toll').state], ['tip tax 200', 'reverted']);

    cy.git('switch', '--quiet', 'release');
    assert.equal(promised(), '');
    cy.git('cherry-pick', commitOf('tip'));
    assert.equal(promised(), 'tip');
  },
);

test('an issue that was handed off is on the board until someone takes it up', NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t, createRepo({ ...PROJECT, ...SETTINGS }));
  github.issue({ title: 'An ordinary issue' });
  writeDraft(repo).ok(...POST);
  const bo = cloneOf(github, 'Bo');
  const board = () => bo.json('status', '--all').map(({ workItem, state }) => `${workItem} ${state}`);
  assert.deepEqual(board(), ['issue-2 handed-off']);
  bo.ok('start', '2');
  assert.deepEqual(board(), ['issue-2 open']);
});

test("the workflow pins its actions, can read a private copy, and takes the install of the project's own CI", () => {
  const ci = `jobs:
  lint: { steps: [{ run: npm ci }, { run: npm run lint }] }
  test:
    steps:
      - uses: astral-sh/setup-uv@v5
      - run: uv sync --group dev
      - run: uv run pytest
`;
  const repo = createRepo({ ...PROJECT, '.github/workflows/ci.yml': ci, '.github/workflows/torn.yml': 'jobs: [' });
  repo.ok('init', '--workflow');
  const { env, jobs } = parse(repo.read(WRITTEN));
  const actions = Object.values(jobs).flatMap(({ steps }) => steps.filter(({ uses }) => uses));
  assert.equal(env.THE_LOOP_SETUP, 'uv sync --group dev');
  assert.deepEqual(
    actions.filter(({ uses }) => !/@[\da-f]{40}$/.test(uses)),
    [],
  );
  assert.deepEqual(
    actions.map((step) => /PLUGIN_TOKEN/.test(step.with.token)),
    [true, false, true, false],
  );
});

test("a set-up that the project's CI gives only in part is left to the lock files", () => {
  const setupFor = (...runs: string[]) => {
    const ci = JSON.stringify({ jobs: { test: { steps: [...runs, 'make test'].map((run) => ({ run })) } } });
    const repo = createRepo({ ...PROJECT, '.github/workflows/ci.yml': ci });
    repo.ok('init', '--workflow');
    return parse(repo.read(WRITTEN)).env.THE_LOOP_SETUP;
  };
  const partial = [
    ['pip install pytest\nif [ -f requirements.txt ]; then pip install -r requirements.txt; fi'],
    ['pip install uv'],
    ['npm install -g pnpm', 'pnpm -r install'],
    ['cd web\nnpm ci'],
    ['uv pip install -e .'],
  ];
  assert.deepEqual(
    partial.map((runs) => setupFor(...runs)),
    Array(5).fill(''),
  );
  assert.equal(setupFor('pip install pytest', 'pip install -e .'), 'pip install pytest\npip install -e .');
});

test("the workflow's install serves a pnpm workspace", () => {
  const repo = createRepo({
    'package.json': JSON.stringify({ dependencies: { fees: 'workspace:*' } }),
    'pnpm-workspace.yaml': 'packages: [fees]\n',
    'fees/package.json': JSON.stringify({ name: 'fees', version: '1.0.0' }),
    'fees/index.js': 'module.exports = 5;\n',
  });
  const withPnpm = repo.with({ env: { PATH: `${PLUGIN}/node_modules/.bin:${repo.env.PATH}` } });
  withPnpm.must('pnpm', ['install', '--lockfile-only', '--offline']);
  assertRun(runStep(withPnpm, 'Install what', workflowFor()), 0, /fees/);
  assert.equal(repo.must('node', ['-p', "require('fees')"]).trim(), '5');
});

test("the workflow's install serves a uv project", needs('uv'), () => {
  const manifest = '[project]\nname = "fees"\nversion = "1"\nrequires-python = ">=3.8"\n';
  const repo = createRepo({ 'pyproject.toml': manifest }).with({ env: { UV_OFFLINE: '1' } });
  repo.must('uv', ['lock']);
  assertRun(runStep(repo, 'Install what', workflowFor()), 0, /^/);
  assert.ok(repo.exists('.venv/bin/python'));
});
