import { userInfo } from 'node:os';
import { refusal } from '../../core/failure.ts';
import type { Person } from '../../core/process/record/record.ts';
import { blocks } from '../../core/text/markdown.ts';
import { oneLine } from '../../core/text/words.ts';
import { askGit } from '../git/git.ts';
import { port, slash } from '../ports.ts';
import { TERMINAL } from './run/sessions.ts';

/** Who is calling, as far as the environment tells. */
export interface Caller {
  route: 'typed' | 'cli';
  env: NodeJS.ProcessEnv;
  /** The host's session, when a hook names it. */
  session?: string;
}

/** The session in which the caller's output is seen. */
export function sessionName({ session, env }: Caller): string {
  return session ?? port('host').sessionId(env) ?? TERMINAL;
}

/**
 * Where the call comes from, if not from a person. A hook always has the host's variables, so they count only for the
 * CLI.
 */
function agentOrigin({ route, env }: Caller): string | undefined {
  const host = port('host');
  if (route === 'typed' && host.howToDecide) return `${host.name}, which cannot prove that a person typed it`;
  if (env.THE_LOOP_AGENT_SHELL) return `${host.name}'s shell`;
  if (env.THE_LOOP_WORK_ITEM) return 'an unattended run';
  return route === 'cli' && host.isAgentShell(env) ? `${host.name}'s shell` : undefined;
}

export function isAgent(caller: Caller): boolean {
  return agentOrigin(caller) !== undefined;
}

/** The names under which agents' cloud machines commit. Whole names only, since Claude is also a person's first name. */
const AGENT_NAME = /^(claude( code)?|(openai |chatgpt )?codex|(github )?copilot|cursor agent|.*\[bot\])$/i;

export function isAgentsName(name: string): boolean {
  return AGENT_NAME.test(name);
}

/** Where git has an agent's name, the machine is the agent's, and so its login name would be no truer. */
export function personsName(root: string): string {
  const name = oneLine(askGit(root, 'config', 'user.name') || userInfo().username);
  return isAgentsName(name) ? 'a person' : name;
}

export function personBehind(caller: Caller, root: string, verb: string): Person {
  const where = agentOrigin(caller);
  const { name, howToDecide } = port('host');
  if (where) {
    const typing = /^(graph|drift|start) /.test(verb) || howToDecide ? '' : `types ${slash(verb)} in ${name}, or `;
    throw refusal(
      `${verb} is a person's decision, and this call comes from ${where}. Nothing was recorded.`,
      blocks(`A person ${typing}runs the-loop ${verb} in a terminal of their own.`, howToDecide?.()),
    );
  }
  return { by: personsName(root), route: caller.route };
}
