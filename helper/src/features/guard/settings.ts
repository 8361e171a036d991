import { deny } from './refusals.ts';
import { isLocked, type Permission, type Watching } from './state.ts';

/** A file through which the guard itself could be switched off. It may lie outside the repository. */
export type GuardSetting =
  /** `after` is missing where the new text cannot be told, as with most shell commands. */
  | { kind: 'settings'; path: string; before: string; after: string | undefined }
  | { kind: 'plugin' | 'git'; path: string };

interface Settings {
  disableAllHooks?: unknown;
  enabledPlugins?: Record<string, unknown> | null;
  env?: Record<string, unknown> | null;
}

/** These tell the agent's shell from a person's. The last names the file through which the first is set. */
const MARKERS = ['THE_LOOP_AGENT_SHELL', 'THE_LOOP_WORK_ITEM', 'CLAUDECODE', 'CLAUDE_ENV_FILE'];

const PERSONS_WAY = 'Next: leave it as it is. The person can change it by hand, or type /the-loop:pause.';

function parseSettings(text: string): Settings {
  try {
    return (JSON.parse(text.trim()) as Settings | null) ?? {};
  } catch {
    // A host may be more lenient than JSON is.
    return { disableAllHooks: /"disableAllHooks"\s*:\s*true/.test(text) };
  }
}

function switchedOff(before: Settings, after: Settings): string | undefined {
  if (after.disableAllHooks) return 'leave disableAllHooks on';
  // Dropping the entry that enables a plugin disables it too.
  const disabled = Object.keys({ ...before.enabledPlugins, ...after.enabledPlugins })
    .filter((name) => name.split('@')[0] === 'the-loop' && !after.enabledPlugins?.[name])
    .find((name) => before.enabledPlugins?.[name] || after.enabledPlugins?.[name] !== undefined);
  if (disabled) return `leave ${disabled} disabled`;
  const blanked = Object.entries(after.env ?? {}).find(([name, value]) => MARKERS.includes(name) && !value);
  return blanked && `blank ${blanked[0]}`;
}

export function judgeGuardSetting(target: GuardSetting, guardState: Watching): Permission | undefined {
  const { path } = target;
  switch (target.kind) {
    case 'plugin':
      return deny(`${path} is part of the installed the-loop plugin, which guards this session.`, PERSONS_WAY);
    case 'git':
      return isLocked(guardState)
        ? deny(`${path} tells the guard which branch and files to watch, and code is locked.`, PERSONS_WAY)
        : undefined;
    case 'settings': {
      if (target.after === undefined) {
        return {
          decision: 'ask',
          reason: `${path} can switch the-loop's guard off, and what this command leaves in it cannot be told. An Edit can be checked.`,
        };
      }
      const effect = switchedOff(parseSettings(target.before), parseSettings(target.after));
      return effect
        ? deny(`This edit of ${path} would ${effect}, which switches the-loop's guard off.`, PERSONS_WAY)
        : undefined;
    }
  }
}
