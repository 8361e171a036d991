import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { digestOf } from '../../helper/src/repo/git/changes.ts';
import { loadSnapshot } from '../../helper/src/repo/store/load.ts';
import { openWorkspace } from '../../helper/src/repo/store/workspace.ts';
import '../support/wired.ts';
import { ID, recordOf } from '../support/index.ts';
import { assertLanded, restore, STORED, VERSIONS } from './stored.ts';
import { RELEASED } from './surface.ts';

for (const version of VERSIONS) {
  for (const name of readdirSync(join(RELEASED, version)).map((file) => file.replace('.yaml', ''))) {
    test(`${name}, as ${version} left it, opens whole: no line is damaged, and every approval holds`, () => {
      assert.ok(STORED[name], `Say in stored.ts where ${name} stands.`);
      const { repo, id, at, passed } = restore(version, name);
      const { currentNode, nodes } = repo.json('status', id);
      assert.equal(currentNode, at);
      assert.deepEqual(
        passed.filter((gate) => nodes.find(({ node }) => node === gate).status !== 'pass'),
        [],
      );
      assert.doesNotMatch(JSON.stringify(repo.json('check', id)), /record-damaged/);
    });
  }

  test(`the last gate of ${version} still shows its comment, the answer and the witnessed reviews, and lands`, () => {
    const { repo } = restore(version, 'human-approval');
    const { brief } = repo.json('advance');
    assert.match(brief, /\*\*C1\*\* `src\/split\.js:1`[^]*Why 100\?[^]*did not change[^]*The till seats no more/);
    assert.match(brief, /correctness: witnessed[^]*security: witnessed/);
    repo.type('/the-loop:approve');
    repo.ok('land');
    assertLanded(repo);
  });

  test(`a sealed item of ${version} gains one entry for its new digest, which carries no other change`, () => {
    const { repo, folder } = restore(version, 'sealed');
    const file = `${folder}/record.jsonl`;
    const stored = repo.read(file);
    for (const _ of ['once', 'again']) assert.equal(repo.json('advance').node, 'complete');
    assert.ok(repo.read(file).startsWith(stored));
    const carried = recordOf(repo).filter(({ type }) => type === 'carried');
    assert.deepEqual(
      carried.map(({ v, why }) => [v, why]),
      [[2, 'format']],
    );

    // An entry that claims the old approval for other code is checked, and does not count.
    const code = repo.read('src/split.js');
    repo.write({ 'src/split.js': `${code}export const free = true;\n` });
    repo.ok('prove');
    const to = digestOf(loadSnapshot(openWorkspace(repo.root), ID).diff().changes);
    assert.notEqual(to, carried[0].to);
    const claim = { ...carried[0], id: 'claim', at: new Date().toISOString(), to };
    repo.write({ [file]: `${repo.read(file)}${JSON.stringify(claim)}\n` });
    assert.notEqual(repo.json('advance').node, 'complete');
    assert.equal(repo.cli('land').status, 1);
  });

  test(`an item that ${version} landed keeps the tests of its criteria`, () => {
    const { repo } = restore(version, 'landed');
    assertLanded(repo);
    assert.deepEqual(new Set(repo.json('trace', ID).criteria.map(({ proof }) => proof)), new Set(['shown']));
    assert.equal(repo.cli('drift').status, 0);
    repo.remove('test/guests.test.js');
    assert.match(repo.cli('drift').stdout, /gone +split-a-bill R2\.1/);
  });
}
