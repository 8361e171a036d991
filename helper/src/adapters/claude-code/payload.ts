import { currentFolder } from '../../repo/processes/invocation.ts';

/** The fields of Claude Code's hook payloads that are read. Any may be missing. */
export interface Payload {
  hook_event_name?: string;
  session_id?: string;
  prompt_id?: string;
  /** Set within a subagent. */
  agent_id?: string;
  agent_type?: string;
  model?: string;
  last_assistant_message?: string;
  cwd: string;
  tool_name?: string;
  tool_use_id?: string;
  tool_input: Record<string, unknown>;
  permission_mode?: string;
  background_tasks: unknown[];
  prompt?: string;
  command_name?: string;
  command_args?: string;
  command_source?: string;
}

export type Answer = Record<string, unknown> | undefined;

/** With more characters than this, Claude Code shows the model only a preview. */
const LONGEST_CONTEXT = 9900;

export function context(hookEventName: string, text: string): Record<string, unknown> {
  const cut = '\n[Cut here. Run the-loop advance for all of it.]';
  const additionalContext = text.length > LONGEST_CONTEXT ? text.slice(0, LONGEST_CONTEXT - cut.length) + cut : text;
  return { hookSpecificOutput: { hookEventName, additionalContext } };
}

export function readPayload(json: string): Payload {
  const given = (JSON.parse(json) ?? {}) as Record<string, unknown>;
  const { tool_input: input, background_tasks: tasks } = given;
  return {
    cwd: currentFolder(),
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => typeof value === 'string')),
    // A tool that takes free text, as Copilot's patches do, has no keys.
    tool_input: typeof input === 'object' && input !== null ? (input as Payload['tool_input']) : { input },
    background_tasks: Array.isArray(tasks) ? tasks : [],
  };
}
