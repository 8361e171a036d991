import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createRepo, PLUGIN, TITLE } from '../support/index.ts';

test("the mod shows the item's line, clears it with no item, and passes the event on when it fails", async () => {
  const { register } = await import(pathToFileURL(join(PLUGIN, 'hooks/status-line.js')).href);
  const handlers = {};
  register((event, handler) => (handlers[event] = handler));
  const repo = createRepo();
  const shown = [];
  const host = (run) => ({ plugin: { root: PLUGIN }, process: { run }, ui: { status: (line) => shown.push(line) } });
  const working = host(async ([program, ...args]) => repo.run(program, args));
  await handlers['session.start'](working, 'event', () => {});
  repo.ok('start', TITLE);
  await handlers['turn.complete'](working, 'event', () => {});
  const broken = host(() => Promise.reject(new Error('no node')));
  assert.equal(await handlers['turn.complete'](broken, 'event', (event) => event), 'event');
  assert.deepEqual(shown, [
    undefined,
    'split-a-bill · phase-selection · code locked · waits for you: /the-loop:approve split-a-bill',
  ]);
});
