import { basename, join } from 'node:path';
import { isInside } from '../../core/paths.ts';
import type { GuardSetting } from './settings.ts';
import { readCommonDir, type Checkout } from '../../repo/git/checkout.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { realPath, readTextOrEmpty, type TextAfter } from './target-facts.ts';

const GIT_NAMES = ['head', 'config', 'config.worktree', 'exclude'];

/** Windows and macOS open the same file whatever the case. */
function isInsideAnyCase(path: string, folder: string): boolean {
  return isInside(path.toLowerCase(), folder.toLowerCase());
}

/** Where the session started, and where its shell has gone since. */
export function sessionFolders(cwd: string): string[] {
  return [...new Set([process.env.CLAUDE_PROJECT_DIR || cwd, cwd])].map((folder) => realPath(folder));
}

function settingsFiles(projects: string[]): string[] {
  const { CLAUDE_CONFIG_DIR, HOME, USERPROFILE } = process.env;
  const home = (process.platform === 'win32' ? USERPROFILE : HOME) || process.getBuiltinModule('node:os').homedir();
  return [CLAUDE_CONFIG_DIR || join(home, '.claude'), ...projects.map((folder) => join(folder, '.claude'))].flatMap(
    (folder) => [join(folder, 'settings.json'), join(folder, 'settings.local.json')],
  );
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

/** Told from the name alone, so that an ordinary edit pays nothing for this row of the table. */
export function mayBeGuardSetting(path: string): boolean {
  const name = basename(path).toLowerCase();
  return name.endsWith('.json') || GIT_NAMES.includes(name) || isInsideAnyCase(path, PLUGIN_ROOT);
}

/** What `path`, with links resolved, is to a session that works in `checkout` from `folders`. */
export function findGuardSetting(
  path: string,
  after: TextAfter,
  checkout: Checkout,
  folders: string[],
): GuardSetting | undefined {
  const isAmong = (files: string[]): boolean => files.some((file) => isInsideAnyCase(path, realPath(file)));
  if (isAmong(settingsFiles([...new Set([checkout.root, ...folders])]))) {
    const before = readTextOrEmpty(path);
    return { kind: 'settings', path, before, after: after(before) };
  }
  if (isAmong(gitFiles(checkout))) return { kind: 'git', path };
  // To those who develop the-loop with the-loop, its files are product files.
  const isProduct = isInsideAnyCase(checkout.root, PLUGIN_ROOT) && isInsideAnyCase(path, checkout.root);
  return isInsideAnyCase(path, PLUGIN_ROOT) && !isProduct ? { kind: 'plugin', path } : undefined;
}
