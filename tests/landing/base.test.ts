import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asAgent, begin, build, changedBetween, project, sealedItem } from './support.ts';

function gitFlow(files = {}) {
  const repo = project(files);
  repo.git('switch', '-c', 'develop');
  repo.write({ 'src/unreleased.js': 'export const next = 1;\n' });
  repo.commit('Unreleased work');
  return repo;
}

test('an item on a branch cut from develop lands on develop, and leaves main alone', () => {
  const repo = gitFlow();
  const [main, develop] = ['main', 'develop'].map((name) => repo.git('rev-parse', name));
  repo.git('switch', '-c', 'feature/x');
  sealedItem(repo).ok('land');
  assert.equal(repo.git('rev-parse', 'main'), main);
  assert.deepEqual(changedBetween(repo, develop, 'develop'), ['src/tip.js']);
});

test('merged into develop by hand, it is complete', () => {
  const repo = gitFlow();
  repo.git('switch', '-c', 'feature/x');
  sealedItem(repo).commit();
  repo.git('switch', 'develop');
  repo.git('merge', '--no-ff', 'feature/x');
  assert.equal(repo.json('status', 'tip').state, 'complete');
});

test('the base is the flag, else the config, else the branch that the work was cut from', () => {
  const started = (repo, ...flags) => {
    const { branch, base, worktree } = repo.json('start', 'tip', ...flags);
    return [branch, base, repo.at(worktree ?? '.').exists('src/unreleased.js')];
  };
  assert.deepEqual(started(gitFlow()), ['the-loop/tip', 'develop', true]);
  assert.deepEqual(started(gitFlow(), '--worktree'), ['the-loop/tip', 'develop', true]);
  assert.deepEqual(started(gitFlow(), '--base', 'main'), ['the-loop/tip', 'main', false]);

  const configured = gitFlow({ '.the-loop/config.yaml': 'base: develop\n' });
  configured.git('switch', 'main');
  assert.deepEqual(started(configured), ['the-loop/tip', 'develop', true]);

  const stacked = gitFlow();
  stacked.git('switch', '-c', 'feature/parent');
  stacked.git('switch', '-c', 'feature/child');
  assert.deepEqual(started(stacked), ['feature/child', 'feature/parent', true]);

  const origin = gitFlow();
  origin.git('switch', '-c', 'feature/x');
  origin.commit('Begun elsewhere');
  assert.deepEqual(started(origin.clone()), ['feature/x', 'develop', true]);
});

test('where the base is unclear or unknown, start asks and changes nothing', () => {
  const origin = project();
  origin.git('branch', 'develop');
  origin.git('switch', '-c', 'feature/x');
  const repo = origin.clone();
  assert.match(repo.cli('start', 'tip').stderr, /unclear .* cut from: develop or main[^]*--base BRANCH/);
  assert.match(repo.cli('start', 'tip', '--base', 'devlop').stderr, /"devlop"[^]*develop/);
  assert.equal(repo.git('status', '--porcelain'), '');
  assert.match(repo.type('/the-loop:work-on --base origin/develop tip').systemMessage, /It lands on develop/);
});

test('when the base is gone only a person names another, and the change is measured anew', () => {
  const repo = project();
  repo.git('switch', '-c', 'feature/parent');
  repo.git('switch', '-c', 'feature/child');
  sealedItem(repo).git('branch', '-D', 'feature/parent');
  assert.match(repo.cli('land').stderr, /feature\/parent is gone[^]*start tip --base BRANCH/);
  assert.match(asAgent(repo).cli('start', 'tip', '--base', 'main').stderr, /a person's decision/);
  repo.ok('start', 'tip', '--base', 'main');
  assert.match(repo.ok('land'), /it is on main/);
});

test("a branch's earlier commits are in the diff that is shown, and stop an authority given in advance", () => {
  const repo = project();
  repo.git('switch', '-c', 'feature/x');
  repo.write({ 'src/early.js': 'export const early = 1;\n' });
  repo.commit('An early try');
  begin(repo).ok('select', '--land');
  const { action, brief } = build(repo);
  assert.equal(action, 'ASK_USER');
  assert.match(brief, /1 commit from before the item: "An early try"[^]*2 files changed[^]*src\/early\.js/);
});

for (const [what, save] of [
  ['its code and its folder', (repo) => repo.commit()],
  ['its code alone', (repo) => [repo.git('add', 'src'), repo.git('commit', '-m', 'Code')]],
] as const) {
  test(`an item on a branch cut from another item's, which committed ${what}, does not land before it`, () => {
    const repo = begin(project(), 'first');
    repo.write({ 'src/unproved.js': 'export const risky = 1;\n' });
    save(repo);
    const main = repo.git('rev-parse', 'main');
    repo.git('switch', '-c', 'second');
    const { findings } = build(begin(repo), { 'README.md': 'Better.\n' });
    assert.equal(findings[0].code, 'carries-other-item');
    assert.match(repo.cli('land').stderr, /also holds work of first/);
    repo.ok('waive', '--reason', 'hurry');
    assert.match(repo.cli('land').stderr, /also holds work of first/);
    assert.equal(repo.git('rev-parse', 'main'), main);

    repo.git(...findings[0].fix.match(/git (rebase[^,]*)/)[1].split(' '));
    repo.ok('prove');
    repo.ok('land');
    assert.deepEqual(changedBetween(repo, main, 'main'), ['README.md']);
  });
}
