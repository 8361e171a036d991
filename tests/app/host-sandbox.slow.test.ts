import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { begin, project } from '../landing/support.ts';
import { createRepo, scratchFolder, SOLUTION, type Repo } from '../support/index.ts';
import { needs } from '../support/needs.ts';

/** Runs the CLI as Claude Code's sandbox does: only the session's folder, a temporary one and these can be written. */
function confined(repo: Repo, args: string[], writable: string[] = []) {
  const TMPDIR = scratchFolder('temp');
  const binds = [repo.cwd, TMPDIR, ...writable].flatMap((folder) => ['--bind', folder, folder]);
  const cli = [process.execPath, join(repo.plugin, 'helper/dist/cli.cjs'), ...args];
  return repo
    .with({ env: { TMPDIR, CLAUDECODE: '1', SANDBOX_RUNTIME: '1' } })
    .run('bwrap', ['--ro-bind', '/', '/', '--dev', '/dev', ...binds, ...cli]);
}

function assertNamesSandbox({ status, stdout, stderr }: ReturnType<typeof confined>) {
  assert.notEqual(status, 0);
  assert.match(stderr, /Claude Code's sandbox[^]*Next: .*outside that sandbox/);
  assert.doesNotMatch(stdout + stderr, /EROFS|ENOENT/);
}

test(
  "in the host's sandbox, start works at the top, and elsewhere changes nothing and says why",
  needs('bwrap'),
  () => {
    const repo = project();
    const below = repo.with({ cwd: 'src' });
    assertNamesSandbox(confined(below, ['start', 'tip'], [repo.path('.git')]));
    assertNamesSandbox(confined(below, ['start', 'tip', '--draft']));
    assertNamesSandbox(confined(repo, ['start', 'tip', '--worktree']));
    assert.equal(repo.git('branch', '--format=%(refname:short)'), 'main');
    assert.equal(confined(repo, ['start', 'tip']).status, 0);
  },
);

test(
  "in the host's sandbox, a worktree's item is proved, though the main checkout has a new .env",
  needs('bwrap'),
  () => {
    const repo = project({ '.gitignore': '.env\n' });
    const apart = begin(repo, 'tip', '--worktree');
    repo.write({ '.env': 'API_TOKEN=made-up-for-this-test\n' });
    apart.write({ 'src/tip.js': 'export const tip = 10;\n' });
    assert.equal(confined(apart, ['prove'], [repo.path('.git')]).status, 0);
  },
);

for (const [how, shared] of Object.entries({ writable: ['.git'], 'read-only': [] }))
  test(`prove --land in a worktree names the sandbox, where .git is ${how}`, needs('bwrap'), () => {
    const repo = createRepo();
    const apart = repo.at(repo.json('start', 'tip', '--worktree').worktree);
    apart.ok('select', '--lane', 'quick', '--land');
    for (const path of Object.keys(SOLUTION)) apart.askToWrite(path);
    apart.write(SOLUTION);
    const writable = shared.map((path) => repo.path(path));
    assertNamesSandbox(confined(apart, ['prove', '--land'], writable));
    assert.match(apart.ok('prove', '--land'), /worktree is removed/);
  });
