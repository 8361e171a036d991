import assert from 'node:assert/strict';
import { readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, DOCUMENTS, FOLDER, ID, PLUGIN, recordOf } from '../support/index.ts';
import { FIX_PLAN, KIRO, OPENSPEC, SPEC_KIT } from './import-samples.ts';

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu);

function textOf(repo, folder) {
  const files = readdirSync(repo.path(folder), { recursive: true, encoding: 'utf8' }).map(
    (name) => `${folder}/${name}`,
  );
  return files.map((file) => (statSync(repo.path(file)).isFile() ? repo.read(file) : '')).join('\n');
}

/** Imports it, and holds the result to what every import promises. Gives its criteria and its ticks. */
function imported(repo, path, source) {
  repo.commit();
  const { workItem, folder, findings } = repo.json('import', path);
  const left = wordsOf(textOf(repo, folder));
  for (const word of wordsOf(textOf(repo, source))) {
    assert.ok(left.includes(word), `"${word}" is lost`);
    left.splice(left.indexOf(word), 1);
  }
  assert.deepEqual(repo.git('status', '--porcelain'), '?? docs/');
  assert.ok(findings.some(({ message }) => message.includes('Security considerations')));
  assert.ok(findings.some(({ message }) => message.includes('testing-plan.md')));
  assert.equal(repo.cli('import', path).status, 1);
  const { criteria, tasks } = repo.json('trace', workItem);
  const started = repo.json('start', workItem);
  assert.equal(recordOf(repo, started.folder)[0].adopted, undefined);
  assert.equal(repo.json('status').codeLocked, true);
  const ticks = tasks.map(({ id, done }) => `${id}${done ? 'x' : ''}`);
  return [started.workItem, criteria.map(({ id }) => id).join(' '), ticks.join(' ')];
}

await test('a change that the real OpenSpec CLI made and validated becomes a draft, with its deltas', () => {
  const repo = createRepo().with({ env: { OPENSPEC_TELEMETRY: '0', DO_NOT_TRACK: '1', CI: 'true' } });
  const openspec = (...args) =>
    repo.must(process.execPath, [join(PLUGIN, 'node_modules/@fission-ai/openspec/bin/openspec.js'), ...args]);
  const change = 'openspec/changes/add-export';
  openspec('init', '--tools', 'none');
  openspec('new', 'change', 'add-export');
  repo.write(under(change, OPENSPEC));
  openspec('validate', 'add-export', '--strict');
  assert.deepEqual(imported(repo, change, change), ['add-export', 'R1.1 R1.2', '1.1x 1.2 2.1']);
  assert.equal(repo.read('docs/specs/add-export/specs/export.md'), OPENSPEC['specs/export/spec.md']);
  assert.match(repo.read('docs/specs/add-export/design.md'), /\n# not a heading\n/);
  assert.equal(repo.json('check').nodes.find(({ node }) => node === 'capability-docs').status, 'pending');
});

await test('a Kiro spec, a spec-kit feature and a fix plan keep every word and tick, and approve nothing', () => {
  const samples = [
    ['.kiro/specs/pay-reminders', '/tasks.md', KIRO, ['pay-reminders', 'R1.1 R1.2', '1x 2 2.1']],
    ['specs/001-albums', '', SPEC_KIT, ['photo-albums', 'R1 R2', 'T001x T002']],
    ['specs', '/fix_plan.md', FIX_PLAN, ['stop-double-charges', 'R1.1', '1x 2']],
  ];
  for (const [folder, file, files, expected] of samples)
    assert.deepEqual(imported(createRepo(under(folder, files)), folder + file, folder), expected);
});

await test('what is not understood is refused, and nothing is written', () => {
  const repo = createRepo({ 'notes/todo.md': '# Later\n', 'specs/fix_plan.md': 'Nothing yet.\n', ...under('k', KIRO) });
  for (const path of ['notes', 'notes/todo.md', 'specs', 'nowhere', '.']) {
    const { status, stderr } = repo.cli('import', path);
    assert.equal(status, 2, path);
    assert.match(stderr, /Next: Name one OpenSpec change/);
  }
  assert.equal(repo.git('status', '--porcelain', '--ignored'), '');
  symlinkSync(repo.path('notes/todo.md'), repo.path('k/link.md'));
  assert.match(repo.ok('import', 'k', '--id', 'mine'), /draft-mine[^]*not followed: link.md[^]*gates still need/);
});

await test("a folder in the-loop's own format is adopted where it lies", () => {
  const text = Object.values(DOCUMENTS).flatMap((files) =>
    typeof files === 'string' ? [files] : Object.values(files),
  );
  const requirements = text.find((each) => each.includes('# Requirements:'));
  const own = `---\nworkItem: ${ID}\nstatus: approved\n---\n${requirements.replace(/^---[^]*?---/, '')}`;
  const repo = createRepo({ [`${FOLDER}/requirements.md`]: own, 'old/x/requirements.md': own });
  assert.match(repo.cli('import', 'old/x').stderr, /set specDir to old/);
  assert.equal(repo.json('import', FOLDER).folder, FOLDER);
  assert.deepEqual(recordOf(repo)[0].adopted, ['requirements.md']);
  assert.equal(repo.read(`${FOLDER}/requirements.md`), own);
});
