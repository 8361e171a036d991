import { userInfo } from 'node:os';
import { refusal } from '../../core/failure.ts';
import type { Person } from '../../core/process/record.ts';
import { oneLine } from '../../core/text/words.ts';
import { askGit } from '../git/git.ts';
import { TERMINAL } from './sessions.ts';

/** Who is calling, as far as the environment tells. */
export interface Caller {
  route: 'typed' | 'cli';
  env: NodeJS.ProcessEnv;
  /** The Claude Code session, when a hook names it. */
  session?: string;
}

/** The window in which the caller's output is seen. */
export function sessionName({ session, env }: Caller): string {
  return session ?? env.CLAUDE_CODE_SESSION_ID ?? TERMINAL;
}

/** Hooks always run under CLAUDECODE, so it says something only of the CLI. */
function agentMarker({ route, env }: Caller): string | undefined {
  const markers = ['THE_LOOP_AGENT_SHELL', 'THE_LOOP_WORK_ITEM', ...(route === 'cli' ? ['CLAUDECODE'] : [])];
  return markers.find((name) => env[name]);
}

export function isAgent(caller: Caller): boolean {
  return agentMarker(caller) !== undefined;
}

export function personBehind(caller: Caller, root: string, verb: string): Person {
  const marker = agentMarker(caller);
  if (marker) {
    const where = marker === 'THE_LOOP_WORK_ITEM' ? 'an unattended run' : "Claude Code's shell";
    throw refusal(
      `${verb} is a person's decision, and this call comes from ${where}. Nothing was recorded.`,
      `A person ${verb.includes(' ') ? '' : `types /the-loop:${verb} in Claude Code, or `}runs the-loop ${verb} in a terminal of their own.`,
    );
  }
  return { by: oneLine(askGit(root, 'config', 'user.name') || userInfo().username), route: caller.route };
}
