import { join } from 'node:path';
import { fault, note, sound, type Diagnosis } from '../../core/ports/diagnosis.ts';
import type { Sandbox } from '../../core/ports/host.ts';
import { isWritable } from '../../repo/files/disk.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
// What `start` and `doctor` can tell from inside the agent's shell. The hook marks each command that calls the-loop,
// so a command without the mark shows that no hook ran.

const SANDBOX_FIX =
  'Ask Codex to run this command outside its sandbox, or the person runs it in a terminal of their own. ';

export function codexSandbox(env: NodeJS.ProcessEnv): Sandbox {
  // On Linux, the filter that shuts the network off also shuts the socket pairs that Node uses as pipes.
  if (process.platform !== 'linux' || !env.CODEX_SANDBOX_NETWORK_DISABLED) return { fix: SANDBOX_FIX };
  const preload = JSON.stringify(join(PLUGIN_ROOT, 'helper', 'dist', 'mend-output.cjs'));
  return {
    fix: SANDBOX_FIX,
    mendedEnv: { ...env, NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} --require ${preload}`.trim() },
  };
}

function examineHooks(name: string, env: NodeJS.ProcessEnv, isInside: boolean, fix: string): Diagnosis {
  if (!isInside)
    return note(
      `Only ${name}'s own shell shows whether the-loop's hooks run there.`,
      `Ask ${name} to run: the-loop doctor`,
    );
  return env.THE_LOOP_AGENT_SHELL || env.THE_LOOP_HOST
    ? sound(`they run in this ${name} session`)
    : fault(`the-loop's hooks did not run for this command, so nothing is guarded in this ${name} session.`, fix);
}

export function examineCodex(env: NodeJS.ProcessEnv, gitDir: string | undefined, isInside: boolean): Diagnosis[] {
  const trust =
    'Codex skips hooks that are not trusted, and asks again after each update. The person starts codex in a terminal, and trusts them when it says that hooks need review.';
  const isReadOnly = gitDir && !isWritable(gitDir);
  const sandbox = note(
    "Codex's sandbox keeps .git read-only, so its shell can neither make a branch nor commit.",
    'Run the-loop start and the-loop land outside the sandbox, or in a terminal of your own. Writing documents, advance and prove work inside it.',
  );
  return [examineHooks('Codex', env, isInside, trust), ...(isReadOnly ? [sandbox] : [])];
}

export function examineCopilot(env: NodeJS.ProcessEnv, isInside: boolean): Diagnosis[] {
  const fix = 'The person checks that the plugin is installed and enabled, with: copilot plugin list';
  return [examineHooks('Copilot', env, isInside, fix)];
}
