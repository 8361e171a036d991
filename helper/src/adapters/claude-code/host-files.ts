import { lstatSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { unlessAbsent } from '../../repo/files/disk.ts';
import { currentEnv, homeFolder } from '../../repo/processes/invocation.ts';
import { settingsFiles } from './host-settings.ts';

const AGENT_MEMORY = /(^|\/)\.claude\/agent-memory(-local)?\//;
const BOOKKEEPING = /(^|\/)\.claude\/(worktrees\/|scheduled_tasks\.(json|lock)$)/;
/** Its sandbox on Linux keeps a command from making these, by mounting something over an empty file of each name. */
const GUARDED =
  /(^|\/)(\.(bashrc|bash_profile|zshrc|zprofile|profile|gitconfig|gitmodules|ripgreprc|mcp\.json|vscode|idea|claude(\/.*)?)|HEAD|objects|refs|hooks|config)$/;

/** Whether this is such a placeholder, a worktree of another window, or the like. A placeholder is also read-only. */
export function isLitter(root: string, path: string): boolean {
  const stats = unlessAbsent(() => lstatSync(join(root, path)));
  const isPlaceholder = stats?.size === 0 && (GUARDED.test(path) || !stats.isFile() || (stats.mode & 0o222) === 0);
  return isPlaceholder || BOOKKEEPING.test(path);
}

/** The settings that name a folder for notes, each with the word that marks a folder as holding only such notes. */
const NOTE_FOLDERS = [
  ['plansDirectory', /plan/i],
  ['autoMemoryDirectory', /memor/i],
] as const;

/**
 * Whether this is a plan or a memory, which Claude Code has the agent write whatever the work. `path` is relative to
 * `root`. A setting may name a folder that has other uses, such as `docs`, so there only new files count.
 */
export function isHostNote(root: string, path: string, isTracked: () => boolean): boolean {
  if (AGENT_MEMORY.test(path)) return true;
  if (!path.endsWith('.md')) return false;
  const projects = [...new Set([currentEnv().CLAUDE_PROJECT_DIR || root, root])];
  const files = settingsFiles(projects, currentEnv());
  return NOTE_FOLDERS.some(([key, word]) => {
    const setting = files.map(({ settings }) => settings?.[key]).find((value) => typeof value === 'string');
    const folder = setting?.replace(/^~(?=[\\/])/, () => homeFolder());
    const isThere = folder && projects.some((at) => relative(resolve(at, folder), dirname(join(root, path))) === '');
    return isThere && (word.test(dirname(path)) || !isTracked());
  });
}
