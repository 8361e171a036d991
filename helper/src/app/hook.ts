import { existsSync, readFileSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { EDIT_TOOLS, editedPath, textAfter } from '../adapters/claude-code/edit-tools.ts';
import { deny, denyLocked } from '../features/guard/refusals.ts';
import type { Permission, GuardState } from '../features/guard/state.ts';
import { forSubagent } from '../features/guard/guard-subagent.ts';
import { guardWrite, watchedAround, type GuardStateReader, type Watched } from '../features/guard/guard-write.ts';
import { checkoutsAround, type Checkout } from '../repo/git/checkout.ts';
import { sessionFile } from '../repo/store/run-files.ts';
import { readCachedGuardState } from '../features/guard/state-cache.ts';
import { realPath } from '../features/guard/target-facts.ts';
import { isWithinAgentPowerShell, markAgentShell } from '../adapters/claude-code/agent-shell.ts';
import { context, readPayload, type Answer, type Payload } from '../adapters/claude-code/payload.ts';

// This file runs on every tool call, so each heavier part is a bundle of its own, loaded only when it is needed.
const full = (): Promise<typeof import('./hook-full.ts')> => import('./hook-full.ts');
const shell = (): Promise<typeof import('./hook-shell.ts')> => import('./hook-shell.ts');

async function ownGuardState(checkout: Checkout): Promise<GuardState> {
  return readCachedGuardState(checkout) ?? (await full()).refreshGuardState(checkout);
}

function guardStatesFor({ agent_id: agent, cwd }: Payload): GuardStateReader {
  const project = process.env.CLAUDE_PROJECT_DIR;
  return agent && project ? forSubagent(ownGuardState, cwd, project) : ownGuardState;
}

/** The agent's shell may have left the project with `cd`. */
async function watchedBy(payload: Payload): Promise<Watched | undefined> {
  const { cwd } = payload;
  const readGuardState = guardStatesFor(payload);
  const project = process.env.CLAUDE_PROJECT_DIR;
  const here = await watchedAround(realPath(cwd), readGuardState);
  return here ?? (project && project !== cwd ? watchedAround(realPath(project), readGuardState) : undefined);
}

const SHELL_TOOLS = ['Bash', 'Monitor', 'PowerShell'];

function commandOf({ tool_name: tool = '', tool_input: { command } }: Payload): string | undefined {
  return SHELL_TOOLS.includes(tool) && typeof command === 'string' ? command : undefined;
}

async function beforeTool(payload: Payload): Promise<Permission | undefined> {
  const { cwd, tool_name: tool = '', tool_input: input } = payload;
  const readGuardState = guardStatesFor(payload);
  const path = EDIT_TOOLS.includes(tool) ? editedPath(input) : undefined;
  if (path !== undefined)
    return guardWrite(resolve(cwd, path), (before) => textAfter(input, before), readGuardState, cwd);
  if (tool === 'EnterWorktree' || (tool === 'Agent' && input.isolation)) {
    const guardState = (await watchedBy(payload))?.guardState;
    if (guardState?.kind !== 'item' || !guardState.codeLocked) return undefined;
    if (tool === 'EnterWorktree') return denyLocked('Leaving this checkout', guardState);
    const { reason } = denyLocked('Work in another checkout', guardState);
    return deny(reason, 'For reading or research, start the agent without isolation.');
  }
  if (tool.startsWith('mcp__')) {
    const watched = await watchedBy(payload);
    return watched && (await shell()).guardTool(tool, input, cwd, watched, readGuardState);
  }
  const command = commandOf(payload);
  if (command === undefined || !(/the-loop|cli\.cjs/i.test(command) || (await watchedBy(payload)))) return undefined;
  return (await shell()).guardShell(command, cwd, readGuardState, tool === 'PowerShell');
}

/** An edit that could not be judged is denied where an item is active, and passes anywhere else. */
function afterDefect({ cwd, tool_name: tool = '' }: Payload, thrown: unknown): Permission | undefined {
  const checkout = checkoutsAround(cwd).next().value;
  if (!EDIT_TOOLS.includes(tool) || !checkout || readCachedGuardState(checkout)?.kind === 'silent') return undefined;
  return denyLocked('This edit', { kind: 'unreadable', specDir: '', problem: String(thrown) });
}

async function afterTool(payload: Payload, event: string): Promise<Answer> {
  const { tool_name: tool = '' } = payload;
  const command = commandOf(payload);
  const { checkout, guardState } =
    ((command !== undefined || tool.startsWith('mcp__')) && (await watchedBy(payload))) || {};
  if (!checkout || guardState?.kind !== 'item' || !guardState.codeLocked) return undefined;
  // Only bash is read well enough to be sure that a command changes nothing.
  if (command !== undefined && tool !== 'PowerShell' && (await shell()).isReadOnly(command)) return undefined;
  const note = (await import('./hook-compare.ts')).afterCommand(checkout, guardState);
  return note === undefined ? undefined : context(event, note);
}

async function answer(payload: Payload): Promise<Answer> {
  const event = payload.hook_event_name;
  switch (event) {
    case 'PreToolUse': {
      const permission = await beforeTool(payload).catch((thrown: unknown) => afterDefect(payload, thrown));
      const { decision: permissionDecision, reason: permissionDecisionReason } = permission ?? {};
      return (
        permission && { hookSpecificOutput: { hookEventName: event, permissionDecision, permissionDecisionReason } }
      );
    }
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return afterTool(payload, event);
    case 'UserPromptExpansion':
      if (isWithinAgentPowerShell(process.env)) process.env.THE_LOOP_AGENT_SHELL = '1';
      return (await full()).typedCommand(payload);
    case 'Stop': {
      const watched = await watchedBy(payload);
      const isDriven =
        watched && payload.session_id && existsSync(sessionFile(watched.checkout.root, payload.session_id));
      return isDriven ? (await full()).stop(watched, payload) : undefined;
    }
    case 'SessionStart': {
      if (process.env.CLAUDE_ENV_FILE) markAgentShell(process.env.CLAUDE_ENV_FILE);
      const watched = await watchedBy(payload);
      return watched && (await full()).sessionBrief(watched);
    }
    default:
      return undefined;
  }
}

async function main(): Promise<void> {
  const output = await answer(readPayload(readFileSync(0, 'utf8')));
  if (output) writeSync(1, JSON.stringify(output));
}

// A crash would show the person an error on every tool call, and stop nothing.
main().catch((thrown: unknown) => writeSync(2, `the-loop: ${String(thrown).slice(0, 500)}\n`));
