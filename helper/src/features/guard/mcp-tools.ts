import { isAbsolute } from 'node:path';
import type { Write } from './shell/call.ts';
import { byComment, byMerge, byReview, type AttemptedDecision } from './shell/decisions.ts';

// An MCP tool declares no effects, so they are guessed from its name. `afterCommand` reports the changes that this
// misses.

type Input = Record<string, unknown>;

/** `mcp__files__write_file` and `mcp__ide__writeFile` both give `write_file`. */
function actionOf(tool: string): string {
  const name = tool.slice(tool.lastIndexOf('__') + 2);
  return name.replace(/(?<=[a-z])(?=[A-Z])|-/g, '_').toLowerCase();
}

/**
 * The files that a tool would write. Only absolute paths count: a relative one may be the server's own, or in a remote
 * repository.
 */
export function writesOfTool(tool: string, input: Input): Write[] {
  const verb = /^(write|edit|create|append|delete|remove|move|rename)_(?:[a-z]+_)?file$/.exec(actionOf(tool))?.[1];
  const named = (keys: string[], how: Write['how']): Write[] =>
    keys
      .map((key) => input[key])
      .filter((path): path is string => typeof path === 'string' && isAbsolute(path))
      .map((path) => ({ path, how, after: () => (typeof input.content === 'string' ? input.content : undefined) }));
  if (verb === undefined) return [];
  if (verb === 'move' || verb === 'rename') return [...named(['source'], 'remove'), ...named(['destination'], 'write')];
  return named(['path', 'file_path', 'filePath'], verb === 'delete' || verb === 'remove' ? 'remove' : 'write');
}

/** The decision that a tool call would make, going by the tool names of GitHub's own MCP server. */
export function decisionByTool(tool: string, { event, body }: Input): AttemptedDecision | undefined {
  const action = actionOf(tool);
  if (action === 'merge_pull_request') return byMerge();
  if (/^(get|list|search)_/.test(action) || !/issue_comment|pull_request_review/.test(action)) return undefined;
  if (event === 'APPROVE' || event === 'REQUEST_CHANGES') return byReview();
  return byComment(typeof body === 'string' ? [body] : []);
}
