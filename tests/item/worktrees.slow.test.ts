import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { begin, build, POSIX, project, sealedItem } from '../landing/support.ts';
import { project as withRunners } from '../proof/runners-support.ts';
import { bash, call, openSession, write } from '../support/claude.ts';
import { scratchFolder, type Repo } from '../support/index.ts';
import { needs } from '../support/needs.ts';

const RUNNERS = [
  { command: 'jest', file: 'a.test.js', text: (sum: number) => `test('a', () => expect(${sum}).toBe(2));` },
  {
    command: 'vitest run --globals',
    file: 'a.test.js',
    text: (sum: number) => `test('a', () => expect(${sum}).toBe(2));`,
  },
  { command: 'node --test', file: 'a.test.js', text: (sum: number) => `require('assert').equal(${sum}, 2);` },
  { command: 'pytest', file: 'test_a.py', text: (sum: number) => `def test_a():\n    assert ${sum} == 2\n` },
];

for (const { command, file, text } of RUNNERS) {
  const options = command === 'pytest' ? needs(command) : {};
  test(`${command} sees a worktree's half-done test from inside it, and not from the main checkout`, options, () => {
    const manifest = JSON.stringify({ name: 'shop', scripts: { test: command } });
    const repo = withRunners({ 'package.json': manifest, [file]: text(2) }, { PATH: process.env.PATH });
    repo.commit();
    const apart = begin(repo, 'other', '--worktree');
    apart.write({ [file]: text(3) });
    repo.must('npm', ['test']);
    const { status, stdout, stderr } = apart.run('npm', ['test']);
    assert.equal(status, 1);
    assert.match(stdout + stderr, /1 failed|fail 1/);
  });
}

test("a worktree has the main checkout's packages and uncommitted config, and outlives git clean there", () => {
  const repo = project({ '.gitignore': 'node_modules\n', '.the-loop/config.yaml': '' });
  repo.git('rm', '--cached', '.the-loop/config.yaml');
  repo.git('commit', '--message', 'Keep the config out');
  repo.write({
    '.the-loop/config.yaml': 'verify: [node check.js]\nchallengeBudget: 0\n',
    'node_modules/rate/index.js': 'module.exports = 10;\n',
  });
  const apart = begin(repo, 'tip', '--worktree');
  assert.equal(build(apart, { 'src/tip.js': "export { default } from 'rate';\n" }).node, 'complete');
  assert.match(apart.read('docs/specs/tip/record.jsonl'), /node check\.js/);
  repo.git('clean', '-ffdx');
  assert.ok(apart.exists('src/tip.js'));
});

test('a worktree that git has moved is still found from the main checkout, and landing leaves it to its owner', () => {
  const repo = project();
  const moved = join(scratchFolder('elsewhere'), 'mine');
  repo.git('worktree', 'move', sealedItem(repo, '--worktree').root, moved);
  assert.equal(repo.json('start', 'tip').worktree, moved);
  repo.ok('land', 'tip');
  assert.ok(repo.exists('src/tip.js') && repo.exists(moved));
});

test('the real Claude Code enters a worktree as it is told to, edits there unasked, and lands', async (t) => {
  const repo = project();
  const apart = begin(repo, 'tip', '--worktree');
  assert.match(repo.ok('start', 'tip'), /EnterWorktree/);
  const session = await openSession(t, repo);
  const entered = await session.type('Go there.', [call('EnterWorktree', { path: apart.root })]);
  assert.match(entered.results[0].text, /Entered worktree/);
  const { prompts } = await session.type('Write it.', [write(apart.path('src/tip.js'), 'export const tip = 1;\n')]);
  assert.deepEqual([prompts, apart.exists('src/tip.js')], [[], true]);
  apart.ok('prove');
  apart.ok('advance');
  const { sent } = await session.type('/the-loop:land', [bash('the-loop land')]);
  assert.match(sent, /worktree is removed/);
  assert.ok(repo.exists('src/tip.js'));
});

const REFUSING = 'if grep -rq FIXME src; then echo "no FIXME, please"; exit 1; fi\n';

function installHooks(repo: Repo, folder: string, script: string) {
  repo.write({ [`${folder}/pre-commit`]: `#!/bin/sh\n${script}` });
  chmodSync(repo.path(`${folder}/pre-commit`), 0o755);
  repo.git('config', 'core.hooksPath', folder);
}

function installHusky(repo: Repo) {
  repo.write({ '.husky/_/.gitignore': '*\n' });
  installHooks(repo, '.husky/_', 's="$(dirname "$(dirname "$0")")/pre-commit"; [ ! -f "$s" ] || sh -e "$s"\n');
}

for (const when of ['before', 'after'])
  test(`Husky's hook, installed ${when} the worktree was made, refuses there until it is satisfied`, POSIX, () => {
    const repo = project({ '.husky/pre-commit': REFUSING });
    if (when === 'before') installHusky(repo);
    const apart = begin(repo, 'tip', '--worktree');
    if (when === 'after') installHusky(repo);
    build(apart, { 'src/tip.js': '// FIXME\n' });
    assert.match(repo.cli('land').stderr, /no FIXME, please/);
    build(apart);
    assert.match(repo.ok('land'), /worktree is removed/);
    assert.doesNotMatch(repo.git('ls-files'), /\.husky\/_/);
  });

test('a hook that cannot run in a worktree is named, and one that can is not', POSIX, () => {
  const warning = (install: (repo: Repo) => void) => {
    const repo = project();
    install(repo);
    return repo.json('start', 'tip', '--worktree').findings.find(({ code }) => code === 'hooks-missing')?.message;
  };
  const uncommittedScript = (repo: Repo) => {
    installHusky(repo);
    repo.write({ '.husky/pre-commit': REFUSING });
  };
  assert.match(warning(uncommittedScript), /\.husky\/pre-commit/);
  assert.match(
    warning((repo) => installHooks(repo, '.git/hooks', REFUSING)),
    /\.git\/hooks\/pre-commit/,
  );
  assert.equal(warning(installHusky), undefined);
});

test("while the main checkout's code is locked, the agent may enter another item's worktree, and no other", () => {
  const repo = project();
  repo.ok('start', 'locked');
  const { root } = begin(repo, 'tip', '--worktree');
  const enter = (tool_input: object) =>
    repo.hook('PreToolUse', { tool_name: 'EnterWorktree', tool_input })?.hookSpecificOutput?.permissionDecision;
  assert.deepEqual([enter({ path: root }), enter({ path: '../other' }), enter({})], [undefined, 'deny', 'deny']);
});

test("a value of the main checkout's .env is redacted in a worktree's record", () => {
  const repo = project({ '.gitignore': '.env\n' });
  const apart = begin(repo, 'tip', '--worktree');
  repo.write({ '.env': 'API_TOKEN=q7Lm2Xc9Vb4Nz8Kp\n' });
  apart.cli('advance', '--note', 'It printed q7Lm2Xc9Vb4Nz8Kp today.');
  assert.match(apart.read('docs/specs/tip/record.jsonl'), /It printed (?!q7Lm)/);
});
