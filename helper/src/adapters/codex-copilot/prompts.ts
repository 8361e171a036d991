import { join } from 'node:path';
import { DEFAULT_TARGET } from '../../core/process/coordinator.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import { assertTarget } from '../../core/process/graph/targets.ts';
import { blocks } from '../../core/text/markdown.ts';
import { beginTurn } from '../../features/item/index.ts';
import { readText, unlessUnreadable } from '../../repo/files/disk.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import { port } from '../../repo/ports.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { rememberHost } from '../../repo/store/run/last-host.ts';
import { readSession, updateSession } from '../../repo/store/run/sessions.ts';
import { findCheckout } from '../../repo/store/workspace.ts';
import { context, type Answer, type Payload } from '../claude-code/payload.ts';
import { decisionsNote } from '../claude-code/session-brief.ts';
import { typedCommand } from '../claude-code/typed-command.ts';

const TYPED = /^\s*[$/]the-loop:([a-z-]+)(?:\s+(.*))?$/s;
/** Copilot's terminal sends this, and then the command's text with the arguments in their place. */
const EXPANDED = /^The user explicitly invoked the "\/the-loop:([a-z-]+)" skill\./;
const WORKS = /(?:the-loop(?:\.cmd)?|cli\.cjs)["']?\s+(?:start|advance|propose|prove|answer)\b/;

function readCommand(name: string): string | undefined {
  return readText(join(PLUGIN_ROOT, 'commands', `${name}.md`))
    ?.replaceAll('\r\n', '\n')
    .replace(/^---\n[^]*?\n---\n/, '')
    .trim();
}

function argumentsIn(prompt: string, command: string): string {
  const [before = '', after] = command.split('$ARGUMENTS');
  const lead = before.slice(before.lastIndexOf('\n') + 1).trimEnd();
  const from = prompt.indexOf(lead);
  const to = after ? prompt.lastIndexOf(after.trim().split('\n')[0] ?? '') : prompt.length;
  return after === undefined || from < 0 || to < from ? '' : prompt.slice(from + lead.length, to).trim();
}

function endTurn({ cwd, session_id: session = '' }: Payload): void {
  const root = checkoutsAround(cwd).next().value?.root;
  if (root && readSession(root, session).turn) updateSession(root, session, { turn: undefined });
}

/**
 * Carries out a typed command as far as an agent could, and hands the model that command's own text. Anything that is
 * a person's decision is refused, with what to run instead.
 */
export async function typedPrompt(payload: Payload): Promise<Answer> {
  const { prompt = '' } = payload;
  // Copilot sends the Stop reminder back as if it had been typed.
  if (!prompt.startsWith('the-loop: ')) endTurn(payload);
  const expanded = EXPANDED.exec(prompt)?.[1];
  const [, name = expanded, typed = ''] = TYPED.exec(prompt) ?? [];
  const command = name && readCommand(name);
  if (!command) return undefined;
  const line = expanded ? argumentsIn(prompt, command) : typed.trim();
  const answer = await typedCommand({ ...payload, command_name: `the-loop:${name}`, command_args: line });
  rememberHost(payload.cwd, currentEnv().THE_LOOP_HOST);
  if (answer?.decision === 'block') return answer;
  const host = port('host');
  const text = host
    .respell(command)
    .replace(/\$\{CLAUDE_PLUGIN_ROOT\}|\$ARGUMENTS/g, (found) => (found === '$ARGUMENTS' ? line : PLUGIN_ROOT));
  const { additionalContext: note } = (answer?.hookSpecificOutput ?? {}) as { additionalContext?: string };
  const mended = `Where the command's text differs from this, follow this. It writes a decision such as the-loop approve as a slash command.`;
  const moving =
    name === 'work-on' &&
    /(^|\s)--worktree\b/.test(line) &&
    `This session stays in the main checkout, where the item's guard does not apply. Tell the person to start ${host.name} in the worktree and to type ${host.spell('work-on')} there, and end your turn.`;
  return {
    ...answer,
    ...context('UserPromptSubmit', blocks(!expanded && text, decisionsNote(), expanded && mended, moving, note)),
  };
}

/** A decision comes from another terminal, so a turn is known to be about the item by the commands that the agent runs. */
export function noteWork({ cwd, session_id: session, prompt_id: prompt = '' }: Payload, command: string): void {
  rememberHost(cwd, currentEnv().THE_LOOP_HOST);
  // A turn that begins with a question for the person is over.
  if (!session || !WORKS.test(command) || /--ask\b/.test(command)) return;
  unlessUnreadable(() => {
    const { turn } = readSession(findCheckout(cwd).root, session);
    const named = /--through[ =]["']?([a-z-]+)/.exec(command)?.[1];
    if (named) assertTarget(WORK_ITEM, named);
    if (!turn || (named && named !== turn.target)) beginTurn(cwd, session, prompt, named ?? DEFAULT_TARGET);
  });
}
