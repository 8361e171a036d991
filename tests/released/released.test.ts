// The fixtures are what users have and rely on. Add to them; never change or remove a line.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FOLDER, ID } from '../support/index.ts';
import { RELEASED, restored, surface } from './surface.ts';

for (const file of readdirSync(RELEASED).filter((name) => name.endsWith('.fast-import'))) {
  test(`the item and the config of ${file} open whole: every approval and receipt holds, and it lands`, () => {
    const repo = restored(file.replace('.fast-import', ''));
    const { ok, nodes } = repo.json('check');
    assert.equal(ok, true);
    assert.deepEqual(
      nodes.flatMap(({ findings }) => findings.map(({ code }) => code)),
      ['unlanded'],
    );
    assert.deepEqual(
      repo.json('trace').criteria.map(({ result }) => result),
      ['passed', 'passed', 'passed'],
    );
    assert.equal(repo.json('instructions')[0].state, 'present');
    repo.ok('land');
    assert.equal(repo.json('status', ID).state, 'complete');
    assert.match(repo.read(`${FOLDER}/ticket.md`), /Asked for changes[^]*Approved the result/);
  });
}

test('every command, verb, flag, setting, tool and JSON key that was released is still there', () => {
  const released = readFileSync(join(RELEASED, 'surface.txt'), 'utf8').trim().split('\n');
  const now = new Set(surface());
  assert.deepEqual(
    released.filter((line) => !now.has(line)),
    [],
  );
});
