import type { Host } from '../../core/ports/host.ts';
import { isHostNote, isLitter } from './host-files.ts';
import { settingsPaths } from './host-settings.ts';
import { agentsShell } from './shell.ts';
import { parseSettings, switchedOff } from './switch-off.ts';

const OUTSIDE_THE_SANDBOX =
  'Ask to run this command outside that sandbox. To do so always, a person adds "the-loop *" to sandbox.excludedCommands in their settings.';

export const claudeCode: Host = {
  name: 'Claude Code',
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
