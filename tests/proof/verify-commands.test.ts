import assert from 'node:assert/strict';
import { utimesSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { createRepo, FOLDER, PROJECT, TITLE } from '../support/index.ts';
import { codesOf } from './challenge-support.ts';
import { plannedItem } from './prove-support.ts';

const LINT = `import { readdirSync, readFileSync } from 'node:fs';
const bad = readdirSync('notes').filter((name) => readFileSync('notes/' + name, 'utf8').includes('TODO'));
for (const name of bad) console.log(name);
process.exitCode = bad.length > 0 ? 1 : 0;
`;

function itemOn(files, ...commands) {
  const repo = createRepo({ ...PROJECT, ...files });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick', ...commands.flatMap((command) => ['--verify', command]));
  repo.write({ 'README.md': 'Better.\n' });
  return repo;
}

const resultsOf = (repo) => repo.json('prove').activities.map(({ result }) => result);

test('a command that failed before the item says so, and a person waives that one alone', () => {
  const repo = itemOn({ 'lint.js': LINT, 'notes/old.md': 'TODO\n' }, 'node lint.js', 'node --test');
  assert.deepEqual(resultsOf(repo), ['failed before this item', 'passed']);
  assert.match(repo.json('advance').brief, /waive split-a-bill --row V1/);
  assert.match(repo.cli('waive', '--row', 'V9', '--reason', 'x').stderr, /Use one of V1 and V2/);
  assert.equal(
    repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } }).cli('waive', '--row', 'V1', '--reason', 'x').status,
    1,
  );
  repo.type('/the-loop:waive --row V1 old notes');
  assert.deepEqual(resultsOf(repo), ['waived by Ada Example: old notes', 'passed']);
  assert.match(repo.json('advance').brief, /`node lint\.js`: waived by Ada Example/);

  repo.write({ 'notes/new.md': 'TODO\n' });
  assert.deepEqual(resultsOf(repo), ['failed', 'passed']);
});

test("a test that the item broke is the item's, also beside one that failed before", () => {
  const repo = itemOn(
    { 'test/old.test.js': "import { test } from 'node:test';\ntest('old', () => { throw new Error(); });\n" },
    'node --test',
  );
  assert.deepEqual(resultsOf(repo), ['failed before this item']);
  repo.edit('src/total.js', ', 0)', ', 1)');
  assert.deepEqual(resultsOf(repo), ['failed']);
});

test('a corrected command is saved to the config in the same reply, and stays out of the item', () => {
  const repo = itemOn({ '.the-loop/config.yaml': '# Ours.\nverify: [no-such-runner]\n' });
  assert.match(repo.cli('prove').stdout, /select split-a-bill --verify "COMMAND" --save/);
  assert.match(
    repo.type('/the-loop:select --verify "node --test" --save').systemMessage,
    /Saved them in \.the-loop\/config\.yaml/,
  );
  assert.match(repo.read('.the-loop/config.yaml'), /^# Ours\.\nverify:[^]*node --test/);
  repo.ok('prove');
  assert.match(repo.json('advance').brief, /1 file changed/);
  assert.equal(repo.cli('select', '--save').status, 2);
});

test('the correction of one command names the others, and the log of a dropped command does not land', () => {
  const repo = itemOn({ 'lint.js': LINT, 'notes/old.md': 'TODO\n' }, 'node --test', 'node lint.js');
  assert.match(
    repo.cli('prove').stdout,
    /V2\.txt shows why[^]*each command to keep: node --test\.[^]*Next: run the-loop advance/,
  );
  repo.ok('select', '--verify', 'node --test');
  repo.ok('prove');
  assert.deepEqual([repo.exists(`${FOLDER}/evidence/V1.txt`), repo.exists(`${FOLDER}/evidence/V2.txt`)], [true, false]);
});

test('init and doctor do not bless a command that is not installed', () => {
  const repo = createRepo({
    ...PROJECT,
    'package.json': '{ "scripts": { "lint": "no-such-linter .", "test": "node --test" } }',
  });
  const { proposal, findings } = repo.json('init');
  assert.deepEqual(proposal.verify, ['npm test']);
  assert.match(findings[0].message, /npm run lint cannot run: no-such-linter is not installed/);
  const verdict = () => repo.json('doctor').checks.find(({ check }) => check === 'verify').status;
  repo.ok('init', '--defaults');
  assert.equal(verdict(), 'ok');
  repo.ok('init', '--verify', 'CI=1 no-such-runner -x');
  assert.equal(verdict(), 'fault');
});

test('a screenshot from before a change to the code is stale, until it is taken again', () => {
  const { repo } = plannedItem('- [ ] T1, T5, T8 — `node --test`');
  const shot = `${FOLDER}/evidence/T5-page.png`;
  const take = () => repo.write({ [shot]: PNG.sync.write(new PNG({ width: 2, height: 2 })) });
  take();
  repo.ok('prove');
  utimesSync(repo.path(shot), new Date(2000, 1), new Date(2000, 1));
  repo.edit('src/split.js', 'Expected', 'We expected');
  assert.deepEqual(codesOf(repo.json('prove')), ['screenshot-stale']);
  take();
  repo.ok('prove');
});
