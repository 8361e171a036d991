import type { Finding } from '../documents/finding.ts';
import { unlessUnreadable } from '../workspace/disk.ts';
import { ignoredConfigsBelow } from '../workspace/ignored-configs.ts';
import { configFileOf, openWorkspace } from '../workspace/workspace.ts';

/** Outside a repository there are none, and a config that cannot be read is the verb's own error. */
export function configWarnings(cwd: string, { inPackages }: { inPackages: boolean }): Finding[] {
  const { root, warnings = [] } = unlessUnreadable(() => openWorkspace(cwd)) ?? {};
  const below = root && inPackages ? unlessUnreadable(() => ignoredConfigsBelow(root, configFileOf(root))) : undefined;
  return [...warnings, ...(below ?? []).filter(({ file }) => !warnings.some((each) => each.file === file))];
}
