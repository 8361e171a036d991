import assert from 'node:assert/strict';
import { existsSync, realpathSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { createFolder, FOLDER, PROJECT, scratchFolder, TITLE } from '../support/index.ts';
import { needs } from '../support/needs.ts';

/** Git 2.45 or later, which `.ci/tools` installs under this name so that the other tests keep the system's git. */
const GIT = 'newer-git';

function withReftable() {
  const { PATH = '' } = process.env;
  const bin = scratchFolder('bin');
  const found = PATH.split(delimiter).map((folder) => join(folder, GIT));
  symlinkSync(realpathSync(found.find(existsSync) ?? GIT), join(bin, 'git'));
  const repo = createFolder().with({ env: { PATH: bin + delimiter + PATH } });
  repo.git('init', '--template=', '--ref-format=reftable');
  repo.write(PROJECT);
  repo.commit();
  return repo;
}

test('in a reftable repository, stashed files of an item are not written again, so they pop', needs(GIT), () => {
  const repo = withReftable();
  repo.ok('start', TITLE);
  repo.git('stash', '-u');
  assert.match(JSON.stringify(repo.json('advance')), /are in stash@\{0\}/);
  repo.git('stash', 'pop');
  assert.equal(repo.json('advance').node, 'phase-selection');
});

test('in a reftable repository, a revert that has stopped at a conflict is seen', needs(GIT), () => {
  const repo = withReftable();
  for (const text of ['one\n', 'two\n']) {
    repo.write({ 'README.md': text });
    repo.commit();
  }
  assert.equal(repo.run('git', ['revert', '--no-edit', 'HEAD^']).status, 1);
  assert.match(repo.cli('start', TITLE).stderr, /A revert is in progress/);
  repo.git('revert', '--abort');
  repo.ok('start', TITLE);
});

test("in a reftable repository, a commit renews the guard's cached state", needs(GIT), () => {
  const repo = withReftable();
  repo.ok('start', TITLE);
  const cached = () => {
    assert.equal(repo.askToWrite('src/early.js')?.permissionDecision, 'deny');
    return repo.read(`.the-loop/run/stances/the-loop%2f${FOLDER.split('/').at(-1)}.json`);
  };
  const before = cached();
  repo.commit();
  assert.notEqual(cached(), before);
});
