import { existsSync } from 'node:fs';
import { dirname, join, normalize, resolve } from 'node:path';
import { refusal } from '../../core/failure.ts';
import { BRANCH_PREFIX, WORKTREES_SUFFIX } from '../../core/process/layout.ts';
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

/** The repository's checkouts, the main one first. */
export function listWorktrees(root: string): { path: string; branch?: string; isBare: boolean }[] {
  const blocks = git(root, ['worktree', 'list', '--porcelain']).trimEnd().split('\n\n');
  return blocks.map((block) => ({
    path: resolve(/^worktree (.*)/.exec(block)?.[1] ?? root),
    branch: /^branch refs\/heads\/(.*)/m.exec(block)?.[1],
    isBare: /^bare$/m.test(block),
  }));
}

/** The folder in which this branch is checked out, if any. */
export function findWorktree(root: string, branch: string): string | undefined {
  return listWorktrees(root).find((each) => each.branch === branch)?.path;
}

/** Git refuses a switch that would overwrite uncommitted work, and with this flag an ignored file such as `.env` too. */
export function trySwitch(root: string, args: readonly string[]): { ok: boolean; stderr: string } {
  return runGit(root, ['switch', '--quiet', '--no-overwrite-ignore', ...args]);
}

export function switchBranch(root: string, args: readonly string[]): void {
  const { ok, stderr } = trySwitch(root, args);
  if (!ok)
    throw refusal(
      `git would not switch branch:\n${stderr}`,
      'Commit, stash or move the work that is in the way, and run this again. A new item can also start beside it, with --worktree.',
    );
}

/** For a worktree that the helper made, the checkout that its folder is named after. */
export function checkoutInWorktreePath(root: string): string | undefined {
  const folder = dirname(root);
  return folder.endsWith(normalize(WORKTREES_SUFFIX)) ? resolve(folder.slice(0, -WORKTREES_SUFFIX.length)) : undefined;
}

/**
 * The repository's main checkout. A bare repository has none: then it is this checkout or, for an item's worktree, the
 * checkout that it was made from.
 */
export function mainCheckout(root: string): string {
  const [first] = listWorktrees(root);
  return first && !first.isBare && existsSync(join(first.path, '.git'))
    ? first.path
    : (checkoutInWorktreePath(root) ?? root);
}
