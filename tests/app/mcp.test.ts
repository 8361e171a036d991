import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { createFolder, createRepo, DOCUMENTS, ID, recordOf, repoAt, type Repo } from '../support/index.ts';

async function connect(t: TestContext, { plugin, cwd, env }: Repo) {
  const client = new Client({ name: 'test', version: '0' });
  const args = [join(plugin, 'helper/dist/mcp.cjs')];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  t.after(() => client.close());

  async function ask(name: string, input = {}) {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    return { isError, text: content[0].text };
  }

  async function json(name: string, input = {}) {
    const { isError, text } = await ask(name, input);
    assert.equal(isError, false, text);
    return JSON.parse(text);
  }

  return { client, ask, json };
}

test('the server offers the read tools, advance and handoff, and no tool that decides', async (t) => {
  const repo = repoAt('requirements-approval');
  const { client, ask, json } = await connect(t, repo);
  const { tools } = await client.listTools();
  assert.deepEqual(
    Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint === true])),
    {
      status: true,
      check: true,
      trace: true,
      why: true,
      templates: true,
      advance: false,
      handoff: false,
    },
  );

  const before = recordOf(repo);
  assert.equal((await ask('approve')).isError, true);
  assert.equal((await json('advance')).action, 'ASK_USER');
  assert.deepEqual(recordOf(repo), before);
});

test('status, check and trace answer as the CLI does', async (t) => {
  const repo = repoAt('implementation');
  const { json } = await connect(t, repo);
  for (const verb of ['status', 'check', 'trace']) assert.deepEqual(await json(verb), repo.json(verb));
  assert.deepEqual(await json('why', { file: 'src/total.js', line: 1 }), repo.json('why', 'src/total.js:1'));
  assert.equal((await json('check', { through: 'agreed' })).ok, true);
  assert.equal((await json('check', { through: 'built' })).ok, false);
  assert.deepEqual(
    (await json('trace', { id: ID })).criteria.map(({ id }) => id),
    ['R1.1', 'R1.2', 'R2.1'],
  );
});

test('advance sees what was written since the last call, and hands over what one reply approves', async (t) => {
  const repo = repoAt('design');
  const { json } = await connect(t, repo);
  const { design, 'test-planning': plan } = DOCUMENTS;
  assert.deepEqual((await json('advance')).files, [design.path, plan.path]);
  assert.equal(repo.exists(DOCUMENTS['tasks-breakdown'].path), false);

  repo.write({ [design.path]: design.text });
  const { action, file } = await json('advance');
  assert.deepEqual({ action, file }, { action: 'EDIT', file: plan.path });
  assert.match(repo.read(plan.path), /## Test matrix/);
});

test('a server outside any repository gives templates, and reads the repository that a call names', async (t) => {
  const { ask, json } = await connect(t, createFolder());
  assert.match((await ask('templates')).text, /testing-plan\.md/);
  assert.match((await ask('templates', { name: 'design.md' })).text, /## Security design/);

  const lost = await ask('status');
  assert.equal(lost.isError, true);
  assert.match(lost.text, /git repository/);
  assert.equal((await json('status', { cwd: repoAt('design').root })).currentNode, 'design');
});

test('bad input is an error that names it, and changes nothing', async (t) => {
  const repo = createRepo();
  const { ask } = await connect(t, repo);
  for (const [tool, input, named] of [
    ['status', { id: 'no-such-item' }, 'no-such-item'],
    ['advance', { id: '../outside' }, '../outside'],
    ['templates', { name: '../README.md' }, '../README.md'],
  ] as const) {
    const { isError, text } = await ask(tool, input);
    assert.equal(isError, true, text);
    assert.ok(text.includes(named), text);
  }
  assert.equal(repo.git('status', '--porcelain'), '');
});
