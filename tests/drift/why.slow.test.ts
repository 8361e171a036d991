import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, PERSON, PROJECT } from '../support/index.ts';
import { CONFIG, TIP, TIP_CRITERIA, TIP_FILES, toLastGate, withTip } from './support.ts';

const itemOf = (repo, place: string) => repo.json('why', place).workItem;

test('a line gives its item, criteria, tests, decisions and approvals', () => {
  const repo = withTip();
  const [{ title, criteria, decisions, approvals }] = repo.json('why', 'src/tip.js:3').items;
  assert.equal(title, 'add tip');
  assert.deepEqual(criteria[1].tests, [{ name: 'a tip > rounds', file: 'test/tip.test.js' }]);
  assert.deepEqual(decisions, ['Whole cents over floats: they add up.']);
  assert.deepEqual(
    approvals.map(({ by, what }) => `${by} ${what}`),
    [`${PERSON} approved requirements.md`, `${PERSON} approved the result`],
  );
  assert.match(
    repo.with({ cwd: 'src' }).ok('why', 'tip.js:3:10'),
    /^src\/tip\.js:3 came with tip\.[^]*R1\.2 WHEN[^]*test: a tip > rounds[^]*Whole cents[^]*approved the result/,
  );
});

test('it follows a rename, and says when no item brought a line', () => {
  const repo = withTip();
  repo.git('mv', 'src/tip.js', 'src/pour boire é.js');
  repo.commit('Rename');
  repo.write({ 'src/pour boire é.js': `// By hand.\n${TIP.replaceAll('  ', '\t')}` });
  assert.match(repo.ok('why', 'src/pour boire é.js:1'), /^No item .* not committed yet\.$/);
  repo.commit('Say hello');
  assert.match(repo.ok('why', 'src/pour boire é.js:1'), /^No item brought .*"Say hello" by /);
  assert.equal(itemOf(repo, 'src/pour boire é.js:3'), 'tip');
  assert.equal(itemOf(repo, 'src/pour boire é.js'), 'tip');
  assert.equal(repo.ok('why', 'src/total.js'), 'No item has changed src/total.js.');
  repo.write({ 'new.js': 'x\n' });
  assert.match(repo.ok('why', 'new.js:1'), /not committed yet/);
});

test('an agent that is about to plan gets the landed criteria of the files that it names, under any name', () => {
  const repo = withTip();
  repo.git('mv', 'src/tip.js', 'src/gratuity.js');
  repo.commit();
  repo.ok('drift', 'retire', 'tip', 'R1.4', '--reason', 'nobody cares');
  repo.commit();
  repo.ok('start', 'be generous');
  const propose = (why) => repo.ok('propose', '--lane', 'short', '--why', why);
  assert.doesNotMatch(propose('one line of src/total.js'), /Landed criteria/);
  const text = propose('one line of `src/gratuity.js`.');
  assert.match(text, /Landed criteria.*\n- tip R1\.1: WHEN a bill is paid.*\n- tip R1\.2.*\n- tip R1\.3.*\n\n/);
});

const MERGES = {
  'a squash': (repo) => (repo.git('merge', '--squash', 'the-loop/tip'), repo.commit('Some title')),
  'a merge commit': (repo) => repo.git('merge', '--no-edit', 'the-loop/tip'),
  'a rebase': (repo) => repo.git('cherry-pick', 'main..the-loop/tip'),
};

for (const [how, merge] of Object.entries(MERGES))
  test(`after ${how} of several commits, a fresh clone tells the item's lines from a colleague's`, () => {
    const notes = 'one\n\n\n\n\n\n\nlast\n';
    const repo = createRepo({ ...PROJECT, ...CONFIG, 'notes.txt': notes });
    toLastGate(repo, 'tip', { ...TIP_FILES, 'notes.txt': `early\n${notes}` }, TIP_CRITERIA);
    repo.git('commit', '-m', 'Begin', 'notes.txt');
    repo.write({ 'notes.txt': `early\nlate\n${notes}` });
    repo.ok('prove');
    repo.ok('approve');
    repo.commit('Finish');
    repo.git('switch', 'main');
    repo.write({ 'notes.txt': `${notes}theirs\n` });
    repo.commit('A colleague');
    merge(repo);
    const clone = repo.clone('--no-local', '--single-branch');
    assert.deepEqual(
      [1, 2, 3, 11].map((line) => itemOf(clone, `notes.txt:${line}`)),
      ['tip', 'tip', null, null],
    );
  });

test('a shallow clone, a line past the end and a wrong path each get a clear error', () => {
  const repo = withTip();
  for (const [run, message] of [
    [repo.clone('--depth=1', '--no-local').cli('why', 'src/tip.js:1'), /shallow clone[^]*git fetch --unshallow/],
    [repo.cli('why', 'src/tip.js:5'), /has 4 lines, so it has no line 5/],
    [repo.cli('why', 'src/tip.js:1-3'), /names several lines/],
    [repo.cli('why', 'src/tip.js:0'), /no line 0/],
    [repo.cli('why', 'src/top.js:1'), /no file "src\/top\.js"/],
    [repo.cli('why', 'src'), /is a folder/],
    [repo.cli('why', process.execPath), /outside this repository/],
  ] as const) {
    assert.equal(run.status, 2);
    assert.match(run.stderr, message);
  }
});
