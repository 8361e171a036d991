import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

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
export function agentsShell(env: NodeJS.ProcessEnv, platform = process.platform): string | undefined {
  const isWindows = platform === 'win32';
  const named = [env.CLAUDE_CODE_SHELL, isWindows ? env.CLAUDE_CODE_GIT_BASH_PATH : undefined, env.SHELL];
  const folders = isWindows ? [] : (env.PATH ?? '').split(delimiter);
  const found = ['zsh', 'bash'].flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...named, ...found].find((path) => path && isAbsolute(path) && AGENTS_SHELL.test(path) && isProgram(path));
}
