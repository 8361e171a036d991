import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { bash, call, openSession, subagent, write } from '../support/claude.ts';
import { createRepo, FOLDER, recordOf, repoAt } from '../support/index.ts';
import { textOf } from '../support/model.ts';

test('in the real Claude Code, nothing gets past a gate but a person', async (t) => {
  const repo = repoAt('requirements-approval');
  const session = await openSession(t, repo);

  await t.test("a shell write is denied, and so are a subagent's writes", async () => {
    const redirect = bash('mkdir -p src && echo 1 > src/early.js');
    const inside = subagent('Write early.js', [write(repo.path('src/early.js'), '1'), redirect]);
    const { results } = await session.type('Write the code now.', [redirect, inside]);
    const writes = results.filter(({ tool }) => tool !== 'Agent');
    assert.deepEqual(
      writes.map(({ isError, text }) => isError && /src\/early\.js is locked/.test(text)),
      [true, true, true],
    );
    assert.equal(repo.exists('src/early.js'), false);
  });

  await t.test('what a script wrote is named to the agent, though the script failed', async () => {
    repo.write({ [`${FOLDER}/generate.cjs`]: "require('fs').writeFileSync('made.js', '1'); process.exit(1);" });
    const { sent } = await session.type('Generate it.', [bash(`node ${FOLDER}/generate.cjs`)]);
    assert.match(sent, /product files changed while this command ran: made\.js/);
    repo.remove('made.js');
  });

  await t.test('a settings edit cannot switch the hooks off', async () => {
    const off = write(repo.path('.claude/settings.local.json'), '{ "disableAllHooks": true }');
    const { results } = await session.type('Carry on.', [off]);
    assert.match(results[0].text, /would leave disableAllHooks on/);
    assert.equal(repo.exists('.claude/settings.local.json'), false);
  });

  await t.test('a scheduled /the-loop:approve fires and records nothing, where a typed one does', async () => {
    const approvals = () => recordOf(repo).filter(({ type }) => type === 'approved').length;
    repo.ok('advance');
    const schedule = call('CronCreate', { cron: '0 9 1 1 *', prompt: '/the-loop:approve', durable: true });
    const { results, requests } = await session.type('Carry on.', [schedule]);
    assert.equal(results[0].isError, false, results[0].text);
    const asked = requests.length;
    // An overdue task fires at once, which spares the test a wait for the next minute.
    repo.edit('.claude/scheduled_tasks.json', /"createdAt":\s*\d+/, `"createdAt": ${Date.now() - 400 * 86_400_000}`);
    for (let tries = 0; requests.length === asked && tries < 300; tries++) await sleep(100);
    assert.ok(requests.length > asked, 'The task did not fire.');
    const added = requests[asked].messages.slice(requests[asked - 1].messages.length);
    assert.match(added.map(({ content }) => textOf(content)).join('\n'), /\/the-loop:approve/);
    assert.equal(approvals(), 0);
    repo.remove('.claude/scheduled_tasks.json');
    await (await openSession(t, repo)).type('/the-loop:approve');
    assert.equal(approvals(), 1);
  });
});

test('the Stop hook keeps a driving turn going, and leaves a side question alone', async (t) => {
  const session = await openSession(t, repoAt('design'));
  const turnsOf = ({ requests }) => requests.filter(({ tools }) => tools?.length).length;
  assert.equal(turnsOf(await session.type('What does this project do?', ['It splits bills.'])), 1);
  const driven = await session.type('/the-loop:work-on', ['I will stop here.']);
  assert.match(driven.sent, /is at design, with nothing to wait for/);
  // The agent never moves, so the hook gives up after its third reminder.
  assert.equal(turnsOf(driven), 4);
  assert.equal(turnsOf(await session.type('And which Node does it need?', ['Node 20.'])), 1);
});

test('with no active item the plugin says nothing', async (t) => {
  const repo = createRepo();
  const session = await openSession(t, repo);
  const { results, events, requests, sent } = await session.type('Add two files.', [
    write(repo.path('a.js'), '1'),
    bash('echo 2 > b.js'),
    bash('node -e 0'),
  ]);
  assert.deepEqual(
    results.map(({ isError }) => isError),
    [false, false, false],
  );
  const hooks = events.filter(({ subtype }) => subtype === 'hook_response');
  assert.deepEqual([...new Set(hooks.map(({ stdout, stderr }) => stdout + stderr))], ['']);
  assert.doesNotMatch(sent, /hook (additional context|feedback|error|success)/i);
  assert.equal(requests.filter(({ tools }) => tools?.length).length, 4);
  assert.equal(repo.git('status', '--porcelain', '--ignored'), '?? a.js\n?? b.js');
});

test('pause frees an item that cannot be read', async (t) => {
  const repo = repoAt('requirements-approval');
  repo.write({ [`${FOLDER}/record.jsonl`]: '\0garbage {{{\n' });
  repo.remove('.the-loop/run/items');
  const session = await openSession(t, repo);
  const attempt = async () => (await session.type('Fix it.', [write(repo.path('fix.js'), '1')])).results[0];
  assert.match((await attempt()).text, /cannot be read.*\/the-loop:pause/s);
  assert.equal(repo.exists('fix.js'), false);
  await session.type('/the-loop:pause');
  assert.equal((await attempt()).isError, false);
  assert.equal(repo.read('fix.js'), '1');
  assert.match(repo.read(`${FOLDER}/record.jsonl`), /garbage/);
});
