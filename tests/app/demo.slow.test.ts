import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createFolder, PLUGIN, scratchFolder } from '../support/index.ts';

/** Runs the demo from a copy that has no node_modules, as in a bare clone. */
function runDemo(changes = {}) {
  const copy = createFolder();
  for (const part of ['package.json', 'helper/dist', 'templates', 'skills']) {
    cpSync(join(PLUGIN, part), copy.path(part), { recursive: true });
  }
  copy.write(changes);
  const temp = scratchFolder('temp');
  const run = copy.with({ env: { TMPDIR: temp, TEMP: temp } }).run(process.execPath, ['helper/dist/demo.cjs']);
  return { ...run, left: readdirSync(temp) };
}

test('the demo says that it is scripted, runs the whole loop with nothing installed, and leaves nothing', () => {
  const { status, stdout, stderr, left } = runDemo();
  assert.equal(status, 0, stdout + stderr);
  const story = [
    /This run is scripted/,
    /\| .*src\/split\.js is locked/,
    /\$ the-loop approve\n.*\| .*person/,
    /\| V1: npm test/,
    /\| .*R2\.1 is unshown: "an impossible party is refused" passes however the new code is broken/,
    /\| R2\.1 +shown/,
    /\| - security: witnessed/,
    /person +\/the-loop:approve --land/,
    /split-a-bill is complete/,
  ];
  assert.match(stdout, new RegExp(story.map(({ source }) => source).join('[^]*')));
  assert.doesNotMatch(stdout, /Warning:/);
  assert.deepEqual(left, []);
});

test('the demo fails when the hooks do nothing', () => {
  const { status, stdout, stderr } = runDemo({ 'helper/dist/hook.cjs': '' });
  assert.equal(status, 1);
  assert.match(stderr, /The demo expected/);
  assert.doesNotMatch(stdout, /is complete/);
});
