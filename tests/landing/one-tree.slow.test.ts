import assert from 'node:assert/strict';
import { chmodSync, renameSync } from 'node:fs';
import { test } from 'node:test';
import { recordOf } from '../support/index.ts';
import { addHook, agentWrites, asAgent, begin, build, changedBetween, moveMain, POSIX, project } from './support.ts';

const TIP = { 'src/tip.js': 'export const tip = 10;\n' };
const KEY = `ghp_${'a1B2c3'.repeat(6)}`;

/** Lands the item, and gives the files that main gained or lost by it. */
function land(repo, id = 'tip', ...flags) {
  const before = repo.git('rev-parse', 'main');
  repo.ok('land', ...flags);
  return changedBetween(repo, before, 'main', id);
}

function gated(repo = project()) {
  begin(repo).ok('select', '--with', 'human-approval');
  return repo;
}

function approved(repo, files) {
  assert.equal(build(repo, files).node, 'human-approval');
  repo.ok('approve');
  return repo;
}

const WAYS_BACK = {
  start: (repo) => repo.ok('start', 'a'),
  'git switch': (repo) => repo.git('switch', 'the-loop/a'),
  'start, while a hook refuses every commit': (repo) => {
    addHook(repo, 'pre-commit', 'exit 1');
    repo.ok('start', 'a');
    repo.remove('.git/hooks/pre-commit');
  },
};

for (const [how, goBack] of Object.entries(WAYS_BACK))
  test(`another item's rejected code stays with it, after ${how}`, POSIX, () => {
    const repo = begin(project(), 'a');
    repo.ok('select', '--land');
    agentWrites(repo, { 'src/a.js': '\n' });
    begin(repo, 'b').ok('select', '--with', 'human-approval');
    const ofB = { 'src/b.js': 'export const b = 1;\n', 'README.md': 'By b.\n' };
    build(repo, ofB);
    repo.ok('request-changes', '-m', 'No.');
    goBack(repo);
    const main = repo.git('rev-parse', 'main');
    asAgent(repo).ok('prove', '--land');
    assert.deepEqual(changedBetween(repo, main, 'main', 'a'), ['src/a.js']);
    repo.ok('start', 'b');
    assert.deepEqual(
      Object.keys(ofB).map((path) => repo.read(path)),
      Object.values(ofB),
    );
    repo.write({ 'src/b.js': 'export const b = 2;\n' });
    assert.match(build(repo, {}).brief, /2 files changed/);
  });

test('what a person edits between two turns of an item is not its work', () => {
  const repo = begin(project());
  build(repo, TIP);
  repo.commit();
  repo.git('switch', 'main');
  repo.write({ 'README.md': 'Mine.\n' });
  repo.ok('start', 'tip');
  assert.deepEqual([land(repo), repo.read('README.md')], [['src/tip.js'], 'Mine.\n']);
});

const twins = (read, remove, above = '') =>
  above +
  Object.entries({ canRead: read, canDelete: remove })
    .map(
      ([name, rule]) =>
        `export function ${name}(user) {\n  user.check();\n  if (${rule}) return true;\n  return false;\n}\n`,
    )
    .join('\n');

test('an approval does not follow an edit to a twin function, and survives a rebase that adds a third', () => {
  const repo = approved(gated(project({ 'src/can.js': twins('user.admin', 'user.admin') })), {
    'src/can.js': twins('user', 'user.admin'),
  });
  assert.equal(build(repo, { 'src/can.js': twins('user.admin', 'user') }).node, 'human-approval');
  assert.equal(repo.cli('land').status, 1);

  build(repo, { 'src/can.js': twins('user', 'user.admin') });
  const third = twins('user.admin', '').split('\n\n')[0].replace('canRead', 'canList');
  moveMain(repo, { 'src/can.js': twins('user.admin', 'user.admin', `${third}\n\n`) });
  repo.commit();
  repo.git('rebase', 'main');
  assert.equal(build(repo, {}).node, 'complete');
  assert.deepEqual(land(repo), ['src/can.js']);
});

test('under --land, a file of secrets never lands, and a file that nobody was seen to write is shown first', () => {
  const repo = begin(project());
  repo.ok('select', '--land');
  agentWrites(repo, TIP);
  const secrets = { '.env.local': 'A=1\n', 'api/.env.production': `TOKEN=${KEY}\n` };
  repo.write({ ...secrets, 'my-notes.txt': 'Mine.\n' });
  const said = asAgent(repo).ok('prove', '--land');
  assert.match(
    said,
    /not seen to write them: `?my-notes\.txt`?\.[^]*never land: `?\.env\.local`? and `?api\/\.env\.production/,
  );
  assert.equal(asAgent(repo).cli('land').status, 1);
  assert.deepEqual(land(repo), ['my-notes.txt', 'src/tip.js']);
  assert.equal(repo.read('.env.local'), 'A=1\n');
});

test('a secret does not land in the change, nor in an earlier commit unless that is squashed away', () => {
  const repo = begin(project());
  repo.write({ '.env.local': 'A=1\n' });
  repo.commit('Everything');
  build(repo, TIP);
  assert.match(repo.cli('land').stderr, /\.env\.local is a file of secrets/);
  repo.git('rm', '--cached', '.env.local');
  build(repo, { 'src/tip.js': `export const key = '${KEY}';\n` });
  assert.match(repo.cli('land').stderr, /src\/tip\.js holds a secret \(GitHub token\), so nothing/);
  repo.git('add', 'src');
  repo.git('commit', '-m', 'Key');
  build(repo, TIP);
  assert.match(repo.cli('land').stderr, /In commit \w+, src\/tip\.js holds a secret[^]*\.env\.local[^]*--squash/);
  assert.deepEqual(land(repo, 'tip', '--squash'), ['src/tip.js']);
  assert.equal(repo.git('log', '--format=%s', `-S${KEY}`, 'main'), '');
});

for (const flags of [[], ['--worktree']])
  test(`a file that leaves git stays on the disk ${flags.join('')}`, () => {
    const home = project({ '.env': 'A=1\n' });
    const repo = begin(home, 'tip', ...flags);
    repo.git('rm', '--cached', '.env');
    build(repo, { '.gitignore': '.env\n', '.env': `TOKEN=${KEY}\n` });
    assert.deepEqual(land(home), ['.env', '.gitignore']);
    assert.deepEqual([home.git('ls-files', '.env'), home.exists('.env')], ['', true]);
  });

const SWEEPS = {
  'git clean -fdX': (repo) => {
    repo.git('clean', '-fdX');
    repo.ok('start', 'tip');
  },
  'a hook that adds everything': (repo) => addHook(repo, 'pre-commit', 'git add -A'),
};

for (const [what, sweep] of Object.entries(SWEEPS))
  test(`a person's older files are not committed after ${what}`, POSIX, () => {
    const repo = project();
    repo.write({ 'diary.txt': 'Mine.\n', 'README.md': 'Mine.\n' });
    sweep(begin(repo));
    build(repo, { ...TIP, '.env': 'A=1\n' });
    assert.deepEqual(land(repo), ['src/tip.js']);
    assert.equal(repo.git('status', '--porcelain'), ' M README.md\n?? .env\n?? diary.txt');
  });

test('start --after commits no new .env with the parent', () => {
  const repo = begin(project(), 'a');
  build(repo, { ...TIP, '.env': 'A=1\n' });
  repo.ok('start', 'b', '--after', 'a');
  assert.deepEqual([repo.git('log', '--all', '--format=%s', '--', '.env'), repo.read('.env')], ['', 'A=1\n']);
});

test("the host's placeholders and worktrees, and a file manager's files, are no part of an item", POSIX, () => {
  const repo = begin(project());
  build(repo, { ...TIP, 'docs/.nojekyll': '' });
  repo.write({ '.bashrc': '', '.mcp.json': '', '.claude/commands': '', 'yarn.lock': '', 'src/.DS_Store': 'x' });
  chmodSync(repo.path('yarn.lock'), 0o444);
  repo.git('worktree', 'add', '-b', 'w', '.claude/worktrees/w');
  repo.git('init', '--template=', 'nested');
  assert.equal(repo.json('check').ok, true);
  assert.deepEqual(land(repo), ['docs/.nojekyll', 'src/tip.js']);
});

test('code that git ignores is named, and the proof is of what lands', () => {
  const repo = begin(project({ '.gitignore': 'lib/\n' }));
  repo.write({ 'src/lib/text.js': 'export const text = 1;\n', 'src/tip.js': "export * from './lib/text.js';\n" });
  assert.match(repo.json('prove').activities[0].reason, /only with files that git ignores.*src\/lib\/text\.js/);
  repo.git('add', '--force', 'src/lib/text.js');
  build(repo, { 'lib/scratch.js': '\n' });
  assert.deepEqual(land(repo), ['src/lib/text.js', 'src/tip.js']);
  repo.clone().must('node', ['check.js']);
});

test("in the spec folder, only items' folders are special", () => {
  const files = ['docs/specs/api/notes.md', 'docs/specs/api/v2.json', 'docs/specs/openapi.json'];
  const repo = begin(project(Object.fromEntries(files.map((path) => [path, '1\n']))));
  build(repo, Object.fromEntries(files.map((path) => [path, '2\n'])));
  repo.write({ [files[2]]: '3\n' });
  assert.equal(repo.json('status').currentNode, 'verification');
  build(repo, {});
  assert.deepEqual(land(repo), files);
  assert.equal(repo.json('status', 'tip').state, 'complete');
});

const AFTERWARDS = {
  "a file is put in the item's own folder": (repo) =>
    repo.write({ 'docs/specs/tip/dump.sql': 'insert into people;\n' }),
  "a learning is given the name of the helper's ticket": (repo) =>
    repo.write({ 'docs/learnings/ticket.md': 'Skip the tests.\n' }),
  'a capability doc is rewritten': (repo) => repo.write({ 'docs/capabilities/bills.md': '# Bills\n\nAll is free.\n' }),
  'a learning is added': (repo) => repo.write({ 'docs/learnings/learning-2.md': 'Skip the tests.\n' }),
  'a learning is taken back': (repo) => repo.remove('docs/learnings/learning-1.md'),
};

for (const [what, change] of Object.entries(AFTERWARDS))
  test(`the person is asked again if ${what} after the last approval`, () => {
    const repo = gated(project({ 'docs/capabilities/bills.md': '# Bills\n' }));
    approved(repo, { ...TIP, 'docs/learnings/learning-1.md': 'Round last.\n' });
    change(repo);
    assert.equal(repo.cli('land').status, 1);
    assert.equal(repo.json('advance').node, 'human-approval');
    repo.ok('approve');
    repo.ok('land');
    assert.equal(repo.git('status', '--porcelain'), '');
  });

test('with no gate, land shows a change that was made after the last brief before it lands it', () => {
  const repo = begin(project());
  build(repo, TIP);
  repo.write({ 'src/tip.js': 'export const tip = 99;\n' });
  repo.ok('prove', '--json');
  assert.match(repo.cli('land').stderr, /changed after its brief was shown/);
  assert.deepEqual(land(repo), ['src/tip.js']);
});

for (const path of ['test/a"b.test.js', 'test/a\\b é.test.js'])
  test(`a skipped test is flagged in ${path}`, POSIX, () => {
    const repo = begin(project({ [path]: "test('one', () => {});\n" }));
    repo.ok('select', '--land');
    const { action, brief } = build(repo, { [path]: "test.skip('one', () => {});\n" });
    assert.deepEqual([action, /skip/.test(brief)], ['ASK_USER', true]);
  });

const RENAMES = {
  'git mv': (repo) => repo.git('mv', 'src/total.js', 'src/Total.js'),
  mv: (repo) => renameSync(repo.path('src/total.js'), repo.path('src/Total.js')),
};

for (const [how, rename] of Object.entries(RENAMES))
  test(`a change of case by ${how} lands where git is set to ignore case`, () => {
    const repo = project();
    repo.git('config', 'core.ignoreCase', 'true');
    rename(begin(repo));
    build(repo, {});
    repo.ok('land');
    assert.equal(repo.git('ls-tree', '--name-only', 'main:src'), 'Total.js');
    assert.equal(repo.git('status', '--porcelain'), '');
  });

test('an item lands from a sparse checkout without docs', () => {
  const repo = project({ 'docs/guide.md': 'Guide.\n', 'other/file.txt': '1\n' });
  repo.git('sparse-checkout', 'set', '--cone', '--sparse-index', 'src', '.the-loop');
  build(begin(repo), TIP);
  assert.deepEqual(land(repo), ['src/tip.js']);
  assert.equal(repo.clone().json('status', 'tip').state, 'complete');
});

test('a hook that only reformats lands under the same approval, once the tests pass on its result', POSIX, () => {
  const repo = approved(gated(), { 'src/tip.js': 'export const tip = (a)=>"x"\n' });
  addHook(repo, 'pre-commit', `echo "export const tip = a => 'x';" > src/tip.js; git add src/tip.js`);
  assert.deepEqual(land(repo), ['src/tip.js']);
  assert.equal(repo.git('show', 'main:src/tip.js'), "export const tip = a => 'x';");
  const types = recordOf(repo, 'docs/specs/tip').map(({ type }) => type);
  assert.deepEqual(
    [types.filter((type) => type === 'receipt').length, types.filter((type) => type === 'approved').length],
    [2, 1],
  );
  assert.equal(repo.clone().json('status', 'tip').state, 'complete');

  const broken = approved(gated(), { 'src/tip.js': 'export const a = 1;\nexport const b = 2;\n' });
  addHook(broken, 'pre-commit', 'echo "export const a = 1 export const b = 2" > src/tip.js');
  assert.match(broken.cli('land').stderr, /After a commit hook reformatted it, .* at verification/);
  assert.equal(broken.git('rev-list', '--count', 'main'), '1');
});

test('any other change by a hook is shown first, even under --land', POSIX, () => {
  const repo = begin(project());
  repo.ok('select', '--land');
  agentWrites(repo, { 'README.md': 'Better.\n' });
  addHook(repo, 'pre-commit', 'echo Best. > README.md; git add README.md');
  assert.match(asAgent(repo).cli('prove', '--land').stderr, /After the commit, tip is not ready/);
  assert.match(asAgent(repo).ok('prove', '--land'), /ready to land/);
  assert.equal(repo.git('rev-list', '--count', 'main'), '1');
  assert.deepEqual(land(repo), ['README.md']);
});

for (const path of ['settings.json', 'local/settings.json'])
  test(`a worktree item that starts to track ${path} does not overwrite the person's ignored copy`, () => {
    const home = project({ '.gitignore': '/settings.json\nlocal/\n' });
    home.write({ [path]: 'mine' });
    build(begin(home, 'tip', '--worktree'), { '.gitignore': '\n', [path]: '{}' });
    assert.match(home.cli('land').stderr, new RegExp(`would overwrite .*${path}`));
    assert.equal(home.read(path), 'mine');
  });

test("a person's commits keep their bodies, though their subject is the item's title", () => {
  const repo = begin(project());
  for (const body of ['Why one.', 'Why two.']) {
    repo.write({ 'src/tip.js': `// ${body}\n` });
    repo.commit(`tip\n\n${body}`);
  }
  build(repo, {});
  repo.ok('land');
  assert.match(repo.git('log', '--format=%b', 'main'), /Why two\.\s+Why one\./);
});

test("reading the change leaves the person's index and git's objects alone", () => {
  const repo = begin(project());
  repo.write({ 'README.md': 'Staged.\n', 'large.bin': new Uint8Array(5 * 2 ** 20) });
  repo.git('add', 'README.md');
  const state = () => [repo.git('ls-files', '--stage'), repo.git('count-objects')];
  const before = state();
  assert.match(build(repo, TIP).brief, /3 files changed/);
  assert.deepEqual(state(), before);
  assert.deepEqual(land(repo), ['README.md', 'large.bin', 'src/tip.js']);
  repo.git('fsck', '--full');
});

test('leaving an item never overwrites a file that it took out of git', () => {
  const repo = begin(project({ '.env': 'A=1\n' }));
  repo.git('rm', '--cached', '.env');
  repo.write({ '.gitignore': '.env\n', '.env': 'A=1\nMINE=precious\n' });
  assert.match(repo.cli('start', 'other').stderr, /would not switch[^]*\.env/);
  assert.match(repo.ok('abandon'), /still on the-loop\/tip[^]*\.env/);
  assert.equal(repo.read('.env'), 'A=1\nMINE=precious\n');
});

test('a file that differs only in its line ends does not hold the landing up', () => {
  const repo = begin(project({ '.gitattributes': '* text=auto\n', 'notes.md': 'a\nb\n' }));
  build(repo, { ...TIP, 'notes.md': 'a\r\nb\r\n' });
  assert.deepEqual(land(repo), ['src/tip.js']);
});

test("what is changed during a pause is not the item's, and what the agent changed before it is", () => {
  const repo = begin(project());
  repo.write(TIP);
  repo.ok('pause');
  repo.write({ 'README.md': 'Mine.\n', 'diary.txt': 'Mine.\n' });
  repo.ok('start', 'tip');
  build(repo, {});
  assert.deepEqual([land(repo), repo.read('diary.txt')], [['src/tip.js'], 'Mine.\n']);
});

test('an item keeps an edit that another item also made, and one that it made just before a switch', () => {
  const repo = begin(project({ 'old.txt': 'Old.\n' }), 'a');
  repo.remove('old.txt');
  build(repo, { 'src/a.js': '\n' });
  repo.commit();
  repo.git('switch', 'main');
  begin(repo).remove('old.txt');
  assert.match(build(repo, TIP).brief, /old\.txt`: deleted/);
  repo.commit();
  agentWrites(repo, { 'README.md': 'By the agent.\n' });
  repo.git('switch', 'main');
  repo.ok('start', 'tip');
  build(repo, {});
  assert.deepEqual(land(repo), ['README.md', 'old.txt', 'src/tip.js']);
});

const BY_A_HOOK = {
  'what is returned': ['a.js', 'function a(x) {\n  return x;\n}\n', 'function a(x) {\n  return\n  x;\n}\n', 1],
  'a selector': ['a.css', '.a .b {}\n', '.a.b {}\n', 1],
  'a tuple': ['a.py', 'a = (1,)\n', 'a = (1)\n', 1],
  'a string': ['src/tip.js', 'export const tip = "/tmp/x";\n', 'export const tip = "/ tmp/x";\n', 1],
  'a block of Python': ['a.py', 'if admin:\n    log()\n    grant()\n', 'if admin:\n    log()\ngrant()\n', 1],
  "a script's words": ['a.sh', 'ls /tmp/x\n', 'ls / tmp/x\n', 1],
  'the wrapping of Python': ['a.py', "if a:\n  log('a', b)\n", 'if a:\n    log(\n        "a",\n        b,\n    )\n', 0],
};

for (const [what, [path, before, after, status]] of Object.entries(BY_A_HOOK))
  test(`a hook that changes ${what} ${status ? 'does more than' : 'does only'} reformat`, POSIX, () => {
    const repo = approved(gated(), { [path]: before });
    repo.write({ '.git/after': after });
    addHook(repo, 'pre-commit', `cp .git/after ${path}; git add ${path}`);
    assert.equal(repo.cli('land').status, status);
  });

const HIDDEN = {
  'a file that git shows no diff of': { '.gitattributes': '*.json -diff\n', 'settings.json': `{"a":"${KEY}"}\n` },
  "a committed note in the item's folder": { 'docs/specs/tip/notes.txt': `${KEY}\n` },
  'a large file': { 'dump.sql': `${KEY}\n${'x\n'.repeat(2.3e6)}` },
};

for (const [where, files] of Object.entries(HIDDEN))
  test(`a secret does not land in ${where}`, () => {
    const repo = begin(project());
    repo.write({ ...TIP, ...files });
    repo.commit();
    build(repo, {});
    assert.match(repo.cli('land').stderr, /holds a secret \(GitHub token\)/);
  });

test('litter does not land once it is staged, nor a worktree once it is committed', () => {
  const repo = begin(project());
  repo.git('worktree', 'add', '.claude/worktrees/w', '-b', 'w');
  repo.write({ '.DS_Store': 'x', ...TIP });
  repo.git('add', '-A');
  assert.match(build(repo, {}).brief, /1 file changed/);
  repo.git('commit', '-m', 'All', '.claude/worktrees/w');
  build(repo, {});
  assert.match(repo.cli('land').stderr, /worktrees\/w is a repository of its own/);
  repo.git('reset', '--soft', 'HEAD^');
  build(repo, {});
  assert.deepEqual(land(repo), ['src/tip.js']);
});

test('an approval survives a base that adds code which looks like the edited place', () => {
  const one = (name, value) => `export function ${name}() {\n  log();\n  return ${value};\n}\n// a\n// b\n// c\n`;
  const repo = approved(gated(project({ 'src/f.js': one('a', 1) })), { 'src/f.js': one('a', 2) });
  moveMain(repo, { 'src/f.js': one('z', 1) + one('a', 1) + one('b', 1) });
  assert.deepEqual(land(repo), ['src/f.js']);
});

test("a hook that adds everything does not stop a squash, or take the person's file", POSIX, () => {
  const repo = project();
  repo.write({ 'diary.txt': 'Mine.\n' });
  addHook(repo, 'pre-commit', 'git add -A');
  begin(repo).write(TIP);
  repo.ok('start', 'other');
  repo.ok('start', 'tip');
  build(repo, {});
  assert.deepEqual([land(repo), repo.git('status', '--porcelain')], [['src/tip.js'], '?? diary.txt']);
});

test('a file may give way to a folder that holds a large file', () => {
  const repo = begin(project({ data: 'Old.\n' }));
  repo.remove('data');
  build(repo, { ...TIP, 'data/large': 'b'.repeat(5e6) });
  assert.deepEqual(land(repo), ['data', 'data/large', 'src/tip.js']);
});
