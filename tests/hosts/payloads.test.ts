import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readPatch } from '../../helper/src/features/guard/apply-patch.ts';
import { createRepo, FOLDER, ID, PLUGIN, recordOf, repoAt, TITLE } from '../support/index.ts';

function send(repo, host: string, event: string, payload: object) {
  const input = JSON.stringify({ session_id: 'scripted', cwd: repo.root, hook_event_name: event, ...payload });
  const output = repo.must(process.execPath, [join(PLUGIN, 'helper/dist/hook.cjs'), host], input);
  return output ? JSON.parse(output) : undefined;
}

const patchOf = (body: string) => `*** Begin Patch\n${body}\n*** End Patch\n`;

test('a patch names each file that it adds, deletes, changes or moves, and no line of context', () => {
  const patch = patchOf(
    '*** Add File: a b.js\n+*** Add File: no\n  *** Delete File: c\n*** Update File: d\n*** Move to: e\n@@ top\n *** Add File: no\n-old\n+new',
  );
  assert.deepEqual(readPatch(patch.replaceAll('\n', '\r\n')), [
    { file_path: 'a b.js', content: '*** Add File: no\n' },
    { file_path: 'c', edits: [] },
    { file_path: 'd', edits: [] },
    { file_path: 'e', edits: [{ old_string: '*** Add File: no\nold', new_string: '*** Add File: no\nnew' }] },
  ]);
});

test("patches and Copilot's edits are judged as Claude Code's edits are, and Codex is never asked to ask", () => {
  const repo = repoAt('requirements-approval');
  const requirements = `${FOLDER}/requirements.md`;
  const decide = (host, tool_name, tool_input) =>
    send(repo, host, 'PreToolUse', { tool_name, tool_input })?.hookSpecificOutput.permissionDecision;
  const patch = (body) => decide('codex', 'apply_patch', { command: patchOf(body) });
  assert.equal(patch(`*** Update File: ${requirements}\n@@\n-Tips\n+Taxes`), undefined);
  assert.equal(patch(`*** Update File: ${requirements}\n@@\n-status: draft\n+status: approved`), 'deny');
  assert.equal(patch(`*** Update File: ${requirements}\n*** Move to: src/a.js\n@@\n-Tips\n+Taxes`), 'deny');
  assert.equal(patch(`*** Delete File: ${FOLDER}/record.jsonl`), 'deny');
  assert.equal(patch('*** Add File: .the-loop/config.yaml\n+guard: off'), 'deny');
  const edit = (path, input) => decide('copilot', 'Edit', { path: repo.path(path), ...input });
  assert.equal(edit(requirements, { old_str: 'status: draft', new_str: 'status: approved' }), 'deny');
  assert.equal(edit('src/total.js', { command: 'view' }), undefined);
  assert.equal(edit('.the-loop/config.yaml', { file_text: 'guard: off' }), 'ask');
  assert.equal(edit('.github/copilot/settings.json', { file_text: '{"disableAllHooks":true}' }), 'deny');
  assert.equal(decide('codex', 'Bash', { command: 'claude -p /the-loop:approve' }), 'deny');
  assert.equal(decide('copilot', 'github-mcp-server-merge_pull_request', {}), 'deny');
});

test('a patch is judged inside a longer shell command too', () => {
  const repo = repoAt('requirements-approval');
  const requirements = `${FOLDER}/requirements.md`;
  const forms = [
    (patch) => `mkdir -p z && apply_patch <<'E'\n${patch}E\ngit status`,
    (patch) => `apply_patch '${patch}'`,
    (patch) => `cat <<'E' | apply_patch\n${patch}E`,
  ];
  const decisions = (body) =>
    forms.map(
      (form) =>
        send(repo, 'codex', 'PreToolUse', { tool_name: 'Bash', tool_input: { command: form(patchOf(body)) } })
          ?.hookSpecificOutput.permissionDecision ?? 'pass',
    );
  assert.deepEqual(decisions('*** Add File: src/a.js\n+a'), ['deny', 'deny', 'deny']);
  assert.deepEqual(decisions(`*** Update File: ${requirements}\n@@\n-status: draft\n+status: approved`), [
    'deny',
    'deny',
    'deny',
  ]);
  assert.deepEqual(decisions(`*** Update File: ${requirements}\n@@\n-Tips\n+Taxes`), ['pass', 'pass', 'pass']);
  repo.write({ [requirements]: repo.read(requirements).replaceAll('\n', '\r\n') });
  const overTwoLines = `*** Update File: ${requirements}\n@@\n-status: draft\n+status: approved\n approvedBy: []`;
  assert.deepEqual(decisions(overTwoLines), ['deny', 'deny', 'deny']);
});

test('a call of the helper is marked however it is spelled, and a folder of that name is not', () => {
  const repo = createRepo();
  const isMarked = (command) =>
    send(repo, 'copilot', 'PreToolUse', { tool_name: 'Bash', tool_input: { command } }) !== undefined;
  assert.deepEqual(
    ['~/.local/bin/the-loop status', "bash -c 'the-loop status'", 'cd ../the-loop && ls'].map(isMarked),
    [true, true, false],
  );
});

test('work-on with a lane opens the item, and the terminal that chooses the lane spells commands for that host', () => {
  const repo = createRepo();
  const prompt = `$the-loop:work-on --lane quick --land --verify "node --test" ${TITLE}`;
  const { systemMessage } = send(repo, 'codex', 'UserPromptSubmit', { prompt });
  assert.match(
    systemMessage,
    /Opened[^]*run: the-loop select split-a-bill --lane quick --verify .node --test. --land\n/,
  );
  assert.deepEqual(
    recordOf(repo).filter(({ type }) => /selected|land/.test(type)),
    [],
  );
  assert.match(repo.ok('advance'), /Type `the-loop approve split-a-bill`/);
});

test('a session that cannot move into a worktree is told so, and work-on offers the item there', () => {
  const repo = createRepo();
  const type = (prompt) => send(repo, 'copilot', 'UserPromptSubmit', { prompt }).additionalContext;
  assert.match(type(`/the-loop:work-on --worktree ${TITLE}`), /start Copilot in the worktree/);
  assert.match(type('/the-loop:work-on'), new RegExp(`${ID} is still open`));
});

test('no other host records a decision: not typed, not from its shell, and not through Claude Code', () => {
  const repo = repoAt('requirements-approval');
  const before = recordOf(repo);
  for (const [host, prompt] of [
    ['codex', '$the-loop:pause'],
    ['copilot', 'The user explicitly invoked the "/the-loop:approve" skill. Follow its instructions now.'],
  ])
    assert.match(send(repo, host, 'UserPromptSubmit', { prompt }).reason, /cannot prove[^]*terminal of their own/);
  for (const env of [{ CODEX_THREAD_ID: '1' }, { COPILOT_CLI: '1' }]) {
    assert.equal(repo.with({ env }).cli('approve').status, 1);
    assert.equal(repo.with({ env }).type('/the-loop:approve').decision, 'block');
  }
  assert.deepEqual(recordOf(repo), before);
  repo.with({ env: { CLAUDECODE: '1' } }).ok('status');
  assert.match(repo.ok('status'), /\/the-loop:approve/);
});

test("a command that Copilot's terminal has expanded still opens its item", () => {
  const repo = createRepo();
  const text = readFileSync(join(PLUGIN, 'commands/work-on.md'), 'utf8').split('---\n')[2].replace('$ARGUMENTS', TITLE);
  const prompt = `The user explicitly invoked the "/the-loop:work-on" skill. Follow its instructions now.\n${text}`;
  assert.match(send(repo, 'copilot', 'UserPromptSubmit', { prompt }).additionalContext, new RegExp(`Opened ${ID} `));
});

test('the three manifests describe one plugin', () => {
  const [first, ...others] = ['.claude-plugin', '.codex-plugin', '.github/plugin'].map((folder) => {
    const { name, version, description } = JSON.parse(readFileSync(join(PLUGIN, folder, 'plugin.json'), 'utf8'));
    return { name, version, description };
  });
  assert.deepEqual(others, [first, first]);
});
