import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFolder, DOCUMENTS, FOLDER, ID, repoAt, TITLE } from '../support/index.ts';
import { addHook, asAgent, begin, build, changedBetween, POSIX, project, sealedItem } from './support.ts';

for (const squash of [false, true]) {
  for (const branch of ['main', `the-loop/${ID}`]) {
    test(`${squash ? 'squashed' : 'merged'} at the last gate, an item says so on ${branch}, and one reply closes it`, () => {
      const repo = repoAt('human-approval', { lane: 'short' });
      repo.commit();
      repo.git('switch', 'main');
      repo.git('merge', squash ? '--squash' : '--no-ff', `the-loop/${ID}`);
      repo.commit();
      repo.git('switch', branch);
      const { action, brief } = repo.json('advance');
      assert.equal(action, 'ASK_USER');
      assert.match(brief, /merged before it was approved[^]*\/the-loop:approve/);
      assert.equal(repo.json('check').ok, false);
      assert.equal(asAgent(repo).cli('approve').status, 1);

      assert.match(repo.type('/the-loop:approve').systemMessage, /Closed the item as merged before it was approved/);
      const { state, nodes } = repo.json('status', ID);
      assert.equal(state, 'complete');
      assert.equal(nodes.find(({ node }) => node === 'human-approval').status, 'waived');
    });
  }
}

test('a plan that was merged ahead of its code, or code that was set aside, is no merged item', () => {
  const repo = begin(project());
  repo.commit();
  repo.git('branch', '--force', 'main');
  assert.equal(build(repo).findings[0].code, 'unlanded');
  repo.remove('src/tip.js');
  assert.equal(repo.json('advance').findings[0].code, 'diff-empty');
});

test('a commit-msg hook gets the message of land -m or of the agent, for a merge too', POSIX, () => {
  const [repo, other] = [sealedItem(), sealedItem()];
  for (const each of [repo, other])
    addHook(each, 'commit-msg', `grep -q '^feat: ' "$1" || { echo 'say feat:'; exit 1; }`);
  assert.match(repo.cli('land').stderr, /would not commit "tip"[^]*say feat:[^]*land tip -m/);
  assert.match(repo.type(`/the-loop:land -m "feat: don't skimp"`).systemMessage, /is complete/);
  assert.equal(repo.git('log', '-1', '--format=%s'), "feat: don't skimp");

  const moved = other.git('commit-tree', '-p', 'main', '-m', 'feat: other', 'main^{tree}');
  other.git('branch', '--force', 'main', moved);
  assert.match(asAgent(other).json('advance', '--commit-message', 'feat: tips').brief, /with the message `feat: tips`/);
  other.ok('land');
  assert.equal(other.git('log', '--first-parent', '-2', '--format=%s'), 'feat: tips\nfeat: tips');
});

test("a commit hook that reformats and adds the item's documents leaves a clean checkout", POSIX, () => {
  const repo = sealedItem();
  addHook(repo, 'pre-commit', 'echo >> docs/specs/tip/ticket.md && git add docs/specs/tip/ticket.md');
  repo.ok('land');
  assert.equal(repo.git('status', '--porcelain', '--branch'), '## main');
});

for (const isCommitted of [false, true]) {
  test(`a stash of the item's ${isCommitted ? 'tracked' : 'untracked'} files pops, whatever ran meanwhile`, () => {
    const repo = project();
    repo.ok('start', TITLE);
    if (isCommitted) repo.commit();
    repo.ok('select', '--lane', 'short');
    const { path, text } = DOCUMENTS['requirements-definition'];
    repo.write({ [path]: text });
    repo.ok('advance');
    repo.git('stash', '--include-untracked');
    assert.match(repo.ok('advance'), /are in stash@\{0\}[^]*git stash pop/);
    assert.match(repo.ok('start', ID), /git stash pop/);
    assert.match(repo.cli('approve').stderr, /git stash pop/);
    repo.git('stash', 'apply');
    assert.equal(repo.json('advance').node, 'requirements-approval');
    assert.equal(repo.read(path), text);
  });
}

test('a stash of code alone stops nothing', () => {
  const repo = sealedItem();
  repo.git('stash', '--include-untracked', '--', 'src');
  assert.equal(repo.json('advance').node, 'implementation');
  repo.git('stash', 'pop');
});

test('the state file is never the only uncommitted file, so it blocks no switch', () => {
  const repo = begin(project());
  repo.write({ 'src/tip.js': 'export const tip = 11;\n' });
  repo.commit();
  assert.equal(repo.json('advance').node, 'verification');
  repo.git('switch', 'main');
});

test('an urgent item starts over our own uncommitted files, and the first is offered again after it', () => {
  const repo = repoAt('design');
  repo.commit();
  repo.ok('advance', '--note', 'Not committed.');
  repo.write({ [`${FOLDER}/design.md`]: 'Half written.\n' });
  const main = repo.git('rev-parse', 'main');
  begin(repo, 'urgent').ok('select', '--verify', 'node --version');
  build(repo);
  repo.commit();
  repo.ok('land');
  assert.deepEqual(changedBetween(repo, main, 'main', 'urgent'), ['src/tip.js']);
  assert.match(repo.type('/the-loop:work-on').systemMessage, new RegExp(`${ID} is still open`));
  assert.equal(repo.json('start', ID).node, 'design');
  assert.equal(repo.read(`${FOLDER}/design.md`), 'Half written.\n');
});

test('abandon goes back to where the person came from, and takes no work along', () => {
  const repo = begin(project(), 'first');
  begin(repo, 'second');
  assert.match(repo.ok('abandon'), /back on the-loop\/first/);
  assert.deepEqual([repo.exists('docs/specs/first'), repo.exists('docs/specs/second')], [true, false]);
  repo.write({ 'src/tip.js': '\n' });
  assert.match(repo.ok('abandon'), /back on main.*stay on the-loop\/first, with src\/tip\.js/);
  assert.equal(repo.git('status', '--porcelain', '--branch'), '## main');
  repo.git('cat-file', '-e', 'the-loop/first:src/tip.js');
  assert.match(repo.git('show', 'the-loop/second:docs/specs/second/ticket.md'), /Abandoned/);
});

test('a worktree item lands in a bare repository with its checkouts beside it', () => {
  const folder = createFolder();
  folder.git('clone', '--bare', project().root, '.bare');
  folder.write({ '.git': 'gitdir: ./.bare\n' });
  folder.git('worktree', 'add', 'main', 'main');
  const main = folder.at('main');
  assert.match(sealedItem(main, '--worktree').ok('land'), /worktree is removed/);
  assert.ok(main.exists('src/tip.js'));
});

test('a spec folder that git ignores is said at the start, with the way out', () => {
  for (const pattern of ['docs/specs/', '*.jsonl']) {
    const repo = project({ '.gitignore': `${pattern}\n` });
    assert.match(repo.cli('start', 'tip').stderr, /git ignores .*\.gitignore:1:[^]*specDir/);
    assert.equal(repo.git('status', '--porcelain', '--branch', '--ignored'), '## main');
  }
});

test('an item that is marked as a bug after it opened is a bug item, whole', () => {
  const repo = project();
  repo.type('/the-loop:work-on --lane short tip');
  assert.match(asAgent(repo).json('start', '--bug').file, /bugfix\.md$/);
  assert.ok(!repo.exists('docs/specs/tip/requirements.md'));

  repo.ok('select', '--lane', 'quick');
  repo.write({
    'test/tip.test.js': "import { test } from 'node:test';\ntest('tip', () => { throw new Error('none'); });\n",
  });
  repo.ok('prove', '--red', '--', 'node', '--test', 'test/tip.test.js');
  const { node, guidance } = repo.json('advance');
  assert.deepEqual([node, guidance.split('\n')[0]], ['implementation', '# Implementing']);
});

test('requirements that someone has written in stay when the item is marked as a bug', () => {
  const repo = project();
  repo.type('/the-loop:work-on --lane short tip');
  repo.edit('docs/specs/tip/requirements.md', '## Requirements', '## Requirements\n\nMine.');
  repo.ok('start', '--bug');
  assert.match(repo.read('docs/specs/tip/requirements.md'), /Mine/);
});
