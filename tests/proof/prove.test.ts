import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG as Png } from 'pngjs';
import { createRepo, FOLDER, PERSON, PROJECT, recordOf, TITLE } from '../support/index.ts';
import { assertProven, assertShort, PLAN, plannedItem, quickItem, resultsOf } from './prove-support.ts';

const PNG = Png.sync.write(new Png({ width: 2, height: 2 }));

await test('a receipt is reused and survives a commit and a clone, but not an edited log or changed code', () => {
  const repo = quickItem(['node --test test/split.test.js']);
  assert.deepEqual(repo.json('prove').activities[0].tests, { passed: 2, failed: 0, skipped: 0 });
  repo.ok('advance');
  repo.commit();
  const again = repo.cli('prove');
  assert.match(again.stdout, /passed +reused +tests: 2 run/);
  assert.equal(again.stderr + repo.git('status', '--porcelain'), '');
  assertProven(repo.clone());
  const windows = repo.clone('--config', 'core.autocrlf=true');
  assert.match(windows.read(`${FOLDER}/evidence/V1.txt`), /\r\n/);
  assertProven(windows);
  windows.edit(`${FOLDER}/evidence/V1.txt`, 'exit 0', 'exit 0, truly');
  assertShort(windows, 'log-changed');
  repo.edit('src/split.js', '100', '99');
  assertShort(repo, 'receipt-stale');
  assert.match(resultsOf(repo), />stale</);
});

await test('a change inside a submodule makes the proof stale', () => {
  const repo = quickItem(['git --version']);
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', createRepo({ 'a.txt': 'a\n' }).root, 'lib');
  assert.match(repo.ok('prove'), /passed +tests: unknown/);
  repo.write({ 'lib/a.txt': 'b\n' });
  assertShort(repo, 'submodule-unfinished');
  repo.git('-C', 'lib', '-c', 'user.name=Ada', '-c', 'user.email=ada@example.com', 'commit', '-am', 'Change a');
  assertShort(repo, 'receipt-stale');
});

await test('exit 0 is no pass with no test, only skipped tests, or failures in a JUnit file that the run wrote', () => {
  const xml = '<testsuite tests="1" failures="1"><testcase name="a"><failure/></testcase></testsuite>';
  const repo = quickItem(
    ['cd empty && node --test', 'node --test skip.js', 'git show HEAD:old.xml > new.xml', 'git hash-object old.xml'],
    {
      'empty/README.md': 'No test.\n',
      'skip.js': "import { test } from 'node:test';\ntest.skip('later', () => {});\n",
      'old.xml': xml,
    },
  );
  assert.deepEqual(
    repo.json('prove').activities.map(({ result, reason }) => reason ?? result),
    ['no test ran', 'every test was skipped', '1 test failed, despite exit 0', 'passed'],
  );
  assertShort(repo, 'activity-failed');
});

await test('a failure blocks, reads as waived until the code changes, and is flaky if it then passes unchanged', () => {
  const repo = quickItem(['git hash-object luck.tmp']);
  assert.equal(repo.cli('prove').status, 1);
  assert.match(assertShort(repo, 'failed-before').findings[0].fix, /the-loop:waive/);
  repo.ok('waive', '--reason', 'broken before');
  assertProven(repo);
  assert.match(resultsOf(repo), new RegExp(`waived by ${PERSON}: broken before`));
  assert.doesNotMatch(resultsOf(repo) + repo.ok('prove'), /passed/);
  repo.edit('src/split.js', '100', '99');
  assert.equal(assertShort(repo, 'receipt-stale').action, 'RUN_EXTERNAL');
  assert.doesNotMatch(resultsOf(repo), /waived/);
  repo.cli('prove');
  repo.write({ 'luck.tmp': '' });
  assert.match(repo.ok('prove'), /warning: V1 is flaky/);
  assert.match(resultsOf(repo), />passed<.*>flaky</);
});

await test('ticks by hand and inputs that match nothing prove nothing, and other inputs spare a rerun', () => {
  const { repo } = plannedItem(
    '- [ ] T1 — `git --version`\n  - _Inputs:_ `src/**`\n- [ ] T8 — `git version`\n  - _Inputs:_ `lib/**`',
  );
  repo.edit(PLAN, /- \[ \]/g, '- [x]');
  repo.edit(PLAN, 'Not yet executed.', 'All passed.');
  assertShort(repo, 'receipt-missing');
  repo.cli('prove');
  assertShort(repo, 'inputs-match-nothing');
  repo.write({ 'lib/a.js': '' });
  assert.deepEqual(
    repo.json('prove').activities.map(({ reused }) => reused),
    [true, false, false],
  );
});

await test('what could not run goes to the person, unticked, and a waiver shows in the trace', () => {
  const { repo } = plannedItem('- [ ] T1 — `no-such-program`\n- [ ] T8 — try it on a till');
  assert.equal(repo.cli('prove', '--could-not-run', 'no till').status, 2);
  repo.cli('prove', '--row', 'T8', '--could-not-run', 'no till');
  repo.cli('prove');
  assert.equal(assertShort(repo, 'could-not-run').action, 'ASK_USER');
  assert.match(repo.read(PLAN), /\[ \] T1[^]*could not run: command not found[^]*could not run: no till/);
  assert.match(repo.cli('prove').stderr, /T1: no-such-program/);
  repo.ok('waive', '--reason', 'later');
  assert.equal(repo.json('trace').rows[0].result, `waived by ${PERSON}: later`);
});

await test('a manual UI activity needs evidence and a real screenshot, both bound by hash', () => {
  const { repo } = plannedItem('- [ ] T1, T8 — `git version`\n- [ ] T5 — look at the page');
  repo.write({
    [`${FOLDER}/evidence/T5.md`]: 'Seen: ![page](page.png)\n',
    [`${FOLDER}/evidence/T5.png`]: 'text',
    [`${FOLDER}/evidence/T50.png`]: PNG,
  });
  repo.cli('prove');
  assertShort(repo, 'screenshot-needed');
  repo.write({ [`${FOLDER}/evidence/page.png`]: PNG });
  repo.ok('prove');
  assert.match(repo.read(PLAN), /\[x\] T5[^]*attested.*page\.png/);
  repo.write({ [`${FOLDER}/evidence/page.png`]: Buffer.concat([PNG, PNG]) });
  assertShort(repo, 'receipt-missing');
  repo.edit('src/split.js', '100', '99');
  repo.cli('prove');
  assertShort(repo, 'evidence-needed');
});

await test('a bug needs a real red from before the fix, and the same command passing after it', () => {
  const repo = createRepo();
  const red = (...words: string[]) => repo.json('prove', '--red', '--', ...words).activities[0];
  const file = "test/it's a bug.test.js";
  const fixed = PROJECT['src/total.js'].replace('sum + cents', 'sum + Number(cents)');
  repo.ok('start', '--bug', TITLE);
  repo.write({ [file]: "import './absent.js';\n" });
  assert.match(red('node', '--test', file).reason, /import error/);
  assert.equal(red('no-such-program').reason, 'command not found');
  assert.equal(red('git version && git version').reason, 'it passed');
  repo.ok('select', '--lane', 'quick', '--verify', 'git version');
  assertShort(repo, 'red-needed');
  repo.write({ [file]: PROJECT['test/total.test.js'].replace('450', "'450'"), 'src/total.js': fixed });
  repo.cli('prove');
  assert.match(assertShort(repo, 'red-missing').findings[0].fix, /fails there.*waive/);
  repo.git('stash', 'push', '--', 'src');
  assert.equal(red('node', '--test', file).result, 'red');
  assertShort(repo, 'fix-missing');
  repo.git('stash', 'pop');
  assertShort(repo, 'receipt-missing');
  repo.ok('prove');
  assertProven(repo);
  assert.equal(recordOf(repo).findLast(({ type }) => type === 'receipt').activity, 'regression');
});
