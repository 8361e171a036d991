import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Checkout } from '../../core/process/workspace.ts';
import { readText } from '../../repo/files/disk.ts';
import { readCommonDir } from '../../repo/git/checkout.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';

const SYSTEM_CONFIGS = ['/etc/gitconfig', '/usr/local/etc/gitconfig', '/opt/homebrew/etc/gitconfig'];

/** What cannot be read might say anything. */
function holds(file: string, test: (text: string) => boolean): boolean {
  try {
    return existsSync(file) && test(readText(file)?.toLowerCase() ?? '');
  } catch {
    return true;
  }
}

/** Whatever its wildcards, a pattern matches only a path that has each of its plain words. */
function mayMatch(line: string, name: string): boolean {
  if (!/^[^#!]/.test(line.trimEnd())) return false;
  const words = line.replace(/\[.*\]/, '?').match(/[\w.-]+/g) ?? [];
  return words.every((word) => name.includes(word));
}

/**
 * False when no ignore pattern comes near the path. That spares most refusals a call to git, which costs a third of
 * Node's start-up. Git still decides every other case, and all of them where its config may name more patterns.
 */
export function mayBeIgnored(checkout: Checkout, path: string): boolean {
  const { HOME = '', XDG_CONFIG_HOME } = currentEnv();
  const isRedirected = Object.keys(currentEnv()).some((name) => /^GIT_CONFIG_(?!NOSYSTEM)/.test(name));
  if (isRedirected || process.platform === 'win32') return true;
  const common = readCommonDir(checkout);
  const personal = join(XDG_CONFIG_HOME || join(HOME, '.config'), 'git');
  const configs = [
    ...SYSTEM_CONFIGS,
    join(HOME, '.gitconfig'),
    join(personal, 'config'),
    join(common, 'config'),
    join(checkout.gitDir, 'config.worktree'),
  ];
  if (configs.some((file) => holds(file, (text) => /excludesfile|\[include/.test(text)))) return true;
  const lists = [join(personal, 'ignore'), join(common, 'info', 'exclude')];
  for (let inner = path; inner.length > checkout.root.length; inner = dirname(inner)) {
    lists.push(join(dirname(inner), '.gitignore'));
  }
  const name = relative(checkout.root, path).toLowerCase();
  return lists.some((file) => holds(file, (text) => text.split('\n').some((line) => mayMatch(line, name))));
}
