// The CLI, the MCP tools, and the part of the hook that reads documents. They are nearly the same code, so they share one bundle.
import { codeOf } from '../repo/files/disk.ts';
import { THIS_PROCESS } from '../repo/processes/invocation.ts';
import { main } from './main.ts';
import { wireAll } from './wiring.ts';

export { refreshGuardState } from '../features/guard/refresh-state.ts';
export { beforeMessage, reviewerEvent } from '../adapters/claude-code/reviewers.ts';
export { sessionBrief } from '../adapters/claude-code/session-brief.ts';
export { typedCommand } from '../adapters/claude-code/typed-command.ts';
export { noteWork, typedPrompt } from '../adapters/codex-copilot/prompts.ts';
export { stop } from '../adapters/claude-code/stop.ts';

wireAll();

/** What `mcp.cjs` calls. */
export const loadOperations = (): Promise<typeof import('./mcp-operations.ts')> => import('./mcp-operations.ts');

/** What `cli.cjs` calls. */
export async function runCli(): Promise<void> {
  // A reader that has seen enough, such as `head`, is no error.
  process.stdout.on('error', (thrown) => {
    if (codeOf(thrown) !== 'EPIPE') throw thrown;
  });
  process.exitCode = await main(process.argv.slice(2), { ...THIS_PROCESS, io: process });
}
