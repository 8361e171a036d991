import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importHistory } from '../../helper/scripts/released/archive.ts';
import { playTo, work } from '../../helper/scripts/released/play.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { ID } from '../support/index.ts';
import { assertLanded, restore, STORED, VERSIONS } from './stored.ts';

const SINGLE = Object.keys(STORED).filter((name) => !['landed', 'dependent-pair', 'github'].includes(name));

for (const version of VERSIONS) {
  for (const name of SINGLE) {
    test(`${name}, as ${version} left it, is finished and lands, and no gate is asked twice`, () => {
      const { main, repo, folder, left } = restore(version, name);
      if (name === 'implementation') work(repo, 'implementation');
      assert.deepEqual(playTo(repo, 'complete', folder), left);
      main.ok('land', ID);
      assertLanded(main);
      assert.equal(main.git('ls-files', 'docs') === '', name === 'private');
    });
  }

  test(`a dependent pair of ${version} lands in its order`, () => {
    const { repo, id } = restore(version, 'dependent-pair');
    assert.match(repo.cli('land').stderr, new RegExp(ID));
    repo.ok('start', ID);
    repo.ok('land');
    repo.ok('start', id);
    assert.deepEqual(playTo(repo, 'complete'), []);
    repo.ok('land');
    assertLanded(repo);
    assertLanded(repo, id);
    assert.match(repo.git('show', 'main:src/halve.js'), /halve/);
  });

  test(`a pull request that ${version} opened is approved on GitHub, and merged`, NEEDS_GH, async (t) => {
    const { repo: local, archive, id } = restore(version, 'github');
    const { repo, github } = await onGitHub(t, local);
    importHistory(repo.at(github.bare), archive.origin);
    github.load(archive.github);
    repo.git('fetch');
    repo.git('branch', '--set-upstream-to', `origin/the-loop/${id}`);
    assert.equal(repo.json('advance').node, 'human-approval');
    github.review(2, 'sam', 'APPROVED');
    assert.equal(repo.json('advance').node, 'complete');
    repo.commit();
    repo.git('push');
    assert.equal(repo.json('land').closed, true);
    assertLanded(repo, id);
  });
}
