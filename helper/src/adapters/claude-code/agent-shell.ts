import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { inSingleQuotes } from '../../core/text/words.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';

/** Puts `the-loop` on the agent's PATH, and marks its shell so that nothing started there passes for a person. */
export function markAgentShell(envFile: string): void {
  const bin = join(PLUGIN_ROOT, 'helper', 'bin');
  // On Windows the host's shell is Git's, where a colon would split the PATH.
  const path = process.platform === 'win32' ? `/${bin.replace(':', '').replaceAll('\\', '/')}` : bin;
  appendFileSync(envFile, `\nexport THE_LOOP_AGENT_SHELL=1\nexport PATH=${inSingleQuotes(path)}:"$PATH"\n`);
}

/**
 * Claude Code's PowerShell tool never gets the THE_LOOP_AGENT_SHELL marker. A headless session started from it is
 * recognised instead by PowerShell's own variable, and by the GIT_EDITOR that Claude Code sets for its tools.
 */
export function isWithinAgentPowerShell(env: NodeJS.ProcessEnv): boolean {
  return Boolean(env.PSModulePath) && env.GIT_EDITOR === 'true' && env.CLAUDE_CODE_ENTRYPOINT === 'sdk-cli';
}
