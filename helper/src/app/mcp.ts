import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { version } from '../../../.claude-plugin/plugin.json';
import { CARRIED_NAMES, STAGES } from '../core/documents/handoff/stages.ts';

export type Operations = typeof import('./mcp-operations.ts');
export type Answer = (operation: (operations: Operations) => unknown) => Promise<CallToolResult>;

const DESCRIPTION =
  'Hands a conversation to the-loop. Draft only what the person agreed, from the templates tool, keeping rejected options. ' +
  'Without confirmation it posts nothing and returns a summary to show them. After their yes, call again with it. Safe to repeat.';

const inputSchema = {
  title: z.string(),
  documents: z.array(z.object({ name: z.enum(CARRIED_NAMES), text: z.string() })),
  stage: z.enum(STAGES).optional().describe('Default: the furthest that the documents fit.'),
  approvedInChat: z.array(z.string()).optional().describe('Documents that they read and approved; never the last.'),
  confirmation: z.string().optional().describe("The person's yes to the summary, word for word."),
  repository: z.string().optional().describe('owner/name on GitHub. Without it, a bundle file is returned.'),
  carrier: z
    .enum(['ticket', 'artifact'])
    .optional()
    .describe('With artifact, the summary comes with a page to publish.'),
  artifactUrl: z.string().optional().describe("That page's URL."),
  jira: z.string().optional().describe("A Jira project's key, for a copy."),
  arm: z.boolean().optional().describe('Only if they ask for an unattended start.'),
};

function addHandoffTool(server: McpServer, answer: Answer): void {
  const annotations = { destructiveHint: false, idempotentHint: true, openWorldHint: true };
  server.registerTool('handoff', { description: DESCRIPTION, inputSchema, annotations }, (input) =>
    answer(({ handOffText, currentEnv }) =>
      handOffText(currentEnv(), input.documents, { ...input, repo: input.repository }),
    ),
  );
}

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
  (input) => answer(({ status, wholeBoard, makeCall }) => (input.all ? wholeBoard : status)(makeCall(input))),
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
