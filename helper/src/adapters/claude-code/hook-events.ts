import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf } from '../../core/failure.ts';
import { textAfter } from '../../features/guard/edits.ts';
import { forSubagent } from '../../features/guard/guard-subagent.ts';
import {
  allowOwnDocuments,
  guardWrite,
  noteAsWritten,
  strictest,
  watchedAround,
  type GuardedCheckout,
  type GuardStateReader,
} from '../../features/guard/guard-write.ts';
import { deny, denyLocked, denyUnjudged } from '../../features/guard/refusals.ts';
import { readCachedGuardState } from '../../features/guard/state-cache.ts';
import type { Permission } from '../../features/guard/state.ts';
import { realPath } from '../../repo/files/paths.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import { isItemWorktree } from '../../repo/git/worktrees.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { sessionFile, snapshotFile } from '../../repo/store/run/run-files.ts';
import { isWithinAgentPowerShell, markAgentShell } from './agent-shell.ts';
import { EDIT_TOOLS, editsOf } from './edit-tools.ts';
import { pastedCommand } from './pasted-command.ts';
import { context, type Answer, type Payload } from './payload.ts';

/** Loaders for the heavier parts of the hook, which most tool calls never need. */
export interface Parts {
  full: () => Promise<
    Pick<typeof import('../../features/guard/refresh-state.ts'), 'refreshGuardState'> &
      Pick<typeof import('./typed-command.ts'), 'typedCommand'> &
      typeof import('./reviewers.ts') &
      Pick<typeof import('./session-brief.ts'), 'sessionBrief'> &
      typeof import('./stop.ts')
  >;
  shell: () => Promise<Pick<typeof import('../../features/guard/guard-shell.ts'), 'guardShell' | 'guardTool'>>;
  compare: () => Promise<typeof import('../../features/guard/after-command.ts')>;
}

function guardStatesFor({ agent_id: agent, cwd }: Payload, { full }: Parts): GuardStateReader {
  const project = currentEnv().CLAUDE_PROJECT_DIR;
  const own: GuardStateReader = async (checkout) =>
    readCachedGuardState(checkout) ?? (await full()).refreshGuardState(checkout);
  return agent && project ? forSubagent(own, cwd, project) : own;
}

/** The guarded checkout around the agent's folder, or else the project's, since the shell may have left with `cd`. */
export async function watchedBy(payload: Payload, parts: Parts): Promise<GuardedCheckout | undefined> {
  const { cwd } = payload;
  const readGuardState = guardStatesFor(payload, parts);
  const project = currentEnv().CLAUDE_PROJECT_DIR;
  const here = await watchedAround(realPath(cwd), readGuardState);
  return here ?? (project && project !== cwd ? watchedAround(realPath(project), readGuardState) : undefined);
}

const SHELL_TOOLS = ['Bash', 'Monitor', 'PowerShell'];

function commandOf({ tool_name: tool = '', tool_input: { command } }: Payload): string | undefined {
  return SHELL_TOOLS.includes(tool) && typeof command === 'string' ? command : undefined;
}

/** Names a call alike before and after it runs. Where the host gives it no id, its command does. */
function callName({ tool_use_id: id, session_id: session, tool_name: tool, tool_input: { command } }: Payload): string {
  const digest = (): string =>
    process
      .getBuiltinModule('node:crypto')
      .createHash('sha256')
      .update(JSON.stringify([session, tool, command]))
      .digest('hex');
  return `call-${id ?? digest()}`;
}

async function beforeEdit(
  { cwd, tool_input: input, permission_mode: mode }: Payload,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  const edits = editsOf(input).map(({ path, edit }) => ({ path: resolve(cwd, path), edit }));
  const permission = await strictest(edits, ({ path, edit }) =>
    guardWrite(path, (before) => textAfter(edit, before), readGuardState, cwd),
  );
  // The person may yet refuse what they are asked.
  if (permission) return permission;
  const paths = edits.map(({ path }) => path);
  await noteAsWritten(paths, readGuardState);
  return mode === 'plan' ? undefined : allowOwnDocuments(paths, readGuardState);
}

/** Judges a shell command or an MCP tool. While code is locked, one that may change more gets a snapshot first. */
async function beforeCall(
  payload: Payload,
  parts: Parts,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  const { cwd, tool_name: tool = '', tool_input: input } = payload;
  const command = commandOf(payload);
  const watched = await watchedBy(payload, parts);
  if (!watched && !/the-loop|cli\.cjs/i.test(command ?? '')) return undefined;
  try {
    const { guardShell, guardTool } = await parts.shell();
    const { permission, isForeseen } =
      command === undefined
        ? { permission: watched && (await guardTool(tool, input, cwd, watched, readGuardState)), isForeseen: false }
        : await guardShell(command, cwd, watched?.guardState, readGuardState, tool === 'PowerShell');
    if (
      permission?.decision !== 'deny' &&
      !isForeseen &&
      watched?.guardState.kind === 'item' &&
      watched.guardState.codeLocked
    )
      (await parts.compare()).beforeCommand(watched.checkout, watched.guardState, callName(payload));
    return permission;
  } catch (thrown) {
    return denyUnjudged(messageOf(thrown), watched?.guardState);
  }
}

async function beforeTool(payload: Payload, parts: Parts): Promise<Permission | undefined> {
  const { tool_name: tool = '', tool_input: input } = payload;
  const readGuardState = guardStatesFor(payload, parts);
  if (EDIT_TOOLS.includes(tool)) return beforeEdit(payload, readGuardState);
  // Another item's worktree is guarded by that item.
  if (tool === 'EnterWorktree' && typeof input.path === 'string' && isItemWorktree(resolve(payload.cwd, input.path)))
    return undefined;
  if (tool === 'EnterWorktree' || (tool === 'Agent' && input.isolation)) {
    const guardState = (await watchedBy(payload, parts))?.guardState;
    if (guardState?.kind !== 'item' || !guardState.codeLocked) return undefined;
    if (tool === 'EnterWorktree') return denyLocked('Leaving this checkout', guardState);
    const { reason } = denyLocked('Work in another checkout', guardState);
    return deny(reason, 'For reading or research, start the agent without isolation.');
  }
  return tool.startsWith('mcp__') || commandOf(payload) !== undefined
    ? beforeCall(payload, parts, readGuardState)
    : undefined;
}

/** Used when the guard itself throws: an edit is denied where an item is active, and passes anywhere else. */
function permissionAfterError({ cwd, tool_name: tool = '' }: Payload, thrown: unknown): Permission | undefined {
  const checkout = checkoutsAround(cwd).next().value;
  if (!EDIT_TOOLS.includes(tool) || !checkout || readCachedGuardState(checkout)?.kind === 'silent') return undefined;
  return denyLocked('This edit', { kind: 'unreadable', specDir: '', problem: String(thrown) });
}

async function afterTool(payload: Payload, parts: Parts, event: string): Promise<Answer> {
  const { checkout, guardState } = (await watchedBy(payload, parts)) ?? {};
  if (!checkout || guardState?.kind !== 'item' || !guardState.codeLocked) return undefined;
  const call = callName(payload);
  if (!existsSync(snapshotFile(checkout.root, call))) return undefined;
  const note = (await parts.compare()).afterCommand(checkout, guardState, call);
  return note === undefined ? undefined : context(event, note);
}

/** Which of our reviewers this is, however the model has spelled its name. */
function reviewerNamed(agent: unknown): string | undefined {
  return typeof agent === 'string' ? /^the-loop:(\w+)-reviewer$/.exec(agent.trim().toLowerCase())?.[1] : undefined;
}

export async function answerEvent(payload: Payload, parts: Parts): Promise<Answer> {
  const event = payload.hook_event_name;
  switch (event) {
    case 'SubagentStart':
    case 'SubagentStop': {
      const reviewer = reviewerNamed(payload.agent_type);
      return reviewer === undefined ? undefined : (await parts.full()).reviewerEvent(payload, reviewer);
    }
    case 'PreToolUse': {
      const reviewer = payload.tool_name === 'Agent' ? reviewerNamed(payload.tool_input.subagent_type) : undefined;
      if (reviewer) return (await parts.full()).reviewerEvent(payload, reviewer);
      if (payload.tool_name === 'SendMessage') return (await parts.full()).beforeMessage(payload);
      const permission = await beforeTool(payload, parts).catch((thrown: unknown) =>
        permissionAfterError(payload, thrown),
      );
      const { decision: permissionDecision, reason: permissionDecisionReason } = permission ?? {};
      return (
        permission && { hookSpecificOutput: { hookEventName: event, permissionDecision, permissionDecisionReason } }
      );
    }
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return afterTool(payload, parts, event);
    case 'UserPromptSubmit':
      return pastedCommand(payload);
    case 'UserPromptExpansion':
      if (isWithinAgentPowerShell(currentEnv())) currentEnv().THE_LOOP_AGENT_SHELL = '1';
      return (await parts.full()).typedCommand(payload);
    case 'Stop': {
      const watched = await watchedBy(payload, parts);
      const isDriven =
        watched && payload.session_id && existsSync(sessionFile(watched.checkout.root, payload.session_id));
      return isDriven ? (await parts.full()).stop(watched, payload) : undefined;
    }
    case 'SessionStart': {
      const envFile = currentEnv().CLAUDE_ENV_FILE;
      if (envFile) markAgentShell(envFile);
      const watched = await watchedBy(payload, parts);
      return watched && (await parts.full()).sessionBrief(watched, payload);
    }
    default:
      return undefined;
  }
}
