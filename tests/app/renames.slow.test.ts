import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, FOLDER, PLUGIN, repoAt, TITLE, type Repo } from '../support/index.ts';

const failing = (repo: Repo, FAULT: string) =>
  repo.with({
    env: { FAULT, NODE_OPTIONS: `--require ${JSON.stringify(join(PLUGIN, 'tests/app/rename-fault.cjs'))}` },
  });

for (const code of ['EPERM', 'EBUSY', 'EACCES'])
  test(`approve succeeds although every rename first meets ${code}`, () => {
    const repo = repoAt('requirements-approval');
    failing(repo, `${code} 1`).ok('approve');
    assert.match(repo.read(`${FOLDER}/requirements.md`), /status: approved/);
  });

test("a draft's folder is moved at the second try, and a rename that never works is reported", () => {
  const repo = createRepo();
  const { workItem } = repo.json('start', TITLE, '--draft');
  assert.match(failing(repo, 'EPERM Infinity split-a-bill$').cli('start', workItem).stderr, /EPERM[^]*Next: /);
  failing(repo, 'EBUSY 1').ok('start', workItem);
  assert.ok(repo.exists(`${FOLDER}/requirements.md`));
});

test('a draft moves into a worktree that is on another disk', () => {
  const repo = createRepo();
  const { workItem, file } = repo.json('start', TITLE, '--draft');
  const { worktree } = failing(repo, 'EXDEV 1 draft-split-a-bill$').json('start', workItem, '--worktree');
  assert.deepEqual([repo.exists(file), repo.exists(`${worktree}/${FOLDER}/requirements.md`)], [false, true]);
});

test('one file of the helper renames', () => {
  const source = join(PLUGIN, 'helper/src');
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const renaming = files.filter((file) => readFileSync(join(source, file), 'utf8').includes('renameSync'));
  assert.deepEqual(renaming, [join('repo', 'files', 'move.ts')]);
});
