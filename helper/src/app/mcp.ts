import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';
import { version } from '../../../.claude-plugin/plugin.json';
import { addHandoffTool, type Answer, type Operations } from './mcp-handoff.ts';

// The tools' own code is the CLI's bundle, so that the plugin does not ship it twice.
const loadOperations = async (): Promise<Operations> => (await import('./full.ts')).loadOperations();

// Decisions are a person's, so none of them is a tool.
const server = new McpServer({ name: 'the-loop', version });

const item = {
  id: z.string().optional().describe('The item. Default: the active one.'),
  cwd: z.string().optional().describe("A folder in the repository. Default: the server's."),
};
const all = z.boolean().optional().describe('Every item.');
const through = z.string().optional().describe('agreed, built, proven, ready or landed.');
const readOnly = { readOnlyHint: true, openWorldHint: false };

const answer: Answer = async (operation) => {
  const operations = await loadOperations();
  try {
    return { content: [{ type: 'text', text: JSON.stringify(await operation(operations)) }] };
  } catch (thrown) {
    return { isError: true, content: [{ type: 'text', text: operations.explain(thrown) }] };
  }
};

server.registerTool(
  'status',
  {
    description: 'Where a work item stands, and what comes next.',
    inputSchema: { ...item, all },
    annotations: readOnly,
  },
  (input) => answer(({ status, statusOfAll, makeCall }) => (input.all ? statusOfAll : status)(makeCall(input))),
);
server.registerTool(
  'check',
  { description: "Every node's verdict and findings.", inputSchema: { ...item, all, through }, annotations: readOnly },
  (input) => answer(({ check, checkAll, makeCall }) => (input.all ? checkAll : check)(makeCall(input), input)),
);
server.registerTool(
  'trace',
  { description: 'Criterion, task, test row and result.', inputSchema: item, annotations: readOnly },
  (input) => answer(({ trace, makeCall }) => trace(makeCall(input))),
);
server.registerTool(
  'why',
  {
    description: 'The item that brought a line or a file: its criteria, tests, decisions and approvals.',
    inputSchema: { file: z.string().describe('FILE or FILE:LINE.'), line: z.number().int().optional(), cwd: item.cwd },
    annotations: readOnly,
  },
  ({ file, line, cwd }) =>
    answer(({ why, makeCall }) => why(makeCall({ cwd }), line === undefined ? file : `${file}:${line}`)),
);
server.registerTool(
  'advance',
  {
    description: 'Scaffolds the next document and returns the one action to take.',
    inputSchema: { ...item, through, ask: z.string().optional().describe('A question to park for the person.') },
    annotations: { destructiveHint: false, openWorldHint: false },
  },
  (input) => answer(({ advance, makeCall }) => advance(makeCall(input), input)),
);
server.registerTool(
  'templates',
  {
    description: "A document's template and guidance; with no name, the names.",
    inputSchema: { name: z.string().optional().describe('Such as requirements.md.') },
    annotations: readOnly,
  },
  ({ name }) => answer(({ templates }) => templates(name)),
);

addHandoffTool(server, answer);

function fail(thrown: unknown): void {
  process.stderr.write(`the-loop: ${String(thrown)}\n`);
  process.exitCode = 2;
}

server.server.onerror = fail;
// Far more than any handoff, so that a document that is too large gets its own answer.
server
  .connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: 64 * 1024 * 1024 }))
  .catch(fail);
