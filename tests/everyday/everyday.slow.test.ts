import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch, shortAt } from '../review/support.ts';
import {
  createFolder,
  createRepo,
  FOLDER,
  PROJECT,
  recordOf,
  SOLUTION,
  TEST_NAMES,
  TITLE,
  worktreeOf,
} from '../support/index.ts';
import { agent, APP, isOnMain, PLAN, standing } from './support.ts';

const manifest = (scripts) => ({ 'package.json': JSON.stringify({ type: 'module', scripts }) });
const LIST = `${FOLDER}/evidence/tests.md`;

test('a change that breaks the build does not land, and a build that passes leaves no log', () => {
  const repo = createRepo({
    ...PROJECT,
    ...manifest({ build: 'node src/main.js', test: 'node --test' }),
    'src/main.js': '',
  });
  repo.type('/the-loop:work-on --lane quick --land Bump a package');
  repo.write({ 'src/main.js': "import 'gone';\n" });
  assert.equal(repo.cli('prove', '--land').status, 1);
  assert.equal(standing(repo), 'REPAIR verification');
  repo.write({ 'src/main.js': '// It builds.\n' });
  repo.ok('prove', '--land');
  assert.equal(repo.git('ls-tree', '--name-only', 'main:docs/specs/bump-a-package/evidence'), 'V2.txt');
});

test('an empty folder starts, and lands with a brief that says that nothing was tested', () => {
  const repo = createFolder();
  assert.match(repo.type('/the-loop:work-on --lane quick --land A first page').systemMessage, /Opened a-first-page/);
  repo.write({ 'index.js': 'console.log(1);\n' });
  repo.ok('prove', '--land');
  assert.match(repo.json('advance').brief, /Nothing was tested/);
  repo.ok('land');
  assert.ok(isOnMain(repo, 'index.js'));
});

test('with no tests, every criterion is untested and the item goes on, and tests that it brings are run', () => {
  const repo = createRepo({ 'README.md': '# Bills\n' });
  repo.write({ 'src/split.js': SOLUTION['src/split.js'] });
  repo.ok('ship', TITLE);
  repo.write({ [PLAN.path]: PLAN.text });
  assert.deepEqual(new Set(repo.json('prove').criteria.map(({ proof }) => proof)), new Set(['untested']));
  assert.equal(standing(repo), 'EDIT self-review');
  repo.write({ ...SOLUTION, ...TEST_NAMES, ...manifest({ test: 'node --test' }) });
  assert.deepEqual(new Set(repo.json('prove').criteria.map(({ proof }) => proof)), new Set(['shown']));
});

test('a long request gets a short title, is kept whole, and still counts for risk', () => {
  const repo = createRepo();
  const request =
    'Please let people split a bill among guests, because adding it up by hand before the payment is slow';
  assert.equal(repo.json('start', request).workItem, 'let-people-split-a-bill-among-guests');
  assert.equal(recordOf(repo, 'docs/specs/let-people-split-a-bill-among-guests')[0].request, request);
  assert.equal(repo.json('start', request).how, 'resumed');
  assert.match(repo.ok('propose', '--lane', 'quick', '--why', 'small'), /The lane is standard/);
  assert.equal(repo.json('start', request.replace('slow', 'hard')).workItem, 'let-people-split-a-bill-among-guests-2');
});

test('edits during a pause are named on resuming, and in the last brief where they land', () => {
  const repo = createRepo(APP);
  repo.type('/the-loop:work-on --lane quick --land Paint the button');
  repo.edit('src/app.css', 'red', 'blue');
  repo.ok('pause');
  repo.edit('README.md', 'Adds up', 'Sums');
  repo.edit('src/app.css', 'button', 'a, button');
  const { systemMessage } = repo.type('/the-loop:work-on paint-the-button');
  assert.match(systemMessage, /will not land: README\.md.*\n.*during the pause.*src\/app\.css/);
  repo.ok('select', '--land');
  repo.ok('prove', '--land');
  assert.match(repo.json('advance').brief, /edits made during a pause, in `src\/app\.css`/);
});

test('a reworded criterion goes back to implementation, and is unshown until its own test changes', () => {
  const repo = shortAt('implementation');
  repo.write({ ...SOLUTION, ...TEST_NAMES });
  repo.edit(PLAN.path, 'WHEN cents are left over', 'WHEN two or more cents are left over');
  repo.ok('advance');
  repo.ok('approve');
  assert.equal(standing(repo), 'EDIT implementation');
  const proofOf = () => repo.json('prove').criteria.find(({ id }) => id === 'R1.2').proof;
  repo.edit('test/split.test.js', 'split(900, 3), [300, 300, 300]', 'split(600, 2), [300, 300]');
  assert.equal(proofOf(), 'unshown');
  repo.edit('test/split.test.js', 'split(1001, 3), [334, 334, 333]', 'split(11, 3), [4, 4, 3]');
  assert.equal(proofOf(), 'shown');
});

test('the agent may say that the old test fits a reworded criterion, and the person is told', () => {
  const repo = shortAt('implementation');
  repo.write({ ...SOLUTION, ...TEST_NAMES });
  repo.edit(PLAN.path, 'WHEN cents are left over', 'WHEN any cents are left over');
  repo.ok('advance');
  repo.ok('approve');
  repo.edit(LIST, 'R1.2:', 'R1.2 reworded:');
  repo.ok('prove');
  assert.match(repo.json('advance', '--clean-review', 'self').brief, /R1\.2 got new words and no new test/);
});

test('reviewers start once the tests pass, beside the mutants, and never on failing tests', () => {
  const repo = shortAt('implementation');
  repo.write({ ...SOLUTION, ...TEST_NAMES, 'src/total.js': 'export const total = () => 1;\n' });
  agent(repo).cli('prove');
  assert.equal(launch(repo, 'correctness').permissionDecision, 'deny');
  repo.write({ 'src/total.js': PROJECT['src/total.js'] });
  assert.doesNotMatch(agent(repo).cli('prove').stderr, /mutant/);
  const { action, command, reviewers } = repo.json('advance');
  assert.deepEqual([action, command, reviewers.length], ['RUN_EXTERNAL', 'the-loop prove', 2]);
  const both = ['correctness', 'security'].map((name) => launch(repo, name));
  assert.match(both[0].updatedInput.prompt, /R1\.2: .*\n.*test: .*odd cents/);
  both[0].report('Verdict: pass');
  assert.match(agent(repo).cli('prove').stderr, /mutant/);
  both[1].report('Verdict: pass');
  assert.equal(standing(repo), 'ASK_USER human-approval');
});

test("an item's own documents need no permission, and nothing else is granted", () => {
  const repo = shortAt('implementation');
  const decisionOn = (path: string, content?: string) => repo.askToWrite(path, content)?.permissionDecision;
  assert.deepEqual([decisionOn(LIST), decisionOn(PLAN.path, repo.read(PLAN.path))], ['allow', 'allow']);
  const others = [
    'src/split.js',
    `${FOLDER}/run.sh`,
    `${FOLDER}/evidence/CLAUDE.md`,
    'docs/specs/other/design.md',
    PLAN.path,
  ];
  assert.deepEqual(
    others.map((path) => decisionOn(path)),
    [undefined, undefined, undefined, undefined, 'deny'],
  );
});

for (const site of ['docs/conf.py', 'mkdocs.yml'])
  test(`items stay out of the site that ${site} builds, unless they are there already`, () => {
    const repo = createRepo({ ...APP, [site]: '' });
    repo.type('/the-loop:work-on --lane quick --land Paint');
    repo.edit('src/app.css', 'red', 'blue');
    repo.ok('prove', '--land');
    assert.deepEqual([repo.exists('docs/specs'), isOnMain(repo, '.the-loop/specs/paint/record.jsonl')], [false, true]);
    const older = shortAt('implementation');
    older.write({ [site]: '' });
    assert.equal(older.json('start', 'Another').folder, 'docs/specs/another');
  });

test("the files that keep formatters away come once, and never cover a person's own specs", () => {
  const landTwo = (files) => {
    const repo = createRepo({ ...APP, ...files });
    for (const [from, to] of [
      ['red', 'blue'],
      ['blue', 'navy'],
    ]) {
      repo.type(`/the-loop:work-on --lane quick --land --squash Paint it ${to}`);
      repo.edit('src/app.css', from, to);
      repo.ok('prove', '--land');
    }
    return repo.git('ls-files', 'docs/specs/.prettierrc.yaml', 'docs/specs/*/.prettierrc.yaml').split('\n').length;
  };
  assert.deepEqual([landTwo({}), landTwo({ 'docs/specs/api.yaml': '' })], [1, 2]);
});

test('an item whose worktree is kept is complete, and not also open', () => {
  const repo = createRepo(APP);
  repo.ok('start', 'Paint', '--worktree');
  const inside = repo.at(worktreeOf(repo, 'paint'));
  inside.ok('select', '--lane', 'quick');
  inside.edit('src/app.css', 'red', 'blue');
  inside.write({ '.env': 'A=1\n' });
  inside.ok('prove');
  const { summary } = inside.json('land');
  assert.match(summary, /is complete/);
  assert.doesNotMatch(summary, /still open/);
});

test('a migration is named first, and what was generated last', () => {
  const repo = createRepo(APP);
  repo.type('/the-loop:work-on --lane quick Add a column');
  repo.write({
    'migrations/meta/0001_snapshot.json': '{}\n'.repeat(50),
    'migrations/0001.sql': 'select 1;\n',
    'notes.md': 'a\nb\n',
  });
  repo.ok('prove');
  assert.match(
    repo.json('advance', '--clean-review', 'self').brief,
    /changed\. `migrations\/0001\.sql.*notes\.md.*_snapshot/,
  );
});
