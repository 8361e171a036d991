import { fault, judgeVersion, note, orSound, type Diagnosis } from '../../core/ports/diagnosis.ts';
import { readVersion } from '../../repo/processes/installed.ts';
import { hooksDisabledBy, settingsFiles, type SettingsFile } from './host-settings.ts';

function disabledHooks(files: readonly SettingsFile[]): Diagnosis[] {
  const path = hooksDisabledBy(files);
  if (!path) return [];
  const message = `${path} sets disableAllHooks, so no edit is guarded and no typed decision is recorded.`;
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
  // Claude Code gives a hook's variables to bash alone. Git Bash inherits PSModulePath too, and sets MSYSTEM.
  if (env.PSModulePath && !env.MSYSTEM) {
    const fix = 'Type /hooks in Claude Code, and look for those of the-loop.';
    return [note("This is Claude Code's PowerShell, which does not show whether the-loop's hooks have run.", fix)];
  }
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

/** The oldest Claude Code on which the approval tests in `tests/claude-code` were run. Run them before lowering it. */
const LEAST_HOST = '2.1.196';

/** A missing `claude` is only a note: the CLI works without it, and an editor's extension has a copy on no PATH. */
export function examineHost(env: NodeJS.ProcessEnv): Diagnosis[] {
  const version = readVersion('claude', env);
  return [
    version
      ? judgeVersion('Claude Code', version, LEAST_HOST, 'Run: claude update')
      : note(
          'No claude on the PATH gave its version.',
          `The guard and the slash commands need Claude Code ${LEAST_HOST} or later. /status shows the one you use.`,
        ),
  ];
}
