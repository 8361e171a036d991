import type { Finding } from '../../core/documents/finding.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { ignoredConfigsBelow } from '../../repo/store/config-file.ts';
import { findConfigFile, openWorkspace } from '../../repo/store/workspace.ts';

/**
 * The config's warnings. Empty outside a repository, and for an unreadable config, which the command itself reports.
 */
export function configWarnings(cwd: string, { inPackages }: { inPackages: boolean }): Finding[] {
  const { root, warnings = [] } = unlessUnreadable(() => openWorkspace(cwd)) ?? {};
  const below =
    root && inPackages ? unlessUnreadable(() => ignoredConfigsBelow(root, findConfigFile(root))) : undefined;
  return [...warnings, ...(below ?? []).filter(({ file }) => !warnings.some((each) => each.file === file))];
}
