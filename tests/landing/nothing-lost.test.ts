import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, build, changedBetween, project, sealedItem } from './support.ts';

const IGNORES = { '.gitignore': '.env\nnotes/\nnode_modules/\n' };

test("a worktree is kept for ignored files that may be a person's, and they are named", () => {
  const repo = project(IGNORES);
  const apart = sealedItem(repo, '--worktree');
  apart.write({ '.env': 'KEY=1\n', 'notes/ideas.md': 'mine\n', 'node_modules/a/index.js': '\n' });
  assert.match(repo.ok('land'), /is complete[^]*worktree is kept, for \.env and notes\/\S*\. .*git worktree remove/);
  assert.deepEqual([apart.read('.env'), apart.read('notes/ideas.md')], ['KEY=1\n', 'mine\n']);
});

test("a worktree goes with its dependencies and a run's untouched report, and stays for one that was edited", () => {
  for (const isEdited of [false, true]) {
    const repo = project({ ...IGNORES, '.the-loop/config.yaml': 'verify: [node check.js > run.txt]\n' });
    const apart = sealedItem(repo, '--worktree');
    apart.write({ 'node_modules/a/index.js': '\n', ...(isEdited && { 'run.txt': 'mine\n' }) });
    assert.match(repo.ok('land'), isEdited ? /kept, for run\.txt/ : /worktree is removed/);
    assert.equal(apart.exists('run.txt'), isEdited);
  }
});

test('a snapshot that the proof made and a person edited is proved again, and lands', () => {
  const make = "import * as fs from 'node:fs';\nif (!fs.existsSync('tip.snap')) fs.writeFileSync('tip.snap', '1');\n";
  const repo = project({ 'make.js': make, '.the-loop/config.yaml': 'verify: [node make.js]\n' });
  const apart = sealedItem(repo, '--worktree');
  apart.write({ 'tip.snap': 'mine' });
  assert.match(repo.cli('land').stderr, /has changed since its brief, in `tip\.snap`/);
  apart.ok('prove');
  repo.ok('land');
  assert.equal(repo.read('tip.snap'), 'mine');
});

test("land commits the capability docs and learnings that changed during the item, shows them, and leaves a person's older notes", () => {
  const repo = project({ 'docs/capabilities/bills.md': '# Bills\n' });
  const main = repo.git('rev-parse', 'main');
  repo.write({ 'docs/learnings/my-notes.md': 'mine\n', 'docs/capabilities/draft.md': 'mine\n' });
  begin(repo).write({ 'docs/learnings/later.md': 'mine\n', 'docs/capabilities/draft.md': 'mine, more\n' });
  const { brief } = build(repo, { 'src/tip.js': '\n', 'docs/capabilities/bills.md': '# Bills\n\nTips.\n' });
  assert.match(
    brief,
    /from before the item, in `\S+draft\.md`[^]*land with it: `\S+bills\.md`, `\S+draft\.md` and `\S+later\.md`/,
  );
  repo.ok('land');
  const documents = ['docs/capabilities/bills.md', 'docs/capabilities/draft.md', 'docs/learnings/later.md'];
  assert.deepEqual(changedBetween(repo, main, 'main'), [...documents, 'src/tip.js']);
  assert.equal(repo.git('status', '--porcelain'), '?? docs/learnings/my-notes.md');
});
