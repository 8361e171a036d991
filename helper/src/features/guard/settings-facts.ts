import { basename, join } from 'node:path';
import { isInside } from '../../core/paths.ts';
import type { Checkout } from '../../core/process/workspace.ts';
import { realPath } from '../../repo/files/paths.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { readCommonDir } from '../../repo/git/checkout.ts';
import { port } from '../../repo/ports.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { switchFile } from '../../repo/sandbox/switch.ts';
import type { GuardSetting } from './settings.ts';
import { readTextOrEmpty, type TextAfter } from './target-facts.ts';

const GIT_NAMES = ['head', 'config', 'config.worktree', 'exclude'];

/** Windows and macOS open the same file whatever the case. */
function isInsideAnyCase(path: string, folder: string): boolean {
  return isInside(path.toLowerCase(), folder.toLowerCase());
}

/** Where the session started, and where its shell has gone since. */
export function sessionFolders(cwd: string): string[] {
  return [...new Set([port('host').projectFolder(currentEnv()) ?? cwd, cwd])].map((folder) => realPath(folder));
}

function gitFiles(checkout: Checkout): string[] {
  const { gitDir } = checkout;
  const common = readCommonDir(checkout);
  return [
    join(gitDir, 'HEAD'),
    join(gitDir, 'config.worktree'),
    join(common, 'config'),
    join(common, 'info', 'exclude'),
  ];
}

/** A quick test by name alone, so that an ordinary edit does not pay for `findGuardSetting`. */
export function mayBeGuardSetting(path: string): boolean {
  const name = basename(path).toLowerCase();
  return name.endsWith('.json') || GIT_NAMES.includes(name) || isInsideAnyCase(path, PLUGIN_ROOT);
}

/**
 * Which guard setting `path` is, if any, for a session in `checkout` and `folders`. Its links must be resolved already.
 */
export function findGuardSetting(
  path: string,
  after: TextAfter,
  checkout: Checkout,
  folders: string[],
): GuardSetting | undefined {
  const isAmong = (files: string[]): boolean => files.some((file) => isInsideAnyCase(path, realPath(file)));
  if (isAmong(port('host').settingsPaths([checkout.root, ...folders], currentEnv()))) {
    const before = readTextOrEmpty(path);
    return { kind: 'settings', path, before, after: after(before) };
  }
  if (isAmong([switchFile(checkout)])) return { kind: 'sandbox', path };
  if (isAmong(gitFiles(checkout))) return { kind: 'git', path };
  // To those who develop the-loop with the-loop, its files are product files.
  const isProduct = isInsideAnyCase(checkout.root, PLUGIN_ROOT) && isInsideAnyCase(path, checkout.root);
  return isInsideAnyCase(path, PLUGIN_ROOT) && !isProduct ? { kind: 'plugin', path } : undefined;
}
