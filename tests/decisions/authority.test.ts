import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { copyOf, createRepo, ID, PLUGIN, recordOf, repoAt, TITLE } from '../support/index.ts';

const lastOf = (repo, type, folder?) => recordOf(repo, folder).findLast((entry) => entry.type === type);
const atResult = () => repoAt('human-approval', { lane: 'short' });

test("after the person's words, in any language, --land and --security give nothing, and the reply says so", () => {
  const atGate = atResult();
  for (const [words, command] of [
    ['looks good, but hold off on --land', `land ${ID}`],
    ["fine, though I can't give --security", `approve ${ID} --security`],
    ['sieht gut aus, aber bitte kein --land --squash', `land ${ID} --squash`],
    ['まだだめです --security --land', `approve ${ID} --security`],
  ]) {
    const repo = copyOf(atGate);
    const { systemMessage } = repo.type(`/the-loop:approve ${words}`);
    const { message, security } = lastOf(repo, 'approved');
    assert.deepEqual([message, security, lastOf(repo, 'land-authorized')], [words, undefined, undefined]);
    assert.match(systemMessage, /read as your words/);
    assert.ok(systemMessage.includes(`type: /the-loop:${command}`), systemMessage);
  }
  assert.match(atGate.type('/the-loop:approve --land=no').reason, /--land takes no value/);
  const quoted = atGate.type('/the-loop:approve -m "hold off on" --land').systemMessage;
  assert.match(quoted, /--land was read as your words/);
  assert.equal(lastOf(atGate, 'land-authorized'), undefined);
});

test("before the words they count, and an item's id is no word", () => {
  const atGate = atResult();
  for (const line of [
    '--security --land looks good',
    `${ID} --security --land -m looks good`,
    `--security ${ID} --land looks good`,
  ]) {
    const repo = copyOf(atGate);
    assert.doesNotMatch(repo.type(`/the-loop:approve ${line}`).systemMessage, /your words/);
    const { message, security } = lastOf(repo, 'approved');
    assert.deepEqual([message, security, lastOf(repo, 'land-authorized')?.route], ['looks good', true, 'typed'], line);
  }
});

test('work-on takes a late --land for words and its other flags for flags, and the command in its reply gives it', () => {
  const repo = createRepo();
  const { systemMessage } = repo.type(`/the-loop:work-on ${TITLE} --lane quick --land --id ${ID}`);
  assert.deepEqual([lastOf(repo, 'selected').lane, lastOf(repo, 'land-authorized')], ['quick', undefined]);
  repo.type(/\/the-loop:select \S+ --land/.exec(systemMessage)[0]);
  assert.deepEqual([lastOf(repo, 'selected').lane, lastOf(repo, 'land-authorized').route], ['quick', 'typed']);
});

test("a lane's name and an item's id are no words for select and work-on", () => {
  const started = repoAt('phase-selection');
  for (const line of ['select quick --land', `select ${ID} quick --land`, `work-on ${ID} --lane quick --land`]) {
    const repo = copyOf(started);
    assert.doesNotMatch(repo.type(`/the-loop:${line}`).systemMessage, /your words/);
    assert.equal(lastOf(repo, 'land-authorized')?.route, 'typed', line);
  }
  assert.match(started.type('/the-loop:select --lane quick and hold off on --land').systemMessage, /your words/);
  assert.equal(lastOf(started, 'land-authorized'), undefined);
});

test('in Codex, the command that is offered for a terminal has no --land that was only spoken of', () => {
  const repo = createRepo();
  const prompt = `$the-loop:work-on --lane quick --id ${ID} fix it, and hold off on --land`;
  const input = JSON.stringify({ session_id: 'scripted', cwd: repo.root, hook_event_name: 'UserPromptSubmit', prompt });
  const { systemMessage } = JSON.parse(
    repo.must(process.execPath, [join(PLUGIN, 'helper/dist/hook.cjs'), 'codex'], input),
  );
  assert.match(systemMessage, new RegExp(`run: the-loop select ${ID} --lane quick\n[^]*--land was read as your words`));
});

test("the agent cannot post a person's sign-off as a comment", () => {
  const repo = atResult();
  const decisionOn = (body) =>
    repo.hook('PreToolUse', { tool_name: 'Bash', tool_input: { command: `gh pr comment 2 --body '${body}'` } })
      ?.hookSpecificOutput?.permissionDecision;
  assert.equal(decisionOn('the-loop approve --security'), 'deny');
  assert.notEqual(decisionOn('This needs the-loop approve --security'), 'deny');
});
