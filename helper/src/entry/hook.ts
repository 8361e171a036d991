import { readFileSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { EDIT_TOOLS, editedPath, textAfter } from '../guard/edits.ts';
import type { Ruling, Stance } from '../guard/stance.ts';
import { guardWrite, watchedAround } from '../operations/guard-write.ts';
import type { Checkout } from '../workspace/checkout.ts';
import { quickStance } from '../workspace/stance-cache.ts';
import { realPath } from '../workspace/target-facts.ts';
import { markAgentShell } from './hooks/agent-shell.ts';
import type { Answer, Payload } from './hooks/payload.ts';

// This file runs on every tool call, so it loads nothing that parses a document.
const full = (): Promise<typeof import('./hook-full.ts')> => import('./hook-full.ts');

async function stanceOf(checkout: Checkout): Promise<Stance> {
  return quickStance(checkout) ?? (await full()).refreshStance(checkout);
}

function permission(ruling: Ruling | undefined): Answer {
  if (!ruling) return undefined;
  const { decision: permissionDecision, reason: permissionDecisionReason } = ruling;
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason } };
}

async function beforeTool({ cwd, tool_name: tool = '', tool_input: input = {} }: Payload): Promise<Ruling | undefined> {
  const path = EDIT_TOOLS.includes(tool) ? editedPath(input) : undefined;
  return path === undefined
    ? undefined
    : guardWrite(resolve(cwd, path), (before) => textAfter(input, before), stanceOf);
}

async function answer(payload: Payload): Promise<Answer> {
  switch (payload.hook_event_name) {
    case 'PreToolUse':
      return permission(await beforeTool(payload));
    case 'UserPromptExpansion':
      return (await full()).typedCommand(payload);
    case 'SessionStart': {
      if (process.env.CLAUDE_ENV_FILE) markAgentShell(process.env.CLAUDE_ENV_FILE);
      const watched = await watchedAround(realPath(payload.cwd), stanceOf);
      return watched && (await full()).sessionBrief(watched);
    }
    default:
      return undefined;
  }
}

async function main(): Promise<void> {
  const payload = { cwd: process.cwd(), ...(JSON.parse(readFileSync(0, 'utf8')) as object) };
  const output = await answer(payload);
  if (output) writeSync(1, JSON.stringify(output));
}

main().catch((thrown: unknown) => writeSync(2, `the-loop: ${String(thrown)}\n`));
