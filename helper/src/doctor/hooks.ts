import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { decode } from '../documents/encoding.ts';
import { unlessAbsent } from '../workspace/disk.ts';
import { fault, note, orSound, type Diagnosis } from './diagnosis.ts';

interface SettingsFile {
  path: string;
  /** Absent when the file cannot be read. */
  settings?: { disableAllHooks?: unknown; enabledPlugins?: Record<string, unknown> | null };
}

/** The parser's own message is dropped: it quotes the file, which may hold keys. */
function readSettings(path: string): SettingsFile {
  try {
    const bytes = unlessAbsent(() => readFileSync(path));
    const settings: unknown = JSON.parse((bytes && decode(bytes).text.trim()) || '{}');
    return typeof settings === 'object' && settings && !Array.isArray(settings) ? { path, settings } : { path };
  } catch {
    return { path };
  }
}

/** In the host's order: the first file that sets a key decides it. */
function settingsFiles(folders: readonly string[], env: NodeJS.ProcessEnv): SettingsFile[] {
  const paths = [
    ...['settings.local.json', 'settings.json'].flatMap((name) => folders.map((at) => join(at, '.claude', name))),
    join(env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'settings.json'),
  ];
  return [...new Set(paths)].map(readSettings);
}

function disabledHooks(files: readonly SettingsFile[]): Diagnosis[] {
  const file = files.find(({ settings }) => typeof settings?.disableAllHooks === 'boolean');
  if (!file?.settings?.disableAllHooks) return [];
  const message = `${file.path} sets disableAllHooks, so no edit is guarded and no typed decision is recorded.`;
  return [fault(message, 'Remove "disableAllHooks" from that file.')];
}

/** The plugin may be installed from several marketplaces, and one enabled copy is enough. */
function disabledPlugin(files: readonly SettingsFile[]): Diagnosis[] {
  const copies = files
    .flatMap(({ path, settings }) =>
      Object.entries(settings?.enabledPlugins ?? {}).map(([key, enabled]) => ({ path, key, enabled })),
    )
    .filter(({ key }, index, all) => key.startsWith('the-loop@') && all.findIndex((c) => c.key === key) === index);
  if (copies.some(({ enabled }) => enabled !== false)) return [];
  return copies.map(({ path, key }) =>
    fault(`${path} disables the plugin.`, `Set "${key}" to true under "enabledPlugins", and restart Claude Code.`),
  );
}

function unmarkedShell(env: NodeJS.ProcessEnv): Diagnosis[] {
  if (!env.CLAUDECODE || env.THE_LOOP_AGENT_SHELL) return [];
  return [
    fault(
      "This is Claude Code's shell, and the-loop's SessionStart hook has not run in it.",
      'Enable the plugin and restart Claude Code, without --bare or --safe-mode, with node on its PATH.',
    ),
  ];
}

/** `folders` are those that a session may have been started in. */
export function examineHooks(folders: readonly string[], env: NodeJS.ProcessEnv): Diagnosis[] {
  const files = settingsFiles(folders, env);
  const unread = files
    .filter(({ settings }) => !settings)
    .map(({ path }) =>
      note(`${path} cannot be read as a JSON object, so it was not examined.`, 'Mend the JSON there.'),
    );
  return orSound(
    [...disabledHooks(files), ...disabledPlugin(files), ...unmarkedShell(env), ...unread],
    'no local, project or user setting switches them off',
  );
}
