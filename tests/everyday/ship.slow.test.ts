import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { review } from '../review/support.ts';
import { createFolder, createRepo, FOLDER, ID, recordOf, SOLUTION, TITLE } from '../support/index.ts';
import { agent, APP, describeAndProve, isOnMain, PLAN, standing, written } from './support.ts';

const FILES = ['README.md', 'src/split.js', 'test/guests.test.js', 'test/split.test.js'];

test('uncommitted work is described, proved and reviewed, and one gate approves its plan and its result', () => {
  const repo = written();
  const opened = repo.json('ship', TITLE);
  assert.deepEqual(
    [opened.action, opened.file, opened.files, opened.shortcut],
    ['EDIT', PLAN.path, FILES, 'the-loop prove'],
  );
  const { action, node, brief } = describeAndProve(repo);
  assert.deepEqual([action, node], ['ASK_USER', 'human-approval']);
  assert.match(brief, /The code came first\. Approving covers its plan too/);
  assert.match(brief, /lands too, with 5 dotfiles/);
  assert.ok(brief.split('\n').length <= 22, brief);
  assert.doesNotMatch(brief, /V1|tier|seal|self-review|human-approval|skipped/i);
  assert.equal(repo.json('approve', '--land', '--squash').landing.landed, true);
  const record = recordOf(repo);
  assert.deepEqual(
    record.filter(({ type }) => type === 'approved').map(({ texts }) => Object.keys(texts)),
    [['requirements.md']],
  );
  assert.equal(record.filter(({ type }) => type === 'shipped').length, 1);
  assert.deepEqual([isOnMain(repo), repo.git('status', '--porcelain'), repo.git('branch')], [true, '', '* main']);
  assert.equal(repo.git('ls-files', FOLDER).split('\n').length, 8);
});

test('work that was named after its files takes the title of its plan', () => {
  const repo = written();
  const { workItem, file } = repo.json('ship');
  assert.match(repo.json('status').title, /^Change README/);
  repo.write({ [file]: PLAN.text.replace(ID, workItem) });
  assert.equal(repo.json('status').title, TITLE);
  const named = written();
  named.write({ [named.json('ship', 'fix: mend __init__.py').file]: PLAN.text });
  assert.equal(named.json('status').title, 'fix: mend __init__.py');
});

test('the agent cannot ship, by the CLI or through the guard', () => {
  const repo = written();
  assert.equal(agent(repo).cli('ship', TITLE).status, 1);
  assert.equal(repo.exists(FOLDER), false);
  repo.ok('start', TITLE);
  const call = { tool_name: 'Bash', tool_input: { command: 'the-loop ship' } };
  assert.equal(repo.hook('PreToolUse', call).hookSpecificOutput.permissionDecision, 'deny');
});

test("a branch's commits and its uncommitted edits are both taken, and its name serves as the title", () => {
  const repo = createRepo(APP);
  repo.git('switch', '-c', 'feature/split-a-bill');
  repo.write({ 'src/split.js': SOLUTION['src/split.js'] });
  repo.commit('Split');
  repo.write(SOLUTION);
  const { workItem, files, branch, base } = repo.json('ship');
  assert.deepEqual([workItem, files, branch, base], [ID, FILES, 'feature/split-a-bill', 'main']);
  describeAndProve(repo);
  repo.ok('approve', '--land');
  assert.ok(isOnMain(repo, 'test/split.test.js'));
});

test('commits that are on the base branch need --base, pushed or not', () => {
  const origin = written();
  origin.commit('Split a bill');
  const repo = origin.clone();
  assert.match(repo.cli('ship', TITLE).stderr, /nothing to ship[^]*--base HEAD~1/);
  assert.deepEqual(repo.json('ship', TITLE, '--base', 'HEAD~1').files, FILES);
  assert.equal(describeAndProve(repo).node, 'human-approval');
  assert.equal(repo.json('approve', '--land').landing.landed, true);
});

test('start names the older edits at once, and ship takes them in', () => {
  const repo = written();
  assert.match(repo.type(`/the-loop:work-on ${TITLE}`).systemMessage, /no part of it.*src\/split\.js.*\/the-loop:ship/);
  assert.match(repo.type('/the-loop:ship').systemMessage, /takes in.*src\/split\.js/);
  assert.equal(describeAndProve(repo).node, 'human-approval');
});

test('another title does not join the item that is under way, or take over an old one', () => {
  const repo = written();
  repo.ok('ship', TITLE);
  assert.match(repo.cli('ship', 'Something else').stderr, /is under way/);
  describeAndProve(repo);
  repo.ok('approve', '--land');
  repo.write({ 'src/tip.js': 'export const tip = 1;\n' });
  assert.match(repo.cli('ship', 'Tip', '--id', ID).stderr, /already/);
  assert.equal(repo.json('ship', TITLE).workItem, `${ID}-2`);
});

test('a sensitive change does not land without its security review and sign-off', () => {
  const repo = written({ 'src/auth.js': 'export {};\n' });
  repo.ok('ship', TITLE);
  repo.ok('select', '--tier', '1', '--skip', 'security-review');
  assert.equal(describeAndProve(repo, ['correctness']).node, 'security-review');
  assert.equal(repo.cli('approve', '--land').status, 1);
  review(repo, 'security');
  assert.equal(standing(repo), 'ASK_USER human-approval');
  repo.ok('approve', '--land');
  assert.equal(isOnMain(repo), false);
  repo.ok('approve', '--security', '--land');
  assert.equal(isOnMain(repo), true);
});

test('ship leaves alone an item that has its lane, and takes back an earlier word to land', () => {
  const repo = written();
  repo.ok('start', 'Add passkeys');
  repo.ok('select', '--lane', 'quick', '--tier', '2', '--land');
  assert.match(repo.cli('ship', TITLE).stderr, /is under way/);
  repo.ok('ship');
  agent(repo).ok('prove', '--land');
  assert.deepEqual([standing(repo), isOnMain(repo)], ['ASK_USER complete', false]);
});

test("the person's settings stay out of what is shipped, and npm stands in for a manager that is missing", () => {
  const repo = createRepo({ ...APP, 'pnpm-lock.yaml': '', '.gitignore': 'node_modules\n' });
  repo.write({ ...SOLUTION, '.the-loop/config.yaml': 'squash: true\n', 'node_modules/a.txt': '' });
  const bare = repo.with({ env: { PATH: createFolder().root } });
  for (const name of ['git', 'node', 'npm'])
    symlinkSync(repo.must('sh', ['-c', `command -v ${name}`]).trim(), `${bare.env.PATH}/${name}`);
  assert.deepEqual(bare.json('ship', TITLE).files, FILES);
  assert.deepEqual(recordOf(repo).find(({ type }) => type === 'selected').verify, ['npm test']);
});
