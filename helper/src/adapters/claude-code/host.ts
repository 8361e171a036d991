import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Host } from '../../core/ports/host.ts';
import { isHostNote, isLitter } from './host-files.ts';
import { parseSettings, settingsPaths, switchedOff } from './host-settings.ts';

const AGENTS_SHELL = /(?:^|[\\/])(?:bash|zsh)(?:-[\d.]+)?(?:\.exe)?$/i;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The shell that Claude Code gives the agent, chosen as it chooses, so that a command which worked there works here.
 * With none, the system's own shell reads the command. Windows' PATH is not searched, because its bash is WSL's.
 */
function agentsShell(env: NodeJS.ProcessEnv, platform = process.platform): string | undefined {
  const isWindows = platform === 'win32';
  const named = [env.CLAUDE_CODE_SHELL, isWindows ? env.CLAUDE_CODE_GIT_BASH_PATH : undefined, env.SHELL];
  const folders = isWindows ? [] : (env.PATH ?? '').split(delimiter);
  const found = ['zsh', 'bash'].flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...named, ...found].find((path) => path && isAbsolute(path) && AGENTS_SHELL.test(path) && isProgram(path));
}

const OUTSIDE_THE_SANDBOX =
  'Ask to run this command outside that sandbox. To do so always, a person adds "the-loop *" to sandbox.excludedCommands in their settings.';

export const claudeCode: Host = {
  name: 'Claude Code',
  hasArtifacts: true,
  spell: (command) => `/the-loop:${command}`,
  respell: (prompt) => prompt,
  reviewerAgent: (reviewer) => `the-loop:${reviewer}-reviewer`,
  // A `cd` out of the project is undone after each command.
  enterWorktree: (path) => `${path}. An agent goes there with the EnterWorktree tool, giving that path.`,
  sandboxOf: (env) => (env.SANDBOX_RUNTIME ? { fix: OUTSIDE_THE_SANDBOX } : undefined),
  isProgram: (name) => /^claude(-code)?(@.*)?$/.test(name),
  isAgentShell: (env) => Boolean(env.CLAUDECODE),
  sessionId: (env) => env.CLAUDE_CODE_SESSION_ID,
  projectFolder: (env) => env.CLAUDE_PROJECT_DIR || undefined,
  findShell: agentsShell,
  isNote: isHostNote,
  isLitter,
  settingsPaths,
  findSwitchOff: (before, after) => switchedOff(parseSettings(before), parseSettings(after)),
};
