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
