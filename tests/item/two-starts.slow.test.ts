import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { addHook, POSIX, project } from '../landing/support.ts';
import { launch } from '../support/claude.ts';
import type { Repo } from '../support/index.ts';

/** The hook holds each start just after git has switched, which is where two of them cross. */
async function startTogether(repo: Repo, titles: string[]) {
  addHook(repo, 'post-checkout', 'sleep 1');
  const cli = join(repo.plugin, 'helper/dist/cli.cjs');
  const runs = titles.map((title) => launch(repo, process.execPath, [cli, 'start', title, '--json']).ended);
  return (await Promise.all(runs)).map(({ stdout }) => JSON.parse(stdout));
}

test('of two starts at once, one waits, and each item gets its own branch', POSIX, async () => {
  const opened = await startTogether(project(), ['aa', 'bb']);
  assert.deepEqual(
    opened.map(({ branch }) => branch),
    ['the-loop/aa', 'the-loop/bb'],
  );
});

test('of two starts of one title at once, one opens the item and the other resumes it', POSIX, async () => {
  const repo = project();
  const opened = await startTogether(repo, ['aa', 'aa']);
  assert.deepEqual(new Set(opened.map(({ how }) => how)), new Set(['opened', 'resumed']));
  assert.equal(repo.read('docs/specs/aa/record.jsonl').match(/"type":"started"/g)?.length, 1);
});
