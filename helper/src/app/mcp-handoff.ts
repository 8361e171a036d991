import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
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

export function addHandoffTool(server: McpServer, answer: Answer): void {
  const annotations = { destructiveHint: false, idempotentHint: true, openWorldHint: true };
  server.registerTool('handoff', { description: DESCRIPTION, inputSchema, annotations }, (input) =>
    answer(({ handOffText, currentEnv }) =>
      handOffText(currentEnv(), input.documents, { ...input, repo: input.repository }),
    ),
  );
}
