// The fixtures are what users have and rely on. Add to them; never change or remove a line.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FOLDER, ID, PLUGIN, TEST_NAMES } from '../support/index.ts';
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
      ['proved by row', 'proved by row', 'proved by row'],
    );
    assert.equal(repo.json('instructions')[0].state, 'present');
    repo.ok('land');
    assert.equal(repo.json('status', ID).state, 'complete');
    assert.deepEqual(
      repo.json('trace', ID).criteria.map(({ result, proof }) => `${result}, ${proof}`),
      Array(3).fill('proved by row, untested'),
    );
    assert.match(repo.read(`${FOLDER}/ticket.md`), /Asked for changes[^]*Approved the result/);
  });
}

test('an item of the first release that is still under way keeps its approvals, and is finished with named tests', () => {
  const repo = restored('format-1');
  repo.write({ 'src/split.js': `${repo.read('src/split.js')}// In cents.\n` });
  const statusOf = (id) => repo.json('check').nodes.find(({ node }) => node === id).status;
  assert.deepEqual([statusOf('design-approval'), statusOf('verification')], ['pass', 'block']);
  repo.write(TEST_NAMES);
  assert.deepEqual(new Set(repo.json('prove').criteria.map(({ proof }) => proof)), new Set(['shown']));
  assert.equal(statusOf('verification'), 'pass');
});

const now = new Set(surface());

test('every command, verb, flag, setting, tool and JSON key that was released is still there', () => {
  const lists = readdirSync(RELEASED).filter((name) => /^surface.*\.txt$/.test(name));
  const released = lists.flatMap((name) => readFileSync(join(RELEASED, name), 'utf8').trim().split('\n'));
  assert.ok(lists.includes('surface.txt') && lists.includes('surface-0.1.0.txt'));
  assert.deepEqual(
    released.filter((line) => !now.has(line)),
    [],
  );
});

test('every verb and flag that a doc or a prompt shows exists', () => {
  const pages = ['docs', 'commands', 'skills'].flatMap((folder) =>
    readdirSync(join(PLUGIN, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(PLUGIN, folder, name)),
  );
  const text = [join(PLUGIN, 'README.md'), ...pages]
    .flatMap((page) => (page.endsWith('.md') ? readFileSync(page, 'utf8') : []))
    .join('\n');
  const shown = [
    ...text.matchAll(/(?<=`|^)the-loop ((?:graph |handoff |drift (?=link|retire))?[a-z][a-z-]*)([^`\n]*)/gm),
  ].flatMap(([, verb, rest]) =>
    ['--help', ...(rest.split(' -- ')[0].match(/--[a-z-]+/g) ?? [])].map((flag) => `the-loop ${verb} ${flag}`),
  );
  // These are a reply on GitHub, and the name of a check there.
  assert.deepEqual(
    [...new Set(shown)].filter((line) => !now.has(line)),
    ['the-loop execute --help', 'the-loop gate --help'],
  );
});
