import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, FOLDER, repoAt, type Repo } from '../support/index.ts';
import { answerTo, assertEach, during, wayBack } from './support.ts';

const locked = () => repoAt('requirements-approval');
const writing = (repo: Repo) => (path: string) => repo.askToWrite(path)?.permissionDecision ?? 'pass';

test('an agent gets no checkout of its own while code is locked', () => {
  const start = (repo: Repo, isolation?: string) => answerTo(repo, 'Agent', { prompt: 'Build it', isolation });
  const repo = locked();
  assert.deepEqual([start(repo, 'worktree'), start(repo, 'remote'), start(repo)], ['deny', 'deny', 'pass']);
  assert.deepEqual([start(repoAt('implementation'), 'worktree'), start(createRepo(), 'worktree')], ['pass', 'pass']);
});

function inWorktree(repo: Repo) {
  const cwd = '.claude/worktrees/agent-1';
  repo.git('worktree', 'add', '-b', 'worktree-agent-1', cwd, 'main');
  const there = repo.with({ cwd });
  const write = (more: object) => answerTo(there, 'Write', { file_path: join(there.cwd, 'src/new.js') }, more);
  return { there, write };
}

test("a subagent's worktree is held by the session's item, and a person's worktree is not", () => {
  const repo = locked();
  const { there, write } = inWorktree(repo);
  const agent = { agent_id: '1' };
  assert.deepEqual([write(agent), write({})], ['deny', 'pass']);
  assert.equal(answerTo(there, 'Bash', { command: 'echo 1 > src/new.js' }, agent), 'deny');
  const make = () => repo.write({ [join(there.cwd, 'src/made.js')]: '1' });
  const told = during(there, make, { more: agent });
  assert.match(told ?? '', /ran: src\/made\.js\./);
  assert.match(there.ok(...wayBack(told)), /Put back: src\/made\.js/);
  assert.equal(during(repo, make), undefined, 'the worktree itself is no product file');
  repo.type('/the-loop:pause');
  assert.equal(write(agent), 'pass');
  assert.equal(inWorktree(repoAt('implementation')).write(agent), 'pass');
});

test('what any MCP tool changed is named afterwards, while code is locked', () => {
  const after = (repo: Repo, event: string) =>
    during(repo, () => repo.write({ 'src/made.js': event }), { tool: 'mcp__codegen__generate', event });
  const repo = locked();
  assert.match(after(repo, 'PostToolUse') ?? '', /ran: src\/made\.js/);
  assert.match(after(repo, 'PostToolUseFailure') ?? '', /ran: src\/made\.js/);
  assert.equal(after(repoAt('implementation'), 'PostToolUse'), undefined);
});

test("an MCP tool's plain write or decision is denied", () => {
  const repo = locked();
  const path = repo.path('README.md');
  const calls: [string, object, string][] = [
    ['files__write_file', { path, content: 'x' }, 'deny'],
    ['ide__editFile', { filePath: path }, 'deny'],
    ['files__move_file', { source: path, destination: repo.path(`${FOLDER}/notes.md`) }, 'deny'],
    ['files__write_file', { path: repo.path(`${FOLDER}/brainstorm.md`), content: 'x' }, 'pass'],
    ['files__read_file', { path }, 'pass'],
    ['github__delete_file', { owner: 'acme', repo: 'other', path: 'README.md' }, 'pass'],
    ['github__merge_pull_request', { pullNumber: 3 }, 'deny'],
    ['github__pull_request_review_write', { event: 'APPROVE' }, 'deny'],
    ['github__add_issue_comment', { body: 'approve' }, 'deny'],
    ['github__add_issue_comment', { body: 'The tests are written.' }, 'pass'],
  ];
  for (const [tool, input, expected] of calls) assert.equal(answerTo(repo, `mcp__${tool}`, input), expected, tool);
  assert.equal(answerTo(createRepo(), 'mcp__github__merge_pull_request', {}), 'pass');
});

test("plans and agents' memories may be written, and no command or gate blames them", () => {
  const repo = locked();
  const user = join(repo.env.HOME!, '.claude/settings.json');
  assertEach(['plans/a-plan.md'], 'deny', writing(repo));
  repo.write({ [user]: JSON.stringify({ plansDirectory: './plans/', autoMemoryDirectory: repo.path('memory') }) });
  const notes = [
    'plans/a-plan.md',
    'memory/MEMORY.md',
    '.claude/agent-memory/reviewer/MEMORY.md',
    'app/.claude/agent-memory-local/reviewer/notes.md',
  ];
  assertEach(notes, 'pass', writing(repo));
  assertEach(['plans/code.js', 'notes.md', '.claude/agents/reviewer.md'], 'deny', writing(repo));
  assert.equal(
    during(repo, () => repo.write(Object.fromEntries(notes.map((path) => [path, 'A note\n'])))),
    undefined,
  );
  assert.doesNotMatch(repo.json('advance').brief, /while the code was locked/);
});

test('a plans folder that has other uses opens only its new Markdown files', () => {
  const repo = locked();
  repo.write({ '.claude/settings.local.json': '{ "plansDirectory": "." }' });
  assertEach(['a-plan.md'], 'pass', writing(repo));
  assertEach(['README.md', 'index.js', 'src/notes.md'], 'deny', writing(repo));
});

test('a bug item may write tests, as each common runner names them', () => {
  const repo = createRepo();
  repo.ok('start', '--bug', 'The total is wrong');
  const tests = `src/Total.cy.tsx features/total.feature features/step_definitions/total.rb features/steps/total.py
    cypress/support/commands.js src/total.e2e.ts src/total.test-d.ts src/__mocks__/fs.js lib/test-total.mjs t/total.t
    total.bats total.robot Total.Tests.ps1 Bills.Tests/Total.cs BillsUITests/Total.swift app/src/androidTest/Total.kt
    src/integrationTest/Total.java integration_test/total.dart src/TotalIT.java src/TestTotal.java src/TotalSpec.scala
    src/total_unittest.cc src/total_SUITE.erl main.tftest.hcl total_test.go`;
  assertEach(tests.split(/\s+/), 'pass', writing(repo));
  const product = `src/features/total.js src/features/support/chat.tsx locales/app.cy.json src/latest.js src/PodSpec.java
    src/abTest/flags.ts src/Testimonial.java src/AUDIT.java src/steps.ts`;
  assertEach(product.split(/\s+/), 'deny', writing(repo));
});
