import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { copyOf, createRepo, FOLDER, recordOf, scratchFolder, SOLUTION } from '../support/index.ts';
import { moveMain, POSIX, sealedExample } from './support.ts';

/** A `git` that kills its caller just before or just after the nth call that changes something. */
function killingGit(repo) {
  const bin = scratchFolder('bin');
  const real = repo.must('sh', ['-c', 'command -v git']);
  writeFileSync(
    join(bin, 'git'),
    `#!/bin/sh
case " $* " in *" commit "*|*" reset "*|*" merge --"*|*" update-ref "*|*" switch "*|*" branch --quiet "*|*" worktree remove "*) ;; *) exec '${real}' "$@";; esac
tick() { echo >> "$HOME/ticks"; [ $(wc -l < "$HOME/ticks") -ne "$KILL_AT" ] || { kill -9 $PPID; exit 1; }; }
tick; '${real}' "$@"; status=$?; tick; exit $status
`,
    { mode: 0o755 },
  );
  return (at) => ({ PATH: `${bin}${delimiter}${repo.env.PATH}`, KILL_AT: String(at) });
}

test('killed at every step, land finishes when it is run again, with nothing lost', POSIX, () => {
  const original = createRepo();
  original.write({ 'notes.txt': 'mine\n' });
  moveMain(sealedExample(original), { 'other.txt': '1\n' });
  const killAt = killingGit(original);
  let kills = 0;
  for (
    let repo = copyOf(original);
    repo.with({ env: killAt(kills + 1) }).cli('land').status === null;
    repo = copyOf(original)
  ) {
    kills++;
    repo.ok('land');
    assert.equal(repo.git('status', '--porcelain', '--branch'), '## main\n?? notes.txt', `kill ${kills}`);
    assert.equal(repo.git('branch', '--format=%(refname:short)'), 'main');
    assert.deepEqual([repo.read('src/split.js'), repo.read('other.txt')], [SOLUTION['src/split.js'], '1\n']);
    assert.equal(recordOf(repo, FOLDER).at(-1).type, 'sealed');
    assert.equal(repo.git('log', '--format=%s'), 'Split a bill\nSomeone else\nStart the project', `kill ${kills}`);
  }
  assert.equal(kills, 20);
});

test('killed in a conflict, land backs out; killed while removing a worktree, it finishes', POSIX, () => {
  const conflicted = sealedExample();
  moveMain(conflicted, { 'README.md': 'theirs\n' });
  assert.equal(conflicted.with({ env: killingGit(conflicted)(6) }).cli('land').status, null);
  assert.ok(conflicted.exists('.git/MERGE_HEAD'));
  assert.match(conflicted.cli('land').stderr, /backed out/);
  assert.equal(conflicted.git('status', '--porcelain'), '');

  const apart = sealedExample(createRepo(), '--worktree');
  assert.equal(apart.with({ env: killingGit(apart)(8) }).cli('land').status, null);
  apart.ok('land');
  assert.equal(apart.git('branch', '--format=%(refname:short)'), 'main');
});
