import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { test } from 'node:test';
import { readWritten } from '../../helper/src/repo/store/run/written.ts';
import { FOLDER, ID, repoAt, type Repo } from '../support/index.ts';
import { answerTo, assertEach, sendFrom } from './support.ts';

const written = (repo: Repo) => [...readWritten(repo.root, ID)].filter(Boolean).sort();
const patch = (...lines: string[]) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
const inCodex = (repo: Repo, command: string) =>
  sendFrom('codex', repo, 'PreToolUse', { tool_name: 'apply_patch', tool_input: { command } });

test('a new file is noted as written by the agent, whatever the tool', () => {
  const repo = repoAt('implementation');
  repo.askToWrite('a');
  answerTo(repo, 'Bash', { command: 'echo 1 > b; echo 1 | tee c; cp README.md d; mv README.md e; touch f' });
  answerTo(repo, 'PowerShell', { command: 'Set-Content g 1' });
  answerTo(repo, 'mcp__files__write_file', { path: repo.path('h'), content: '1' });
  inCodex(repo, patch('*** Add File: i', '+1', '*** Update File: package.json', '*** Move to: j'));
  sendFrom('copilot', repo, 'PreToolUse', { tool_name: 'Write', tool_input: { path: 'k', file_text: '1' } });
  assert.deepEqual(written(repo), 'a b c d e f g h i j k'.split(' '));
});

test('no file is noted that was there already, or whose call was denied', () => {
  const repo = repoAt('implementation');
  repo.write({ 'notes.txt': 'mine\n' });
  repo.askToWrite('notes.txt');
  answerTo(repo, 'Bash', { command: 'touch notes.txt; rm -f gone; cat absent' });
  assert.equal(answerTo(repo, 'Bash', { command: `touch a; echo 1 >> ${FOLDER}/record.jsonl` }), 'deny');
  assert.ok(inCodex(repo, patch('*** Add File: b', '+1', `*** Delete File: ${FOLDER}/record.jsonl`)));
  assert.ok(inCodex(repo, patch('*** Add File: .the-loop/config.yaml', '+guard: off', '*** Add File: c', '+1')));
  assert.deepEqual(written(repo), []);
});

test("in the spec folder, only the items' own folders are open while code is locked", () => {
  const repo = repoAt('requirements-approval');
  repo.write({ 'docs/specs/api/v1.json': '{}\n' });
  mkdirSync(repo.path('docs/specs/empty'));
  const writing = (path: string) => repo.askToWrite(`docs/specs/${path}`)?.permissionDecision ?? 'pass';
  assertEach(['openapi.json', 'api/v1.json', 'api/v2.json', 'schemas/user.json'], 'deny', writing);
  assertEach(
    [`${ID}/sketch.png`, 'draft-idea/sketch.png', 'new-item/requirements.md', 'empty/bugfix.md'],
    'pass',
    writing,
  );
  assert.equal(answerTo(repo, 'Bash', { command: 'rm -r docs/specs/api' }), 'deny');
  assert.equal(repoAt('implementation').askToWrite('docs/specs/openapi.json'), undefined);
});
