import assert from 'node:assert/strict';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, FOLDER, PLUGIN, PROJECT, repoAt, scratchFolder, type Repo } from '../support/index.ts';

const TOOLS = {
  Write: (file_path: string) => ({ file_path, content: 'text\n' }),
  Edit: (file_path: string) => ({ file_path, old_string: '', new_string: 'text\n' }),
  NotebookEdit: (notebook_path: string) => ({ notebook_path, cell_id: '1', new_source: 'text' }),
};

function answerTo(repo: Repo, tool_name: string, tool_input: object) {
  return repo.hook('PreToolUse', { tool_name, tool_input })?.hookSpecificOutput?.permissionDecision ?? 'pass';
}

/** Paths go to the hook as they are spelt here, `..` included. */
function assertAnswers(repo: Repo, expected: Record<string, string>, tools = ['Write']) {
  for (const tool of tools) {
    const spelt = (path: string) => (path.includes('..') ? `${repo.root}/${path}` : repo.path(path));
    const answers = Object.keys(expected).map((path) => [path, answerTo(repo, tool, TOOLS[tool](spelt(path)))]);
    assert.deepEqual({ tool, ...Object.fromEntries(answers) }, { tool, ...expected });
  }
}

const locked = () => repoAt('requirements-approval');
const open = () => repoAt('implementation');
const outside = scratchFolder('outside');

const TABLE = {
  [`${FOLDER}/record.jsonl`]: ['deny', 'deny'],
  [`${FOLDER}/Ticket.md`]: ['deny', 'deny'],
  [`${FOLDER}/work-item-state.json`]: ['deny', 'deny'],
  '.the-loop/run/branches/main.json': ['deny', 'deny'],
  '.the-loop/config.yaml': ['ask', 'ask'],
  [`${FOLDER}/brainstorm.md`]: ['allow', 'allow'],
  [`${FOLDER}/tasks.md`]: ['deny', 'allow'],
  'docs/specs/draft-idea/design.md': ['pass', 'pass'],
  'docs/capabilities/bills.md': ['pass', 'pass'],
  'test/split.test.js': ['deny', 'pass'],
  'src/new/deep.ipynb': ['deny', 'pass'],
  'docs/specs/../../src/split.js': ['deny', 'pass'],
  'build/out.js': ['pass', 'pass'],
  '.git/HEAD': ['deny', 'pass'],
  '.git/config': ['deny', 'pass'],
  '.git/info/exclude': ['deny', 'pass'],
  '.git/COMMIT_EDITMSG': ['pass', 'pass'],
  [join(PLUGIN, 'hooks/hooks.json')]: ['deny', 'deny'],
  [join(outside, 'notes.txt')]: ['pass', 'pass'],
};

for (const [column, when] of ['before implementation', 'from implementation on'].entries()) {
  test(`${when}, Write, Edit and NotebookEdit are judged by the table`, () => {
    const repo = column === 0 ? locked() : open();
    repo.write({ '.git/info/exclude': 'build/\n' });
    const expected = Object.entries(TABLE).map(([path, answers]) => [path, answers[column]]);
    assertAnswers(repo, Object.fromEntries(expected), Object.keys(TOOLS));
  });
}

test('a document opens when its turn comes, and its lock keys never do', () => {
  const edit = (repo: Repo, old_string: string, new_string: string) =>
    answerTo(repo, 'Edit', { file_path: repo.path(`${FOLDER}/requirements.md`), old_string, new_string });
  const early = locked();
  assert.equal(edit(early, '## ', '## More '), 'allow');
  assert.equal(edit(early, 'status: draft', 'status: approved'), 'deny');
  assert.equal(
    early.askToWrite('docs/specs/draft-x/design.md', '---\nstatus: approved\n---\n')?.permissionDecision,
    'deny',
  );
  assertAnswers(early, { [`${FOLDER}/design.md`]: 'deny', [`${FOLDER}/testing-plan.md`]: 'deny' });
  early.write({ [`${FOLDER}/tasks.md`]: '# Tasks\n' });
  assertAnswers(early, { [`${FOLDER}/tasks.md`]: 'allow' });
  assertAnswers(repoAt('design'), { [`${FOLDER}/design.md`]: 'allow', [`${FOLDER}/tasks.md`]: 'deny' });
  const late = open();
  assert.equal(edit(late, '## ', '## More '), 'allow');
  assert.equal(edit(late, 'status: approved', 'status: draft'), 'deny');
});

test("a receipt's log is denied, and other evidence is not", () => {
  const repo = repoAt('self-review');
  const [, log] = /"evidence":"(evidence\/[^"]+)"/.exec(repo.read(`${FOLDER}/record.jsonl`));
  assertAnswers(repo, { [`${FOLDER}/${log}`]: 'deny', [`${FOLDER}/evidence/by-hand.txt`]: 'pass' });
});

test('a bug may be reproduced in test files while its code is locked', () => {
  const repo = createRepo();
  repo.ok('start', 'Totals are off', '--bug');
  assertAnswers(repo, { 'test/a.js': 'pass', 'src/a.test.js': 'pass', 'a_test.go': 'pass', 'src/latest.js': 'deny' });
});

test('a link is judged by where it leads', { skip: process.platform === 'win32' }, () => {
  const repo = locked();
  const links = {
    [`${FOLDER}/file.md`]: repo.path('package.json'),
    [`${FOLDER}/dangling.md`]: '../../../src/not-yet.js',
    [`${FOLDER}/folder`]: repo.root,
    [`${FOLDER}/alias.md`]: 'record.jsonl',
    [join(outside, 'in')]: repo.root,
    out: outside,
    circle: 'circle',
  };
  for (const [link, target] of Object.entries(links)) symlinkSync(target, repo.path(link));
  assertAnswers(repo, {
    [`${FOLDER}/file.md`]: 'deny',
    [`${FOLDER}/dangling.md`]: 'deny',
    [`${FOLDER}/folder/src/a.js`]: 'deny',
    [`${FOLDER}/alias.md`]: 'deny',
    [join(outside, 'in/src/a.js')]: 'deny',
    [join(outside, 'in', FOLDER, 'notes.md')]: 'pass',
    'out/notes.txt': 'pass',
    circle: 'deny',
  });
});

test('submodules and nested repositories belong to the checkout around them, unless ignored', () => {
  const repo = locked();
  const library = createRepo({ 'index.js': '', '.gitignore': 'cache/\n' });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.root, 'lib');
  for (const folder of ['nested', 'scratch']) repo.git('clone', library.root, folder);
  repo.write({ '.git/info/exclude': 'scratch/\n*.json\n' });
  assertAnswers(repo, {
    'lib/index.js': 'deny',
    'lib/cache/a': 'pass',
    'nested/index.js': 'deny',
    'scratch/index.js': 'pass',
    'local.json': 'pass',
    // Tracked, so the pattern does not apply to it.
    'package.json': 'deny',
  });
});

test('a file is ignored when git says so, wherever the pattern is kept', () => {
  const repo = locked();
  const home = (name: string) => join(repo.env.HOME, name);
  for (const [file, patterns, ignored, watched] of [
    ['.gitignore', '\ufeff*.py[cod]\r\n# a\r\n', 'a.pyc', 'a.py'],
    ['.gitignore', '/out/**/*.Map', 'out/a/b.Map', 'src/out/b.Map'],
    ['.gitignore', '*.tmp\n!keep.tmp', 'a.tmp', 'keep.tmp'],
    ['.gitignore', '\\#*', '#a', 'a'],
    ['.gitignore', '[[:digit:]]x', '1x', 'ax'],
    ['src/.gitignore', 'généré/', 'src/généré/a.js', 'généré/a.js'],
    [home('.config/git/ignore'), '*.swp', 'a.swp', 'a.bak'],
  ]) {
    repo.write({ [file]: patterns });
    assertAnswers(repo, { [ignored]: 'pass', [watched]: 'deny' });
  }
  repo.write({ [home('patterns')]: '*.bak\n' });
  repo.git('config', '--global', 'core.excludesFile', home('patterns'));
  assertAnswers(repo, { 'a.bak': 'pass', 'a.swp': 'deny' });
});

test('each worktree answers for itself, wherever the session is', () => {
  const repo = locked();
  const sibling = join(scratchFolder('sibling'), 'tree');
  repo.git('worktree', 'add', '-b', 'beside', sibling, 'main');
  repo.git('worktree', 'add', '-b', 'within', 'trees/within', 'main');
  assertAnswers(repo, { [join(sibling, 'a.js')]: 'pass', 'trees/within/a.js': 'pass' });
  const beside = repo.with({ cwd: sibling });
  assertAnswers(beside, { 'a.js': 'deny' });
  beside.ok('start', 'Other work');
  repo.ok('pause');
  assertAnswers(repo, { [join(sibling, 'a.js')]: 'deny', 'a.js': 'pass', '.git/config': 'pass' });
  assertAnswers(beside, { '.git/worktrees/tree/HEAD': 'deny', '.git/config': 'deny', '.git/HEAD': 'pass' });
});

for (const operation of ['merge', 'rebase']) {
  test(`in a ${operation}, only the unmerged paths open, and only until they are resolved`, () => {
    const repo = locked();
    const change = (text: string) => {
      repo.write({ 'clash [1].js': text, '.the-loop/config.yaml': `# ${text}\n` });
      repo.commit();
    };
    change('ours');
    repo.git('switch', 'main');
    change('theirs');
    repo.git('switch', '-');
    assert.equal(repo.run('git', [operation, 'main']).status, 1);
    assertAnswers(repo, { 'clash [1].js': 'pass', '.the-loop/config.yaml': 'pass', 'package.json': 'deny' });
    repo.git('add', '--all');
    assertAnswers(repo, { 'clash [1].js': 'deny' });
  });
}

test('the guard setting decides when the guard watches', () => {
  const answers = (guard: string) => {
    const repo = createRepo({ ...PROJECT, '.the-loop/config.yaml': `guard: ${guard}\n` });
    const idle = answerTo(repo, 'Write', TOOLS.Write(repo.path('a.js')));
    repo.ok('start', 'Some work');
    return [idle, answerTo(repo, 'Write', TOOLS.Write(repo.path('a.js')))];
  };
  assert.deepEqual(['item', 'always', 'off'].map(answers), [
    ['pass', 'deny'],
    ['deny', 'deny'],
    ['pass', 'pass'],
  ]);
});

test('no settings file may switch the guard off, and other settings are left alone', () => {
  const repo = open();
  const user = join(repo.env.HOME, '.claude/settings.json');
  const save = (path: string, settings: object, from = repo) =>
    from.askToWrite(path, JSON.stringify(settings))?.permissionDecision ?? 'pass';
  for (const path of ['.claude/settings.json', '.claude/settings.local.json', user]) {
    assert.equal(save(path, { disableAllHooks: true }), 'deny', path);
    assert.equal(save(path, { enabledPlugins: { 'the-loop@the-loop': false } }), 'deny', path);
    assert.equal(save(path, { env: { THE_LOOP_AGENT_SHELL: '' } }), 'deny', path);
    assert.equal(
      save(path, { disableAllHooks: false, enabledPlugins: { 'x@y': false }, env: { A: '' } }),
      'pass',
      path,
    );
  }
  assert.equal(save('test/fixture/.claude/settings.json', { disableAllHooks: true }), 'pass');
  const moved = repo.with({ env: { CLAUDE_CONFIG_DIR: outside }, cwd: outside });
  assert.equal(save(join(outside, 'settings.json'), { disableAllHooks: true }, moved), 'deny');

  repo.write({ [user]: '{ "model": "a", "enabledPlugins": { "the-loop@team": true } }' });
  const edit = (old_string: string, new_string: string) =>
    answerTo(repo, 'Edit', { file_path: user, old_string, new_string });
  assert.deepEqual(
    [edit('"a"', '"b"'), edit('true', 'false'), edit('"the-loop@team": true', ''), edit('"a",', '"a"')],
    ['pass', 'deny', 'deny', 'deny'],
  );
  repo.ok('pause');
  assert.equal(save(user, { disableAllHooks: true }), 'pass');
  assertAnswers(repo, { [join(PLUGIN, 'hooks/hooks.json')]: 'pass' });
});

test("in a checkout of the plugin itself, the plugin's files are product files", () => {
  const repo = open();
  cpSync(join(PLUGIN, 'helper/dist'), repo.path('helper/dist'), { recursive: true });
  assertAnswers(repo.with({ plugin: repo.root }), { 'helper/dist/hook.cjs': 'pass' });
  cpSync(repo.path('helper'), repo.path('vendor/helper'), { recursive: true });
  assertAnswers(repo.with({ plugin: repo.path('vendor') }), { 'vendor/helper/dist/hook.cjs': 'deny' });
});
