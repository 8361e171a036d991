import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { refusal } from '../../core/failure.ts';
import { BRANCH_PREFIX, WORKTREES_DIR } from '../../core/process/layout.ts';
import { DETACHED } from './checkout.ts';
import { askGit, git, runGit } from './git.ts';

export interface Ref {
  name: string;
  commit: string;
}

/** The local branch of this name, then its copies on the remotes. */
export function listRefs(root: string, branch: string): Ref[] {
  const output = git(root, [
    'for-each-ref',
    '--format=%(objectname) %(refname)',
    `refs/heads/${branch}`,
    `refs/remotes/*/${branch}`,
  ]);
  return output
    .split('\n')
    .map((line) => line.split(' '))
    .flatMap(([commit, name]) => (commit && name?.endsWith(`/${branch}`) ? [{ name, commit }] : []));
}

export function defaultBranch(root: string, current: string): string {
  const ofRemote = askGit(root, 'symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD')?.replace(
    /^origin\//,
    '',
  );
  if (ofRemote && !ofRemote.startsWith(BRANCH_PREFIX)) return ofRemote;
  const usual = [askGit(root, 'config', 'init.defaultBranch'), 'main', 'master', 'trunk', 'develop'];
  if (current === 'main' || current === 'master') return current;
  return usual.find((name) => name && listRefs(root, name).length > 0) ?? (current === DETACHED ? 'main' : current);
}

/** The folder in which this branch is checked out, if any. */
export function findWorktree(root: string, branch: string): string | undefined {
  return git(root, ['worktree', 'list', '--porcelain'])
    .split('\n\n')
    .map((block) => block.split('\n'))
    .find((lines) => lines.includes(`branch refs/heads/${branch}`))?.[0]
    ?.slice('worktree '.length);
}

/** Git itself refuses a switch that would overwrite uncommitted work. */
export function switchBranch(root: string, args: readonly string[]): void {
  const { ok, stderr } = runGit(root, ['switch', '--quiet', ...args]);
  if (!ok)
    throw refusal(
      `git would not switch branch:\n${stderr}`,
      'Commit or stash the work that is in the way, and run this again. A new item can also start beside it, with --worktree.',
    );
}

/**
 * The repository's main checkout. A bare repository has none: then it is this checkout or, for an item's worktree, the
 * checkout that holds it.
 */
export function mainCheckout(root: string): string {
  const [first = '', second] = git(root, ['worktree', 'list', '--porcelain']).split('\n');
  const path = resolve(first.slice('worktree '.length));
  if (second !== 'bare' && existsSync(join(path, '.git'))) return path;
  const holder = resolve(root, '..', '..', '..');
  return dirname(root) === join(holder, WORKTREES_DIR) ? holder : root;
}
