import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addHook } from '../landing/support.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { DOCUMENTS, FOLDER, ID, SOLUTION, TITLE } from '../support/index.ts';
import { allOfGit, CONFIG, project, refused } from './support.ts';

const POSIX = { skip: process.platform === 'win32' && 'needs a POSIX shell' };
const NOTES = `${FOLDER}/evidence/notes.md`;
const SCANNER = `if git diff --cached -- '*.md' '*.jsonl' | grep -q "^+.*FORBIDDEN"; then echo "scanner: no"; exit 1; fi`;
const REQUIREMENTS = DOCUMENTS['requirements-definition'].text;
const POST = ['handoff', 'post', `draft-${ID}`, '--confirmation', 'yes'];

function scanned() {
  const repo = project();
  addHook(repo, 'pre-commit', SCANNER);
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick');
  return repo;
}

test('a file that a commit hook refuses stays uncommitted through a switch of items, and never lands', POSIX, () => {
  const repo = scanned();
  repo.write({ [NOTES]: 'FORBIDDEN\n' });
  const said = repo.ok('start', 'Reword the readme');
  assert.doesNotMatch(repo.git('log', '--all', '--patch'), /FORBIDDEN/);
  assert.match(said, /scanner: no/);
  assert.equal(repo.git('diff', '--cached', '--name-only'), '');
  repo.ok('select', '--lane', 'quick');
  repo.write({ 'NOTES.md': 'Words.\n' });
  repo.ok('prove');
  repo.ok('land');
  repo.ok('start', ID);
  assert.equal(repo.read(NOTES), 'FORBIDDEN\n');
  repo.remove(NOTES);
  repo.write(SOLUTION);
  repo.ok('prove');
  repo.ok('land');
  assert.match(repo.git('show', 'main:src/split.js'), /MAX_GUESTS/);
  assert.doesNotMatch(repo.git('log', '--all', '--patch'), /FORBIDDEN/);
});

test('where refused files cannot come along, the way forward is named, and abandoning still works', POSIX, () => {
  const repo = scanned();
  repo.write({ [NOTES]: 'fine\n' });
  repo.commit();
  repo.write({ [NOTES]: 'FORBIDDEN\n' });
  refused(repo, ['start', 'Another'], /scanner: no[^]*--worktree/);
  assert.match(repo.ok('abandon'), /still on/);
  assert.equal(repo.read(NOTES), 'FORBIDDEN\n');
  assert.doesNotMatch(repo.git('log', '--all', '--patch'), /FORBIDDEN/);
});

test("a plan's commits pass the hooks, and a refused plan opens nothing and leaves nothing", POSIX, () => {
  const repo = project();
  addHook(repo, 'pre-commit', SCANNER);
  repo.ok('plan', 'Two things', '--item', 'One\nDo it.', '--item', 'Two\nFORBIDDEN');
  refused(repo, ['plan', '--confirm'], /scanner: no/);
  assert.equal(repo.git('branch', '--list', 'the-loop/*') + repo.git('status', '--porcelain'), '');
  repo.ok('plan', 'Two things', '--item', 'One\nDo it.', '--item', 'Two\nDo more.');
  addHook(repo, 'commit-msg', 'echo "say why"; exit 1');
  refused(repo, ['plan', '--confirm'], /say why/);
  addHook(repo, 'commit-msg', 'grep -q "documents of" "$1"');
  assert.deepEqual(repo.json('plan', '--confirm').planned, ['one', 'two']);
});

test("a handoff's branch is not pushed past a hook that refuses it", NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t, project({ '.the-loop/config.yaml': `${CONFIG}tracker: github\n` }));
  addHook(repo, 'pre-commit', SCANNER);
  repo.ok('start', TITLE, '--draft');
  repo.write({ [`docs/specs/draft-${ID}/requirements.md`]: REQUIREMENTS.replace('Tips', 'FORBIDDEN') });
  refused(repo, POST, /scanner: no/);
  assert.doesNotMatch(allOfGit(repo, github.bare), /FORBIDDEN/);
  repo.edit(`docs/specs/draft-${ID}/requirements.md`, 'FORBIDDEN', 'Tips');
  assert.equal(repo.json(...POST).carriedBy.kind, 'branch');
});

function privateDraft(repo) {
  repo.ok('start', TITLE, '--draft', '--private');
  repo.write({ [`.the-loop/private/draft-${ID}/requirements.md`]: REQUIREMENTS });
}

test('a private draft stays private through a handoff and a switch of items', () => {
  const repo = project();
  privateDraft(repo);
  assert.equal(repo.json(...POST).folder, `.the-loop/private/${ID}`);
  assert.equal(repo.json(...POST).how, 'resumed');
  repo.ok('start', 'Another');
  assert.doesNotMatch(allOfGit(repo), /Fair shares/);
  assert.ok(!repo.exists(FOLDER));
});

test('GitHub hears nothing of a private draft that is handed off, started or resumed', NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t, project({ '.the-loop/config.yaml': `${CONFIG}tracker: github\n` }));
  privateDraft(repo);
  refused(repo, [...POST, '--arm'], /is private/);
  repo.ok(...POST);
  repo.ok('start', ID);
  repo.ok('start', 'Another', '--draft', '--private');
  assert.equal(repo.json('start', 'draft-another').folder, '.the-loop/private/another');
  assert.deepEqual(github.requests(), []);
});
