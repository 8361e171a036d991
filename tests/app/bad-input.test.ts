import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { createFolder, createRepo, DOCUMENTS, FOLDER, repoAt } from '../support/index.ts';

const REQUIREMENTS = DOCUMENTS['requirements-definition'];

test('outside a git repository the message says so, and nothing is made', () => {
  const folder = createFolder();
  folder.write({ 'notes.txt': '' });
  const { status, stderr } = folder.cli('start', 'anything');
  assert.equal(status, 2);
  assert.match(stderr, /not in a git repository\.\nNext: .*git init/);
  assert.deepEqual(readdirSync(folder.root), ['notes.txt']);
});

test('an unknown id, or one that would leave the spec folder, changes nothing', () => {
  const repo = createRepo();
  const calls = [
    ['start', 'x', '--id', '../out'],
    ['start', '../../out'],
    ['start', '!!!'],
    ['check', '../..'],
    ['advance', 'nope'],
    ['status'],
    ['start', 'x', '--spec-dir', '../specs'],
  ];
  for (const call of calls) {
    const { status, stdout } = repo.cli(...call, '--json');
    assert.equal(status, 2, call.join(' '));
    assert.ok(JSON.parse(stdout).error.fix);
  }
  assert.equal(repo.git('status', '--porcelain', '--ignored', '--branch'), '## main');
});

test('a bad document is named with its line, and left as it is', () => {
  const repo = repoAt('requirements-definition');
  const cases = [
    ['', /is empty|unwritten|template/i, 1],
    [REQUIREMENTS.text.replace('status: draft', 'status: draft: x'), /front matter/i, 5],
    [
      `---js\n{ a: require('fs').writeFileSync(${JSON.stringify(repo.path('ran'))}, '') }\n---\n${REQUIREMENTS.text}`,
      /js|YAML/,
      1,
    ],
  ];
  for (const [text, message, line] of cases) {
    repo.write({ [REQUIREMENTS.path]: text });
    const finding = repo.json('advance').findings.find((each) => message.test(each.message));
    assert.deepEqual([finding?.file, finding?.line], [REQUIREMENTS.path, line]);
    assert.equal(repo.read(REQUIREMENTS.path), text);
  }
  assert.ok(!repo.exists('ran'));
});

test('both phase-1 documents block', () => {
  const repo = repoAt('requirements-approval');
  repo.write({ [`${FOLDER}/bugfix.md`]: REQUIREMENTS.text });
  assert.deepEqual(
    repo.json('advance').findings.map(({ code }) => code),
    ['two-documents'],
  );
});

test('one run reports a cycle and an unknown id together', () => {
  const repo = repoAt('tasks-breakdown');
  const { path, text } = DOCUMENTS['tasks-breakdown'];
  repo.write({ [path]: text.replace('_ none', '_ 2').replace('R2.1', 'R2.1, R9.9') });
  const { action, findings } = repo.json('advance');
  assert.equal(action, 'REPAIR');
  assert.match(findings.map(({ message }) => message).join('\n'), /cycle[^]*R9\.9|R9\.9[^]*cycle/);
});

test('a config with the wrong type names its line, and a misspelt key the nearest one', () => {
  const repo = createRepo();
  repo.write({ '.the-loop/config.yaml': 'lane: quick\nverify: npm test\n' });
  assert.match(repo.cli('start', 'tips').stderr, /config\.yaml:2: verify must be a list/);
  repo.write({ '.the-loop/config.yaml': '\uFEFFgaurd: off\r\n' });
  assert.match(repo.json('start', 'tips').findings.at(-1).fix, /Did you mean "guard"/);
});
