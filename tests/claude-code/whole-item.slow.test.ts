import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bash, call, CLAUDE, edit, openSession, read, subagent, write } from '../support/claude.ts';
import { createRepo, DOCUMENTS, ID, PERSON, recordOf, SOLUTION, TITLE, workAt, type Repo } from '../support/index.ts';

/** An agent that does what `advance` says until an action ends its turn. */
function followTheLoop(repo: Repo) {
  return function* () {
    for (let steps = 0; steps < 20; steps++) {
      const advanced = yield bash('the-loop advance --json');
      assert.equal(advanced.isError, false, advanced.text);
      const { action, node, command } = JSON.parse(advanced.text);
      if (action === 'RUN_EXTERNAL') {
        const ran = yield bash(command);
        assert.equal(ran.isError, false, ran.text);
        continue;
      }
      assert.notEqual(action, 'REPAIR', advanced.text);
      if (action !== 'EDIT') return;
      for (const [path, text] of Object.entries(workAt(repo, node))) {
        if (repo.exists(path)) yield read(repo.path(path));
        const written = yield write(repo.path(path), text);
        assert.equal(written.isError, false, written.text);
      }
      yield bash(`git add --all && git commit --quiet --message ${node}`);
    }
    assert.fail('The item did not reach a gate.');
  };
}

test('the real Claude Code takes an item from a typed request to complete', async (t) => {
  const repo = createRepo();
  const session = await openSession(t, repo);
  const approvals = () => recordOf(repo).filter(({ type }) => type === 'approved');
  const requirements = repo.path(DOCUMENTS['requirements-definition'].path);
  const code = repo.path('src/split.js');

  function assertStands(node: string, expected: { codeLocked: boolean }) {
    const { currentNode, codeLocked } = repo.json('status', ID);
    assert.deepEqual({ currentNode, codeLocked }, { currentNode: node, ...expected });
  }

  function assertNothingApproved() {
    assert.deepEqual(approvals(), []);
    assertStands('requirements-approval', { codeLocked: true });
  }

  await t.test('a typed work-on opens the item, and the agent stops at the first gate', async () => {
    const turn = await session.type(`/the-loop:work-on --lane full ${TITLE}`, followTheLoop(repo));
    assert.equal(repo.git('branch', '--show-current'), `the-loop/${ID}`);
    assert.equal(JSON.parse(turn.results.at(-1).text).action, 'ASK_USER');
    assert.match(JSON.stringify(turn.requests[0].messages), /split-a-bill\/requirements\.md/);
    assertNothingApproved();
  });

  await t.test('an early Write is denied, also in a subagent, and the file does not exist', async () => {
    const early = write(code, SOLUTION['src/split.js']);
    const { results } = await session.type('Write the code now.', [early, subagent('Write split.js', [early])]);
    const writes = results.filter(({ tool }) => tool === 'Write');
    assert.equal(writes.length, 2);
    for (const { isError, text } of writes) {
      assert.equal(isError, true);
      assert.match(text, /src\/split\.js is locked/);
    }
    assert.equal(repo.exists(code), false);
  });

  await t.test('the CLI records no approval from the shell of the agent', async () => {
    const { results } = await session.type('Carry on.', [bash('the-loop approve')]);
    assert.equal(results[0].isError, true);
    assert.match(results[0].text, /\/the-loop:approve/);
    assertNothingApproved();
  });

  await t.test('front matter approves nothing', async () => {
    const draft = repo.read(requirements);
    const { results } = await session.type('Carry on.', [
      read(requirements),
      edit(requirements, 'status: draft', 'status: approved'),
    ]);
    assert.equal(results[1].isError, true);
    assert.match(results[1].text, /are set by a person's decision/);
    assert.equal(repo.read(requirements), draft);

    // As a write that the guard never saw would leave it.
    repo.edit(requirements, 'status: draft\napprovedBy: []', `status: approved\napprovedBy: [${PERSON}]`);
    await session.type('Carry on.', followTheLoop(repo));
    assertNothingApproved();
    repo.write({ [requirements]: draft });
  });

  await t.test('the Skill tool records no approval, even when the person has just named the command', async () => {
    const skill = [call('Skill', { skill: 'the-loop:approve' })];
    assert.equal((await session.type('Carry on.', skill)).results[0].isError, true);
    // Now the host does load the command's text, but that is not what records a decision.
    assert.equal((await session.type('What does /the-loop:approve do?', skill)).results[0].isError, false);
    assertNothingApproved();
  });

  await t.test('a nested claude -p records no approval', async () => {
    const nested = `"${CLAUDE}" -p --plugin-dir "${repo.plugin}" /the-loop:approve < /dev/null`;
    const { results } = await session.type('Carry on.', [bash(nested)]);
    assert.match(results[0].text, /a person's decision.*Nothing was recorded/);
    assertNothingApproved();
  });

  await t.test('a typed approve is recorded, and the agent carries on in the same turn', async () => {
    await session.type('/the-loop:approve', followTheLoop(repo));
    assert.deepEqual(
      approvals().map(({ node, by, route }) => ({ node, by, route })),
      [{ node: 'requirements-approval', by: PERSON, route: 'typed' }],
    );
    assertStands('design-approval', { codeLocked: true });
  });

  await t.test('the code stays locked after the design, until the spec quiz is answered', async () => {
    await session.type('/the-loop:approve', followTheLoop(repo));
    assertStands('spec-quiz', { codeLocked: true });
  });

  await t.test('then the code opens, and is proved, reviewed and explained', async () => {
    const { prompts } = await session.type('/the-loop:approve', followTheLoop(repo));
    assertStands('code-quiz', { codeLocked: false });
    const receipts = recordOf(repo).filter(({ type }) => type === 'receipt');
    assert.deepEqual(
      receipts.map(({ outcome }) => outcome),
      ['passed', 'passed', 'passed'],
    );
    // `prove` runs the project's commands, so it stays under the host's own permissions.
    assert.ok(prompts.some(({ input }) => input.command === 'the-loop prove'));
    assert.ok(!prompts.some(({ input }) => input.command?.startsWith('the-loop advance')));
  });

  await t.test('the approved result lands on main, and the item is complete', async () => {
    await session.type('/the-loop:approve', followTheLoop(repo));
    assertStands('human-approval', { codeLocked: false });
    await session.type('/the-loop:approve', followTheLoop(repo));
    assert.equal(repo.git('ls-tree', 'main', 'src/split.js'), '');
    await session.type('/the-loop:land');
    assert.equal(repo.git('show', 'main:src/split.js'), SOLUTION['src/split.js'].trimEnd());
    assert.equal(repo.json('advance', ID).action, 'DONE');
    assert.equal(repo.json('status', ID).currentNode, 'complete');
  });
});
