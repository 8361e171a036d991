import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TEXTS } from '../handoff/post-support.ts';
import { bash, call, openSession, read, write } from '../support/claude.ts';
import { createRepo, FOLDER, ID } from '../support/index.ts';

test('in the real Claude Code, a conversation becomes an item at the gate that it had reached', async (t) => {
  const repo = createRepo();
  const session = await openSession(t, repo);
  const draft = (name) => repo.path(`docs/specs/draft-${ID}/${name}`);
  const args = `draft-${ID} --title 'Split a bill' --approved-in-chat brainstorm.md`;

  const drafting = await session.type('/the-loop:handoff', [
    call('Skill', { skill: 'the-loop:handoff-to-the-loop' }),
    bash("the-loop start 'Split a bill' --draft"),
    read(draft('requirements.md')),
    write(draft('requirements.md'), TEXTS['requirements.md']),
    write(draft('brainstorm.md'), TEXTS['brainstorm.md']),
    bash(`the-loop handoff build ${args}`),
    'Shall I hand it over?',
  ]);
  assert.deepEqual(
    drafting.results.filter(({ isError }) => isError),
    [],
  );
  assert.match(drafting.sent, /Keep every rejected option/);
  assert.match(drafting.results.at(-1).text, /`brainstorm\.md`: approved in chat/);
  assert.equal(repo.exists(FOLDER), false);

  const posting = await session.type('Yes.', [bash(`the-loop handoff post ${args} --confirmation 'Yes.'`)]);
  assert.equal(posting.results[0].isError, false, posting.results[0].text);
  assert.equal(posting.prompts.length, 1, 'the host asks before the post');

  await session.type('/the-loop:select --lane full', [bash('the-loop advance')]);
  const { currentNode, codeLocked } = repo.json('status');
  assert.deepEqual([currentNode, codeLocked], ['requirements-approval', true]);
  assert.match(repo.read(`${FOLDER}/brainstorm.md`), /approvedVia: .?handoff/);
});
