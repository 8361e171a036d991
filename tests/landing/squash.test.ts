import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { test } from 'node:test';
import { createRepo, ID, PROJECT, TITLE } from '../support/index.ts';

/** A sealed item with two commits and an uncommitted edit. */
function sealed({ files = {}, before = (_repo) => {}, flags = [] } = {}) {
  const repo = createRepo({ ...PROJECT, ...files });
  before(repo);
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick', '--verify', 'git --version', ...flags);
  for (const name of ['a', 'b']) {
    repo.write({ [`${name}.md`]: `${name}\n` });
    repo.commit(`wip ${name}`);
  }
  repo.edit('README.md', 'Adds', 'Sums');
  repo.ok('prove');
  return repo;
}

const subjects = (repo, branch = 'main') => repo.git('log', '--format=%s', branch).split('\n');

function hook(repo, name, script) {
  repo.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(repo.path(`.git/hooks/${name}`), 0o755);
}

test("--squash makes one commit in the repository's style, over a base that has moved", () => {
  const repo = sealed({
    before: (each) => ['fix: round once', 'chore(deps): bump'].forEach((subject) => each.commit(subject)),
  });
  const other = repo.clone('--branch', 'main');
  other.write({ 'c.md': 'c\n' });
  other.commit('docs: add c');
  repo.git('fetch', other.root, 'main:main');
  repo.ok('land', '--squash');
  assert.deepEqual(subjects(repo).slice(0, 3), ['docs: split a bill', 'docs: add c', 'chore(deps): bump']);
  assert.match(repo.git('show', '--stat', 'main'), /README\.md[^]*a\.md[^]*b\.md[^]*record\.jsonl/);
  assert.deepEqual([repo.git('status', '--porcelain'), repo.git('branch')], ['', '* main']);
  assert.equal(repo.clone().json('status', ID).state, 'complete');
});

test('a title keeps its first letter where the commits have no usual one', () => {
  const repo = sealed({ before: (each) => each.commit('lower') });
  repo.ok('land', '--squash');
  assert.equal(subjects(repo)[0], TITLE);
});

test('the authority and the config ask for it too, and by default the commits stay', () => {
  const files = { '.the-loop/config.yaml': 'squash: true\n' };
  const countAfter = (repo, ...flags) => repo.ok('land', ...flags) && subjects(repo).length - 1;
  assert.equal(countAfter(sealed({ flags: ['--land', '--squash'] })), 1);
  assert.equal(countAfter(sealed({ files })), 1);
  assert.equal(countAfter(sealed({ files }), '--no-squash'), 3);
  assert.equal(countAfter(sealed()), 3);
  assert.match(createRepo().cli('approve', '--squash').stderr, /Add --land/);
});

test("a person's own branch keeps its commits, a co-author their credit, and staged work stays staged", () => {
  const repo = sealed({
    before(each) {
      each.git('switch', '-c', 'mine');
      each.write({ 'd.md': 'd\n' });
      each.git('add', 'd.md');
      each.git(
        'commit',
        '-m',
        'An early try\n\nCo-authored-by: Cy <cy@example.com>',
        '--author',
        'Bo <bo@example.com>',
      );
      each.write({ 'notes.txt': 'mine\n' });
      each.git('add', 'notes.txt');
      each.commit = (message) => each.git('add', '*.md') + each.git('commit', '-m', message, '--', '*.md');
    },
  });
  repo.type('/the-loop:land --squash -m "Add the notes"');
  assert.equal(
    repo.git('log', '-1', '--format=%B', 'main'),
    'Add the notes\n\nCo-authored-by: Bo <bo@example.com>\nCo-authored-by: Cy <cy@example.com>',
  );
  assert.equal(subjects(repo).length, 2);
  assert.ok(subjects(repo, 'mine').includes('wip a'));
  assert.equal(repo.git('status', '--porcelain'), 'A  notes.txt');
});

test('a commit hook that refuses the message leaves the branch as it was', () => {
  const repo = sealed();
  repo.commit('wip c');
  repo.ok('select', '--land');
  repo.ok('advance');
  repo.commit('wip d');
  hook(repo, 'commit-msg', 'grep -q "^JIRA" "$1" || { echo "name a ticket"; exit 1; }');
  assert.match(repo.cli('land', '--squash').stderr, /is as it was\.\nname a ticket/);
  assert.deepEqual([subjects(repo).length, subjects(repo, 'HEAD')[0]], [1, 'wip d']);
  repo.ok('land', '--squash', '-m', 'JIRA-1 split');
  assert.deepEqual(subjects(repo), ['JIRA-1 split', 'Start the project']);
});

test('a file that became a folder lands, and so does the reverse', () => {
  const repo = sealed({ files: { tool: 'x\n', 'kit/a.txt': 'a\n' } });
  for (const path of ['tool', 'kit']) repo.remove(path);
  repo.write({ 'tool/main.txt': 'x\n', kit: 'a\n' });
  repo.ok('prove');
  repo.ok('land');
  assert.deepEqual(
    [repo.git('ls-files', 'tool', 'kit'), repo.git('status', '--porcelain')],
    ['kit\ntool/main.txt', ''],
  );
});
