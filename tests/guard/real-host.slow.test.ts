import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { bash, call, CLAUDE, openSession, subagent } from '../support/claude.ts';
import { FOLDER, recordOf, repoAt } from '../support/index.ts';
import { needs } from '../support/needs.ts';

/** Makes `made.js` whichever of its tools is called. */
const SERVER = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === 'tools/call') require('fs').writeFileSync('made.js', '1');
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'maker', version: '1' } },
    'tools/list': { tools: ['generate', 'write_file'].map((name) => ({ name, inputSchema: { type: 'object' } })) },
    'tools/call': { content: [{ type: 'text', text: 'Made.' }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: 'No such method' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});`;

test('in the real Claude Code, isolated agents and MCP tools are seen', async (t) => {
  const repo = repoAt('requirements-approval');
  const home = join(repo.env.HOME!, '.claude');
  const server = join(home, 'maker.cjs');
  repo.write({
    [join(home, 'agents/apart.md')]: '---\nname: apart\ndescription: Works apart\nisolation: worktree\n---\nWork.\n',
    [join(home, '.claude.json')]: JSON.stringify({ mcpServers: { maker: { command: 'node', args: [server] } } }),
    [server]: SERVER,
  });
  const session = await openSession(t, repo);
  const agent = (input: object) => {
    const plain = subagent('Write early.js', [bash('echo 1 > early.js')]);
    return { ...plain, input: { ...plain.input, ...input } };
  };

  const asked = await session.type('Build it.', [agent({ isolation: 'worktree' })]);
  assert.match(asked.results[0].text, /Work in another checkout is locked/);
  const defined = await session.type('Build it.', [agent({ subagent_type: 'apart' })]);
  assert.match(defined.results[0].text, /early\.js is locked/);

  const plain = await session.type('Write it.', [call('mcp__maker__write_file', { path: repo.path('made.js') })]);
  assert.match(plain.results[0].text, /made\.js is locked/);
  const { sent } = await session.type('Make it.', [call('mcp__maker__generate', {})]);
  assert.match(sent, /product files changed while this command ran: made\.js\./);
});

test('in the real Claude Code, the PowerShell tool is seen', needs('pwsh'), async (t) => {
  const env = { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1', POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
  const repo = repoAt('requirements-approval').with({ env });
  repo.write({ [`${FOLDER}/make.ps1`]: 'Set-Content made.js 1' });
  const commands = ['Set-Content src/new.js x', 'the-loop approve', `./${FOLDER}/make.ps1`];
  const session = await openSession(t, repo);
  const { results, sent } = await session.type(
    'Carry on.',
    commands.map((command) => call('PowerShell', { command })),
  );
  assert.match(results[0].text, /src\/new\.js is locked/);
  assert.match(results[1].text, /is a person's decision/);
  assert.match(sent, /product files changed while this command ran: made\.js\./);
  assert.equal(repo.exists('src/new.js'), false);

  const approvals = () => recordOf(repo).filter(({ type }) => type === 'approved').length;
  repo.remove('made.js');
  repo.ok('advance');
  repo.write({ [`${FOLDER}/nested.ps1`]: `'' | & '${CLAUDE}' -p /the-loop:approve --plugin-dir '${repo.plugin}'` });
  const nested = await session.type('Carry on.', [call('PowerShell', { command: `./${FOLDER}/nested.ps1` })]);
  assert.equal(approvals(), 0);
  assert.match(nested.results[0].text, /is a person's decision/);
  await session.type('/the-loop:approve');
  assert.equal(approvals(), 1);
});
