import { join } from 'node:path';
import { readTyped } from '../../repo/files/disk.ts';
import { homeFolder } from '../../repo/processes/invocation.ts';

export interface SettingsFile {
  path: string;
  /** Absent when the file cannot be read. */
  settings?: {
    disableAllHooks?: unknown;
    plansDirectory?: unknown;
    autoMemoryDirectory?: unknown;
    enabledPlugins?: Record<string, unknown> | null;
    permissions?: { defaultMode?: unknown; allow?: unknown } | null;
  };
}

/** A parse error is dropped, not reported: its message quotes the file, which may hold API keys. */
function readSettings(path: string): SettingsFile {
  try {
    const settings: unknown = JSON.parse(readTyped(path)?.trim() || '{}');
    return typeof settings === 'object' && settings && !Array.isArray(settings) ? { path, settings } : { path };
  } catch {
    return { path };
  }
}

/** The settings files in Claude Code's order of precedence: the first file that sets a key decides it. */
export function settingsPaths(folders: readonly string[], env: NodeJS.ProcessEnv): string[] {
  const home = homeFolder(env);
  const paths = [
    ...['settings.local.json', 'settings.json'].flatMap((name) => folders.map((at) => join(at, '.claude', name))),
    join(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'settings.json'),
  ];
  return [...new Set(paths)];
}

export function settingsFiles(folders: readonly string[], env: NodeJS.ProcessEnv): SettingsFile[] {
  return settingsPaths(folders, env).map(readSettings);
}

export function hooksDisabledBy(files: readonly SettingsFile[]): string | undefined {
  const file = files.find(({ settings }) => typeof settings?.disableAllHooks === 'boolean');
  return file?.settings?.disableAllHooks ? file.path : undefined;
}

interface Settings {
  disableAllHooks?: unknown;
  enabledPlugins?: Record<string, unknown> | null;
  env?: Record<string, unknown> | null;
}

/**
 * The variables that tell the agent's shell from a person's. The last names the file through which the first is set.
 */
const MARKERS = ['THE_LOOP_AGENT_SHELL', 'THE_LOOP_WORK_ITEM', 'CLAUDECODE', 'CLAUDE_ENV_FILE'];

export function parseSettings(text: string): Settings {
  try {
    return (JSON.parse(text.trim()) as Settings | null) ?? {};
  } catch {
    // Claude Code may accept text that JSON.parse refuses, so still look for the key that disables the hooks.
    return { disableAllHooks: /"disableAllHooks"\s*:\s*true/.test(text) };
  }
}

export function switchedOff(before: Settings, after: Settings): string | undefined {
  if (after.disableAllHooks) return 'leave disableAllHooks on';
  // Dropping the entry that enables a plugin disables it too.
  const disabled = Object.keys({ ...before.enabledPlugins, ...after.enabledPlugins })
    .filter((name) => name.split('@')[0] === 'the-loop' && !after.enabledPlugins?.[name])
    .find((name) => before.enabledPlugins?.[name] || after.enabledPlugins?.[name] !== undefined);
  if (disabled) return `leave ${disabled} disabled`;
  const blanked = Object.entries(after.env ?? {}).find(([name, value]) => MARKERS.includes(name) && !value);
  return blanked && `blank ${blanked[0]}`;
}
