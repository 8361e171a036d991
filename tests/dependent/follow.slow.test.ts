import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addHook, begin, build, moveMain, project } from '../landing/support.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { recordOf } from '../support/index.ts';
import { A, B, C, codes, follow, lines, pair, refuses, resume, sealedFiles } from './support.ts';

const CHANGED = { 'src/a.js': lines(1, 2, 30) };

/** Three items that build on each other. The first is changed after the others began, and is the active one. */
function chain() {
  const repo = pair();
  build(begin(repo, 'c', '--after', 'b'), C);
  repo.ok('start', 'a');
  assert.equal(build(repo, CHANGED).action, 'ASK_USER');
  return repo;
}

function assertAllLanded(repo) {
  assert.equal(repo.git('show', 'main:src/a.js'), CHANGED['src/a.js'].trimEnd());
  const clone = repo.clone('--branch', 'main');
  for (const id of ['a', 'b', 'c']) {
    assert.equal(clone.json('status', id).state, 'complete', id);
    assert.deepEqual(sealedFiles(clone, id), [`src/${id}.js`]);
  }
}

test('an item builds on its parent, shows only its own change, and lands second', () => {
  const repo = pair();
  assert.deepEqual(sealedFiles(repo, 'b'), ['src/b.js']);
  assert.match(repo.git('show', 'the-loop/a:src/a.js'), /v0 = 1/);
  refuses(repo, ['land'], /b builds on a, which must land first/);
  const reports = repo.json('check', '--changed');
  assert.deepEqual(
    reports.map(({ workItem, ok }) => [workItem, ok]),
    [['b', false]],
  );
  assert.match(repo.json('status', 'a').next, /only a copy, which b builds on/);
  repo.ok('start', 'a');
  assert.equal(repo.exists('src/b.js'), false);
  assert.match(repo.ok('land'), /To go on: \/the-loop:work-on b/);
  resume(repo, 'b');
  repo.ok('land');
  assert.equal(repo.git('ls-files', 'src/a.js', 'src/b.js'), 'src/a.js\nsrc/b.js');
});

for (const flags of [[], ['--squash']])
  test(`three items land in order with ${['land', ...flags].join(' ')}, though the first changed`, () => {
    const repo = chain();
    repo.ok('land', ...flags);
    assert.equal(resume(repo, 'c').action, 'WAIT');
    refuses(repo, ['land'], /c builds on b/);
    for (const id of ['b', 'c']) {
      resume(repo, id);
      repo.ok('land', ...flags);
    }
    assertAllLanded(repo);
    assert.equal(repo.git('rev-list', '--merges', 'main') + repo.git('branch', '--list', 'the-loop/*'), '');
    if (flags.length > 0) assert.equal(repo.git('rev-list', '--count', 'main'), '4');
  });

test('three items land in order by squash merges with plain git, each branch deleted after it', () => {
  const repo = chain();
  for (const id of ['a', 'b', 'c']) {
    assert.equal(resume(repo, id).node, 'complete');
    assert.equal(repo.json('check').ok, true);
    repo.commit(`Finish ${id}`);
    repo.git('switch', 'main');
    repo.git('merge', '--squash', `the-loop/${id}`);
    repo.commit(`Squash ${id}`);
    repo.git('branch', '-D', `the-loop/${id}`);
  }
  assertAllLanded(repo);
});

test("three pull requests are stacked, and land in order by GitHub's squash button", NEEDS_GH, async (t) => {
  const config = 'verify: [node check.js]\nchallengeBudget: 0\ntracker: github\n';
  const { repo, github } = await onGitHub(t, project({ '.the-loop/config.yaml': config }));
  const publish = () => {
    for (let turns = 0; turns < 8; turns++) {
      const { command, action } = repo.json('advance');
      if (!command) return action;
      const [program, ...args] = command.split(' ');
      if (command.startsWith('git push')) repo.commit('Push it');
      if (program === 'git') repo.git(...args);
      else repo.ok(...args);
    }
  };
  const pulls = () => github.state().pulls.map(({ base, draft }) => `${base.ref}${draft ? ' draft' : ''}`);
  refuses(repo, ['start', 'x', '--after', '#9'], /no such item/, 2);
  assert.equal(github.state().issues.length, 0);
  for (const [id, files, ...after] of [
    ['a', A],
    ['b', B, '--after', '#1'],
    ['c', C, '--after', 'b'],
  ]) {
    build(begin(repo, id, '--id', id, ...after), files);
    assert.equal(publish(), id === 'a' ? 'ASK_USER' : 'WAIT');
  }
  assert.deepEqual(pulls(), ['main', 'the-loop/a draft', 'the-loop/b draft']);
  repo.ok('start', 'a');
  repo.write(CHANGED);
  for (const [at, id] of ['a', 'b', 'c'].entries()) {
    repo.ok('start', id);
    assert.equal(publish(), 'ASK_USER');
    assert.equal(pulls()[at], 'main');
    const shown = repo.git('diff', '--name-only', `origin/main...origin/the-loop/${id}`, '--', 'src');
    assert.equal(shown, `src/${id}.js`);
    const gate = repo.at(repo.clone('--no-checkout').root);
    gate.git('fetch', github.bare, '+refs/heads/*:refs/remotes/origin/*');
    gate.git('switch', '--detach', `origin/the-loop/${id}`);
    gate.ok('check', '--changed', '--base', 'refs/remotes/origin/main');
    github.merge(github.state().pulls[at].number, 'squash');
    repo.git('push', 'origin', '--delete', `the-loop/${id}`);
  }
  repo.ok('finish', 'c');
  assertAllLanded(repo);
});

const SPLIT = ['plan', '--item', 'a\nThe first.', '--item', 'b\nThe second.'];

test('a planned item gets its issue when it is first started', NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t, project({ '.the-loop/config.yaml': 'tracker: github\n' }));
  const titles = () => github.state().issues.map(({ title }) => title);
  repo.ok(...SPLIT);
  repo.ok('plan', '--confirm');
  assert.deepEqual(titles(), ['a']);
  for (const id of ['b', 'a', 'b']) repo.ok('start', id);
  assert.deepEqual(titles(), ['a', 'b']);
});

test('a plan under a private config commits none of its words, and its items land in order', () => {
  const repo = project({ '.the-loop/config.yaml': 'verify: [node check.js]\nchallengeBudget: 0\nprivate: true\n' });
  repo.ok(...SPLIT);
  repo.ok('plan', '--confirm');
  build(begin(repo, 'a'), A);
  resume(repo, 'b');
  assert.equal(build(begin(repo, 'b'), B).action, 'WAIT');
  for (const id of ['a', 'b']) {
    resume(repo, id);
    repo.ok('land');
  }
  assert.equal(repo.git('diff', '--name-only', 'main~2', 'main'), 'src/a.js\nsrc/b.js');
});

test('an approval and a review stand when the parent is amended and rebased, and when it lands', () => {
  const repo = project();
  build(begin(repo, 'a'), { ...A, 'src/secret.js': '' });
  repo.ok('start', 'b', '--after', 'a');
  repo.ok('select', '--lane', 'quick', '--with', 'self-review', 'human-approval');
  build(repo, { ...B, 'src/a.js': lines(10, 2, 3) });
  repo.ok('advance', '--clean-review', 'a fresh subagent');
  repo.ok('approve');
  repo.ok('start', 'a');
  repo.remove('src/secret.js');
  repo.write(CHANGED);
  repo.git('commit', '--all', '--amend', '--no-edit');
  moveMain(repo, { 'src/other.js': '' });
  repo.git('rebase', 'main');
  assert.equal(resume(repo, 'b').action, 'WAIT');
  assert.equal(repo.read('src/a.js'), lines(10, 2, 30));
  resume(repo, 'a');
  repo.ok('land', '--squash');
  repo.git('switch', 'the-loop/b');
  assert.equal(repo.json('check').ok, false);
  repo.ok('land');
  assert.equal(repo.git('log', '--format=%s', 'main', '--', 'src/secret.js'), '');
  assert.deepEqual(sealedFiles(repo, 'b'), ['src/a.js', 'src/b.js']);
  assert.equal(recordOf(repo, 'docs/specs/b').filter(({ type }) => /^(approved|stamp)$/.test(type)).length, 2);
});

test('advance moves no branch: it names a conflict with the parent each time, and its command resolves it for good', () => {
  const repo = pair();
  build(repo, { 'src/a.js': lines(1, 2, 4) });
  repo.ok('start', 'a');
  repo.write(CHANGED);
  repo.git('commit', '--all', '--amend', '--no-edit');
  const { command } = repo.json('start', 'b');
  const head = repo.git('rev-parse', 'HEAD');
  for (let times = 0; times < 4; times++) {
    const { action, findings, ...again } = repo.json('advance');
    assert.deepEqual([action, again.command, repo.git('rev-parse', 'HEAD')], ['RUN_EXTERNAL', command, head]);
    assert.match(findings[0].message, /Both changed src\/a.js: resolve any conflict/);
  }
  assert.equal(repo.run('git', command.split(' ').slice(1)).status, 1);
  repo.write({ 'src/a.js': lines(1, 2, 40) });
  repo.git('add', 'src/a.js');
  repo.git('-c', 'core.editor=true', 'rebase', '--continue');
  assert.equal(resume(repo, 'b').action, 'WAIT');
  resume(repo, 'a');
  repo.ok('land', '--squash');
  resume(repo, 'b');
  repo.ok('land');
  assert.equal(repo.read('src/a.js'), lines(1, 2, 40));
  assert.equal(repo.json('status', 'a').state, 'complete');
});

test('an abandoned or vanished parent traps nobody, and its work does not land with the child', () => {
  const repo = pair();
  repo.ok('start', 'a');
  repo.ok('abandon');
  refuses(repo, ['start', 'c', '--after', 'a'], /a was abandoned/);
  assert.ok(codes(repo.json('start', 'b')).includes('parent-abandoned'));
  refuses(repo, ['land'], /work-on b --no-after/);
  repo.type('/the-loop:work-on b --no-after');
  follow(repo, repo.json('advance'));
  assert.equal(repo.exists('src/a.js') || repo.exists('docs/specs/a'), false);
  build(repo, { 'src/b.js': '' });
  repo.ok('land');
  assert.match(repo.git('show', 'the-loop/a:src/a.js'), /v0/);

  const other = pair();
  other.git('branch', '-D', 'the-loop/a');
  other.git(.../git (branch \S+ \w+)/.exec(other.cli('land').stderr)[1].split(' '));
  assert.equal(other.json('advance').action, 'WAIT');
  assert.match(other.ok('abandon'), /its files stay on the-loop\/b, with src\/b\.js/);
});

for (const flag of ['--worktree', '--private'])
  test(`a parent and its child land in order with ${flag}`, () => {
    const repo = project();
    const child = pair(repo, flag);
    const parent = repo.at(repo.json('start', 'a').worktree ?? '.');
    build(parent, CHANGED);
    follow(child, repo.json('start', 'b'));
    assert.equal(child.read('src/a.js'), CHANGED['src/a.js']);
    repo.ok('start', 'a');
    repo.ok('land', 'a', '--squash');
    resume(child, 'b');
    repo.ok('land', 'b');
    assert.equal(repo.git('ls-files', 'src/a.js', 'src/b.js'), 'src/a.js\nsrc/b.js');
    assert.equal(repo.git('ls-files', 'docs/specs') === '', flag === '--private');
  });

test('a parent may be on a fetched branch or landed already, and a shallow clone says what to fetch', () => {
  const repo = pair();
  repo.commit('Finish b');
  const mate = repo.clone('--branch', 'main');
  assert.equal(build(begin(mate, 'c', '--after', 'b'), C).action, 'WAIT');
  assert.deepEqual(sealedFiles(mate, 'c'), ['src/c.js']);
  for (const flags of [[], ['--no-single-branch']]) {
    const shallow = repo.clone('--no-local', '--depth', '1', '--branch', 'main', ...flags);
    refuses(shallow, ['start', 'c', '--after', 'b'], /shallow clone[^]*git fetch --unshallow/, 2);
  }
  refuses(repo.clone('--no-local', '--depth', '1'), ['advance'], /shallow clone[^]*--unshallow/, 2);
  repo.ok('start', 'a');
  repo.ok('land');
  build(begin(repo, 'd', '--after', 'a'), { 'src/d.js': '' });
  repo.ok('land');
});

test("a child that was merged into its parent's branch is told so, and one that a person merged by hand shows only its change", () => {
  const repo = pair();
  repo.ok('start', 'a');
  build(repo, CHANGED);
  repo.commit('Change a');
  repo.git('switch', 'the-loop/b');
  repo.git('merge', '--no-edit', 'the-loop/a');
  assert.equal(resume(repo, 'b').action, 'WAIT');
  assert.deepEqual(sealedFiles(repo, 'b'), ['src/b.js']);
  repo.commit('Finish b');
  repo.git('branch', '--force', 'the-loop/a');
  assert.equal(codes(repo.json('advance'))[0], 'merged-into-parent');
});

test("a commit hook that refuses the parent's work stops the start, and the person's own edits are never committed", () => {
  const repo = project();
  repo.write({ 'notes.txt': 'mine\n' });
  build(begin(repo, 'a'), A);
  addHook(repo, 'pre-commit', 'echo lint failed >&2; exit 1');
  refuses(repo, ['start', 'b', '--after', 'a'], /would not commit the work of a[^]*lint failed/);
  assert.equal(repo.git('branch', '--show-current'), 'the-loop/a');
  repo.remove('.git/hooks/pre-commit');
  build(begin(repo, 'b', '--after', 'a'), B);
  repo.ok('start', 'a');
  assert.equal(repo.git('log', '--all', '--format=%s', '--', 'notes.txt'), '');
  assert.equal(repo.read('notes.txt'), 'mine\n');
});

test('an item that only undoes work of its parent is not taken for merged, and a newer, pushed item can be given a parent', () => {
  const repo = project();
  build(begin(repo, 'a'), { ...A, 'src/draft.js': '' });
  repo.commit('Finish a');
  moveMain(repo, { 'src/other.js': '' });
  begin(repo, 'b');
  repo.git('update-ref', 'refs/remotes/origin/the-loop/b', 'HEAD');
  const opened = repo.json('start', 'b', '--after', 'a');
  assert.equal(opened.after, 'a');
  follow(repo, opened);
  repo.remove('src/draft.js');
  assert.deepEqual(codes(build(repo, {})), ['parent-unlanded']);
  assert.deepEqual(sealedFiles(repo, 'b'), ['src/draft.js']);
  for (const id of ['a', 'b']) {
    resume(repo, id);
    repo.ok('land');
  }
  assert.equal(repo.git('ls-files', 'src/draft.js', 'src/other.js'), 'src/other.js');
});
