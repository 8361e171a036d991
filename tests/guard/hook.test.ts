import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, FOLDER, PLUGIN, repoAt, TITLE, workAt } from '../support/index.ts';
import { during } from './support.ts';

const raw = (repo, input) => repo.run(process.execPath, [join(PLUGIN, 'helper/dist/hook.cjs')], input);
const decision = (repo) => repo.askToWrite('src/split.js')?.permissionDecision;

test('a malformed or empty payload gets no answer and no crash, and a 20 MB one is judged', () => {
  const repo = repoAt('design');
  const odd = { hook_event_name: 'PreToolUse', tool_name: 'Write', tool_input: null, cwd: 7 };
  for (const input of ['', '{"hook_event_name":', 'null', '[]', JSON.stringify(odd)]) {
    const { status, stdout } = raw(repo, input);
    assert.deepEqual([status, stdout], [0, '']);
  }
  assert.equal(repo.askToWrite('src/big.js', 'x'.repeat(20_000_000)).permissionDecision, 'deny');
});

test('a damaged cache changes no answer', () => {
  const repo = repoAt('design');
  assert.equal(decision(repo), 'deny');
  const cache = '.the-loop/run/stances/the-loop%2fsplit-a-bill.json';
  repo.edit(cache, '"codeLocked":true', '"codeLocked":false');
  assert.equal(decision(repo), 'deny');
  repo.write({ [cache]: '\0\0', '.the-loop/run/branches/the-loop%2fsplit-a-bill.json': '{' });
  assert.equal(decision(repo), 'deny');
});

test('an item that cannot be read locks the code and says how to go on, and pause frees it', () => {
  const repo = repoAt('implementation');
  repo.write({ [`${FOLDER}/record.jsonl`]: 'garbage', '.the-loop/config.yaml': '\t:[' });
  repo.remove('.the-loop/run/items');
  assert.match(
    repo.askToWrite('src/split.js').permissionDecisionReason,
    /record\.jsonl is damaged[^]*\/the-loop:pause/,
  );
  assert.match(repo.type('/the-loop:pause').systemMessage, /paused/);
  assert.equal(decision(repo), undefined);
  assert.equal(repo.read(`${FOLDER}/record.jsonl`), 'garbage');
});

test('what a command changed is named once to the agent, also when it failed or committed, and then to the person', () => {
  const repo = repoAt('requirements-approval');
  const failed = during(repo, () => repo.write({ 'src/total.js': 'one\n' }), { event: 'PostToolUseFailure' });
  assert.match(failed, /ran: src\/total\.js\./);
  assert.equal(
    during(repo, () => {}),
    undefined,
  );
  const committed = during(repo, () => {
    repo.write({ 'src/total.js': 'two\n' });
    repo.commit();
  });
  assert.match(committed, /src\/total\.js/);
  assert.match(repo.json('advance').brief, /changed while the code was locked: `src\/total\.js`/);
  repo.git('restore', '--source=main', 'src/total.js');
  assert.doesNotMatch(repo.json('advance').brief, /total\.js/);
});

test('work from before the item and work pulled from upstream are never blamed', () => {
  const upstream = createRepo();
  const repo = upstream.clone();
  repo.write({ 'notes.txt': 'mine\n', 'README.md': 'mine too\n' });
  repo.ok('start', TITLE);
  upstream.write({ 'src/theirs.js': '1\n' });
  upstream.commit();
  assert.equal(
    during(repo, () => repo.git('pull', '--no-rebase', 'origin', 'main')),
    undefined,
  );
  const told = during(repo, () => {
    repo.write({ 'notes.txt': 'overwritten\n' });
    repo.git('restore', 'README.md');
  });
  assert.match(told, /ran: README\.md and notes\.txt\./);
});

test('past its deadline the comparison says so', { skip: process.platform === 'win32' }, () => {
  const repo = repoAt('design');
  const call = { tool_name: 'Bash', tool_input: { command: 'node tool.js' } };
  repo.hook('PreToolUse', call);
  repo.git('config', 'core.fsmonitor', 'sleep 1 <&- >&- 2>&-; :');
  const told = repo.with({ env: { THE_LOOP_COMPARE_MS: '50' } }).hook('PostToolUse', call);
  assert.match(told.hookSpecificOutput.additionalContext, /not compared/);
});

test('Stop keeps a driven turn going, for three tries without progress, and no other turn', () => {
  const repo = repoAt('design');
  const stop = (prompt_id) => repo.hook('Stop', { prompt_id })?.decision;
  repo.type('/the-loop:work-on', { prompt_id: 'driven' });
  assert.equal(stop('a side question'), undefined);
  assert.deepEqual(
    [stop('driven'), stop('driven'), stop('driven'), stop('driven')],
    ['block', 'block', 'block', undefined],
  );
  repo.write(workAt(repo, 'design'));
  assert.equal(stop('driven'), 'block');
  repo.write(workAt(repo, 'test-planning'));
  assert.equal(stop('driven'), undefined, 'a gate ends the turn');
});

test("Stop lets go at a step command's own target, and for a parked question", () => {
  const repo = repoAt('design');
  repo.type('/the-loop:create-design', { prompt_id: 'one' });
  repo.write(workAt(repo, 'design'));
  assert.equal(repo.hook('Stop', { prompt_id: 'one' }), undefined);
  repo.type('/the-loop:work-on', { prompt_id: 'two' });
  repo.ok('advance', '--ask', 'Which runner?');
  assert.equal(repo.hook('Stop', { prompt_id: 'two' }), undefined);
});
