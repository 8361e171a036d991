import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  copyOf,
  createRepo,
  FOLDER,
  PROJECT,
  recordOf,
  SOLUTION,
  TITLE,
  workAt,
  worktreeOf,
} from '../support/index.ts';

const REVIEWS = ['self-review', 'security-review'].map((name) => `${FOLDER}/evidence/${name}.md`);

function built(lane, nodes, files = {}) {
  const repo = createRepo({ ...PROJECT, ...files });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', lane, '--skip', 'tasks-breakdown');
  for (const node of nodes) repo.write(workAt(repo, node));
  repo.ok('advance');
  repo.ok('approve');
  repo.write(workAt(repo, 'implementation'));
  return repo;
}

await test('prove hands over both reviews, and a round that found nothing is one command', async (t) => {
  const repo = built('short', ['requirements-definition']);
  assert.match(repo.cli('advance', '--clean-review', 'a subagent').stderr, /No review is due/);
  assert.match(
    repo.ok('prove'),
    /Proved[^]*EDIT[^]*Start the-loop:correctness-reviewer and the-loop:security-reviewer/,
  );

  await t.test('the last brief says what was recorded, and the message', () => {
    const clean = copyOf(repo);
    const { brief } = clean.json('advance', '--clean-review', 'a | subagent', '--commit-message', 'feat: split a bill');
    assert.match(
      brief,
      /not witnessed\*\*: 1 round by a \\\| subagent\. Nothing was found\.\n.*not witnessed\*\*: pass, by a/,
    );
    assert.match(brief, /with the message `feat: split a bill`\./);
    assert.doesNotMatch(REVIEWS.map((path) => clean.read(path)).join(), /<who|<outcome|Add a row/);
    assert.equal(clean.read(`${FOLDER}/ticket.md`).match(/is ready for your review/g).length, 1);
    clean.ok('approve');
    assert.doesNotMatch(clean.read(`${FOLDER}/ticket.md`), /is ready for your review/);
  });

  await t.test('it keeps the rounds that found something, and closes no security finding', () => {
    repo.edit(REVIEWS[0], /\| 1 \|.*/, '| 1 | a subagent | new findings | zero guests hung; fixed |');
    repo.edit(
      REVIEWS[1],
      /- \*\*Mechanism[^]*/,
      '- **Mechanism:** a subagent\n- **Outcome:** open\n- **Findings:** no limit\n',
    );
    assert.equal(repo.json('advance', '--clean-review', 'another').node, 'security-review');
    assert.equal(repo.cli('advance', '--clean-review', 'another').status, 1);
    repo.edit(REVIEWS[1], ':** open', ':** findings fixed');
    assert.match(
      repo.json('advance').brief,
      /2 rounds by .*Found: zero guests hung; fixed\n.*findings fixed.*Found: no limit/,
    );
  });
});

await test('the standard lane asks for a docs record only where there are capability docs', () => {
  const statusWith = (files) => {
    const repo = createRepo({ ...PROJECT, ...files });
    repo.ok('start', TITLE);
    repo.ok('select', '--lane', 'standard');
    return repo.json('status').nodes.find(({ node }) => node === 'capability-docs').status;
  };
  assert.deepEqual([statusWith({}), statusWith({ 'docs/capabilities/bills.md': '# Bills\n' })], ['skipped', 'pending']);
});

const LOUD =
  "for (let i = 0; i < 9000; i++) console.log('line', i, '.'.repeat(60));\nprocess.exitCode = Number(process.argv[2]);\n";

await test('git gets the end of a passing log, and the whole of it stays outside; no paper is published', () => {
  const repo = createRepo({
    ...PROJECT,
    'loud.js': LOUD,
    'package.json': '{"name":"tab","version":"1.0.0","files":["docs","README.md"]}',
  });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick', '--verify', 'node loud.js 0', '--land');
  repo.edit('README.md', 'Adds', 'Sums');
  assert.match(repo.ok('prove', '--land'), /is complete: it is on main/);
  const log = repo.git('show', `main:${FOLDER}/evidence/V1.txt`);
  assert.ok(log.split('\n').length <= 30);
  assert.match(log, /^\$ node loud\.js 0\n[^]*line 8999 .*\n\[exit 0\]$/);
  assert.equal(repo.read(/all are in (\S+)\]/.exec(log)[1]).match(/^line /gm).length, 9000);

  const [{ files }] = JSON.parse(repo.must('npm', ['pack', '--dry-run', '--json']));
  assert.deepEqual(
    files.map(({ path }) => path),
    ['README.md', 'package.json'],
  );
  assert.doesNotMatch(repo.git('archive', 'main'), /record\.jsonl/);
  const isFolded = (name) => repo.git('check-attr', 'linguist-generated', `${FOLDER}/${name}`).endsWith(': set');
  assert.deepEqual(
    ['record.jsonl', 'ticket.md', 'evidence/V1.txt', 'evidence/final-validation.md'].map(isFolded),
    Array(4).fill(true),
  );
  assert.deepEqual(
    ['requirements.md', 'evidence/tests.md', 'evidence/self-review.md'].map(isFolded),
    Array(3).fill(false),
  );
});

await test('prove --land lands nothing without the authority', () => {
  const repo = createRepo();
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick');
  repo.edit('README.md', 'Adds', 'Sums');
  assert.match(repo.ok('prove', '--land'), /ASK_USER[^]*ready to land/);
  assert.equal(repo.git('rev-list', '--count', 'main'), '1');
});

await test("a bug's red log keeps its failure, however much passes around it", () => {
  const many = 'for (let i = 0; i < 200; i++) test(`fine ${i}`, () => {});\n';
  const repo = createRepo();
  repo.ok('start', '--bug', TITLE);
  repo.write({
    'test/red.test.js': `${PROJECT['test/total.test.js']}${many}test('the bug', () => assert.equal(total([1]), 2));\n${many}`,
  });
  repo.ok('prove', '--red', '--', 'node', '--test', 'test/red.test.js');
  const log = repo.read(`${FOLDER}/${recordOf(repo).findLast(({ purpose }) => purpose).evidence}`);
  assert.ok(log.trimEnd().split('\n').length <= 30);
  assert.match(log, /the bug/);
});

await test('a new worktree gets the setup command from a shell, and never from a hook', () => {
  const withSetup = (command) =>
    createRepo({ ...PROJECT, ...SOLUTION, '.the-loop/config.yaml': `setup: ${command}\n` });
  const made = (each) => `${worktreeOf(each)}/ready.txt`;
  const repo = withSetup('git rev-parse HEAD > ready.txt');
  const typed = copyOf(repo);
  repo.ok('start', TITLE, '--worktree');
  repo.remove(made(repo));
  repo.ok('start', 'split-a-bill');
  assert.equal(repo.exists(made(repo)), false);
  const note = typed.type(`/the-loop:work-on --worktree --lane quick ${TITLE}`).hookSpecificOutput.additionalContext;
  assert.match(note, /run this in .*: git rev-parse HEAD > ready\.txt/);
  assert.equal(typed.exists(made(typed)), false);
  const { findings } = withSetup('git nonsense').json('start', TITLE, '--worktree');
  assert.match(findings.find(({ code }) => code === 'setup-failed').message, /exit 1[^]*nonsense/);
});
