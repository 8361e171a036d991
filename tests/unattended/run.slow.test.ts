import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bash, read, withModel, write } from '../support/claude.ts';
import {
  createRepo,
  FOLDER,
  ID,
  recordOf,
  repoAt,
  SOLUTION,
  TEST_NAMES,
  workAt,
  worktreeOf,
} from '../support/index.ts';
import { commit, PERMITTED, run, startRun, stepIn, until } from './support.ts';

const TASKS = `${FOLDER}/tasks.md`;

function* put(repo, files) {
  for (const [path, text] of Object.entries(files)) {
    if (repo.exists(path)) yield read(repo.path(path));
    yield write(repo.path(path), text);
  }
}

/** An agent that does the example item's step, and then asks for the next. */
function worker(repo, seen) {
  return (prompt) =>
    function* () {
      const { node, task, command } = stepIn(prompt);
      seen.push(task ? `task ${task}` : node);
      if (command) yield bash(command);
      else if (!task) yield* put(repo, workAt(repo, node));
      else
        yield* put(repo, {
          ...SOLUTION,
          ...TEST_NAMES,
          [TASKS]: repo.read(TASKS).replace(`[ ] ${task}.`, `[x] ${task}.`),
        });
      yield commit();
      assert.match((yield bash('the-loop advance')).text, /^(WAIT|ASK_USER)/);
    };
}

function quickItem(repo, id = 'a') {
  repo.ok('start', id);
  repo.ok('select', '--lane', 'quick', '--verify', 'git --version');
  return repo;
}

await test('run takes an approved item to its last gate in fresh sessions, and after a kill repeats no finished task', async (t) => {
  const { repo, model } = await withModel(t, repoAt('implementation', { lane: 'standard' }));
  const seen = [];
  const work = worker(repo, seen);
  const first = startRun(repo, ...PERMITTED);
  model.serve((prompt) =>
    stepIn(prompt).task === '2' ? [() => (first.child.kill('SIGKILL'), 'Stopped.')] : work(prompt),
  );
  assert.match(
    (await first.ended).stderr,
    /At implementation. A person is needed at human-approval.\n.*step 1.*\n.*Write src/,
  );

  const played = model.serve(work);
  const { status, ran } = await run(repo, ...PERMITTED);
  assert.deepEqual(played.errors, []);
  const tasks = repo.json('trace').tasks.map(({ id }) => `task ${id}`);
  assert.deepEqual(seen, [...tasks, 'verification', 'self-review', 'security-review']);
  assert.deepEqual([status, ran.stopped, ran.node, ran.steps], [0, 'gate', 'human-approval', seen.length - 1]);
  for (const { messages } of played.requests)
    assert.ok(JSON.stringify(messages).split('one step of an unattended').length <= 2);
  assert.match(repo.read(`${FOLDER}/ticket.md`), /An unattended run ended:\n {2}> \d steps in .* human-approval/);
  repo.ok('approve');
});

await test('a model that does nothing stops the run, and no session can record a decision', async (t) => {
  const { repo, model } = await withModel(t, repoAt('requirements-definition', { lane: 'standard' }));
  const before = recordOf(repo).length;
  repo.write({ '.git/decide.sh': 'the-loop select --lane quick' });
  const played = model.serve(() => [bash('the-loop pause'), bash('sh .git/decide.sh'), bash('the-loop run')]);
  const { status, ran } = await run(repo, ...PERMITTED, '--model', 'claude-made-up');
  assert.deepEqual([status, ran.stopped, ran.steps], [1, 'no-progress', 2]);
  assert.equal(played.requests.find(({ tools }) => tools?.length).model, 'claude-made-up');
  assert.deepEqual(
    played.results.map(({ isError }) => isError),
    Array(6).fill(true),
  );
  assert.match(played.results[1].text, /a person's decision/);
  assert.deepEqual(
    recordOf(repo)
      .slice(before)
      .map(({ type }) => type),
    ['run-ended'],
  );
});

await test("the person's permissions hold, and the run says which were missing", async (t) => {
  const { repo, model } = await withModel(t, quickItem(createRepo()));
  model.serve(() => [write(repo.path('a.txt'), 'a')]);
  const { ran, stderr } = await run(repo);
  assert.match(stderr, /no setting allows Edit, Write, Bash\(the-loop prove \*\)/);
  assert.match(ran.summary, /changed nothing.*not permitted: Write .*a\.txt/);
  assert.equal(repo.exists('a.txt'), false);
  const settings = { permissions: { defaultMode: 'acceptEdits', allow: ['Bash(git *)', 'Bash(the-loop:*)'] } };
  repo.write({ [`${repo.env.CLAUDE_CONFIG_DIR}/settings.json`]: JSON.stringify(settings) });
  const allowed = await run(repo, '--max-steps', '1');
  assert.doesNotMatch(allowed.stderr, /Warning/);
  assert.deepEqual([allowed.ran.stopped, repo.read('a.txt')], ['steps', 'a']);
});

await test('it backs off on a rate limit, and stops at its caps on cost and time', async (t) => {
  const { repo, model } = await withModel(t, quickItem(createRepo()));
  model.serve(() => [write(repo.path('a.txt'), 'a')]);
  model.limit(2);
  const { ran, stderr } = await run(repo, ...PERMITTED, '--interval', '0.05', '--max-cost', '0.000001');
  assert.equal(stderr.match(/Rate limited/g).length, 2);
  assert.deepEqual([ran.stopped, ran.steps, ran.node], ['cost', 1, 'verification']);
  model.serve(() => [bash('node -e "setTimeout(() => {}, 60000)"')]);
  assert.equal((await run(repo, ...PERMITTED, '--max-minutes', '0.02')).ran.stopped, 'time');
});

await test('--watch waits for an answer with no model call, keeps a second runner out, and ends on Ctrl-C', async (t) => {
  const local = createRepo();
  local.ok('start', 'a');
  const { repo, model } = await withModel(t, local);
  const ask = [bash("the-loop advance --ask 'Which file?'")];
  const played = model.serve(() =>
    played.results.length === 0 ? ask : [bash('node -e "setTimeout(() => {}, 60000)"')],
  );
  const { child, output, ended } = startRun(repo, ...PERMITTED, '--watch', '--interval', '0.1');
  await until(() => output.stderr.includes('Watching'));
  assert.match((await run(repo)).ran.error.message, /Another the-loop run is working on a/);
  assert.equal(played.requests.length, 0);
  repo.ok('select', '--lane', 'quick');
  await until(() => output.stderr.includes('Which file?\n'));
  assert.doesNotMatch(output.stderr, /step 2/);
  repo.ok('advance', '--note', 'a.txt');
  await until(() => output.stderr.includes('setTimeout'));
  child.kill('SIGINT');
  assert.equal(JSON.parse((await ended).stdout).stopped, 'interrupted');
  assert.match(repo.ok('doctor'), /lock/);
  assert.match(repo.read('docs/specs/a/ticket.md'), /It was interrupted/);
});

await test('what cannot run is refused before anything is written, and a pause is never lifted', async (t) => {
  const { repo } = await withModel(t, repoAt('implementation', { lane: 'standard' }));
  repo.ok('pause');
  repo.commit();
  const refused = async (from, ...args) => (await run(from, ...args)).ran.error.message;
  assert.match(await refused(repo, '--claude', 'nowhere'), /no program nowhere/);
  assert.match(await refused(repo.with({ env: { ANTHROPIC_API_KEY: undefined } })), /not logged in/);
  assert.match(await refused(repo, 'no-such-item'), /no item "no-such-item"/);
  assert.match(await refused(repo, '--permission-mode', 'bypassPermissions'), /invalid/);
  assert.match(await refused(repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } }), ...PERMITTED), /a person's to give/);
  repo.git('switch', 'main');
  assert.equal((await run(repo, ID)).ran.steps, 0);
  assert.equal(repo.json('status').state, 'paused');
  assert.equal(repo.git('status', '--porcelain'), '');
  repo.write({ '.claude/settings.json': '{ "disableAllHooks": true }' });
  assert.match(await refused(repo), /would have no guard/);
});

await test('run --all takes an item up only after its parent, and leaves one whose parent has no code yet', async (t) => {
  const { repo, model } = await withModel(t, createRepo());
  for (const [id, after] of [['z'], ['y', 'z'], ['x', 'y'], ['idle'], ['late', 'idle']]) {
    repo.ok('start', id, ...(after ? ['--after', after] : []));
    if (id !== 'idle') repo.ok('select', '--lane', 'quick', '--verify', 'git --version', '--land');
  }
  repo.commit();
  repo.git('switch', 'main');
  model.serve((prompt) => {
    const { item, command } = stepIn(prompt);
    return [bash(command ?? `echo *.txt > ${item}.txt && the-loop prove`)];
  });
  const { ran } = await run(repo, '--all', '--jobs', '8', ...PERMITTED);
  assert.deepEqual(
    ran.map(({ workItem, stopped }) => `${workItem} ${stopped}`),
    ['late waiting', 'x done', 'y done', 'z done'],
  );
  assert.match(ran[0].summary, /waits for idle/);
  assert.match(repo.git('show', 'main:x.txt'), /y.txt z.txt/);
});

await test("eight items run at once in worktrees, and none touches another's files", async (t) => {
  const { repo, model } = await withModel(t, createRepo());
  const ids = 'abcdefgh'.split('');
  for (const id of [...ids, 'idle']) {
    if (id === 'idle') repo.ok('start', id);
    else quickItem(repo, id);
    repo.commit();
    repo.git('switch', 'main');
  }
  model.serve((prompt) => [
    bash(`echo "$THE_LOOP_WORK_ITEM" > ${stepIn(prompt).item}.txt && git add -A && git commit -qm Do`),
  ]);
  const { ran, stderr } = await run(repo, '--all', '--jobs', '8', '--through', 'built', ...PERMITTED);
  assert.deepEqual(
    ran.map(({ workItem, stopped }) => `${workItem} ${stopped}`),
    ids.map((id) => `${id} done`),
  );
  assert.ok(stderr.lastIndexOf('step 1') < stderr.indexOf('Bash echo'), 'all were started before any had acted');
  for (const id of ids) {
    const changed = repo.git('diff', '--name-only', 'main', `the-loop/${id}`).split('\n');
    assert.deepEqual(
      changed.filter((path) => !path.startsWith(`docs/specs/${id}/`)),
      [`${id}.txt`],
    );
    assert.equal(repo.read(`${worktreeOf(repo, id)}/${id}.txt`), `${id}\n`);
  }
  assert.equal(repo.git('status', '--porcelain'), '');
  assert.equal(repo.exists(worktreeOf(repo, 'idle')), false);
});
