// The fixtures are what users have and rely on. Add to them; never change or remove a line.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FOLDER, ID, PLUGIN } from '../support/index.ts';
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

const now = new Set(surface());

test('every command, verb, flag, setting, tool and JSON key that was released is still there', () => {
  const released = readFileSync(join(RELEASED, 'surface.txt'), 'utf8').trim().split('\n');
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
  const shown = [...text.matchAll(/(?<=`|^)the-loop ((?:graph |handoff )?[a-z][a-z-]*)([^`\n]*)/gm)].flatMap(
    ([, verb, rest]) =>
      ['--help', ...(rest.split(' -- ')[0].match(/--[a-z-]+/g) ?? [])].map((flag) => `the-loop ${verb} ${flag}`),
  );
  // These are the name of a check on GitHub, and a reply there.
  assert.deepEqual(
    [...new Set(shown)].filter((line) => !now.has(line)),
    ['the-loop gate --help', 'the-loop execute --help'],
  );
});
