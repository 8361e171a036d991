import { join } from 'node:path';
import { inSingleQuotes } from '../../core/text/words.ts';
import { readPatch } from '../../features/guard/apply-patch.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { answerEvent, watchedBy, type Parts } from '../claude-code/hook-events.ts';
import type { Answer, Payload } from '../claude-code/payload.ts';
import type { HostId } from './host.ts';

/** Loaders for the heavier parts of the hook. */
export interface OtherParts extends Parts {
  full: () => Promise<Awaited<ReturnType<Parts['full']>> & typeof import('./prompts.ts')>;
}

type Output = Record<string, unknown>;

const CALLS_HELPER = /(?:^|[\s;&|(])the-loop(?:\s|$)|[/\\'"`]the-loop(?:\.cmd)?['"]? +[a-z]|cli\.cjs/;
const BIN = join(PLUGIN_ROOT, 'helper', 'bin');

/** Neither host lets a hook set the shell's variables, so a command that calls the helper gets them in front. */
const PREFIX =
  process.platform === 'win32'
    ? `$env:THE_LOOP_AGENT_SHELL = '1'; $env:PATH = '${BIN.replaceAll("'", "''")};' + $env:PATH; `
    : `export THE_LOOP_AGENT_SHELL=1 PATH=${inSingleQuotes(BIN)}:"$PATH"; `;

const outputOf = (answer: Answer): Output => (answer?.hookSpecificOutput as Output | undefined) ?? {};

/** A tool call, as the call of Claude Code's tool that has its effect. */
function translateCall(payload: Payload): Payload {
  const { tool_name: tool = '', tool_input: input } = payload;
  const as = (tool_name: string, tool_input: object): Payload => ({
    ...payload,
    tool_name,
    tool_input: { ...tool_input },
  });
  const text = input.command ?? input.input ?? input.patch;
  if (/^(bash|powershell|write_bash|write_powershell)$/i.test(tool) && typeof text === 'string')
    return as(process.platform === 'win32' ? 'PowerShell' : 'Bash', { command: text.replace(PREFIX, '') });
  if (!/^(apply_patch|write|edit)$/i.test(tool)) return as(tool.replace(/^github-mcp-server-/, 'mcp__github__'), input);
  if (input.path === undefined) return as('Edit', { files: readPatch(typeof text === 'string' ? text : '') });
  const { path: file_path, file_text: content, old_str: old_string, new_str: new_string } = input;
  return as('Edit', text === 'view' ? {} : { file_path, content, old_string, new_string });
}

async function beforeTool(id: HostId, payload: Payload, parts: Parts): Promise<Output> {
  // Copilot starts our MCP server in the plugin's folder, and tells it nothing of the project.
  if (payload.tool_name?.startsWith('the-loop-')) return { updatedInput: { cwd: payload.cwd, ...payload.tool_input } };
  const call = translateCall(payload);
  const permission = outputOf(await answerEvent(call, parts));
  if (permission.permissionDecision === 'deny') return permission;
  // Codex takes `ask` and a bare `allow` for a failed hook, and runs the tool. Beside a new input, `allow` permits nothing.
  if (id === 'codex' && permission.permissionDecision === 'ask') {
    const reason = `${String(permission.permissionDecisionReason)}\nNext: Codex cannot ask here, so the person makes this change by hand.`;
    return { permissionDecision: 'deny', permissionDecisionReason: reason };
  }
  const { command } = payload.tool_input;
  if (typeof command !== 'string' || !call.tool_input.command || !CALLS_HELPER.test(command))
    return id === 'codex' ? {} : permission;
  const updatedInput = { ...payload.tool_input, command: PREFIX + command };
  return id === 'codex' ? { permissionDecision: 'allow', updatedInput } : { ...permission, updatedInput };
}

async function afterTool(payload: Payload, parts: OtherParts): Promise<Answer> {
  const call = translateCall(payload);
  const { command } = call.tool_input;
  if (typeof command === 'string' && CALLS_HELPER.test(command)) (await parts.full()).noteWork(payload, command);
  return answerEvent(call, parts);
}

async function answerInClaudesForm(id: HostId, payload: Payload, parts: OtherParts): Promise<Answer> {
  const { hook_event_name: event = '', agent_id: subagent, prompt = '' } = payload;
  switch (event) {
    case 'PreToolUse': {
      const output = await beforeTool(id, payload, parts);
      return Object.keys(output).length > 0 ? { hookSpecificOutput: { hookEventName: event, ...output } } : undefined;
    }
    case 'PostToolUse':
      return afterTool(payload, parts);
    case 'UserPromptSubmit': {
      const isOurs = prompt.includes('the-loop:') || (await watchedBy(payload, parts));
      return isOurs && !subagent ? (await parts.full()).typedPrompt(payload) : undefined;
    }
    case 'Stop':
      return subagent ? undefined : answerEvent(payload, parts);
    default:
      return event === 'SessionStart' ? answerEvent(payload, parts) : undefined;
  }
}

export async function answerOtherHost(id: HostId, given: Payload, parts: OtherParts): Promise<Answer> {
  // Copilot numbers no turn, so one name serves for all, and a new prompt ends the last.
  const answer = await answerInClaudesForm(id, { ...given, prompt_id: 'turn' }, parts);
  const { additionalContext } = outputOf(answer);
  return id === 'copilot' && additionalContext ? { additionalContext } : answer;
}
