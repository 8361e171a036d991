import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Checkout } from '../../core/process/workspace.ts';
import { readText, unlessUnreadable } from '../files/disk.ts';
import { askGit } from './git.ts';

export const DETACHED = 'HEAD';

function gitDirAt(folder: string): string | undefined {
  const dotGit = join(folder, '.git');
  if (!existsSync(dotGit)) return undefined;
  if (statSync(dotGit).isDirectory()) return existsSync(join(dotGit, 'HEAD')) ? dotGit : undefined;
  const pointer = readText(dotGit)?.trim() ?? '';
  return pointer.startsWith('gitdir:') ? resolve(folder, pointer.slice('gitdir:'.length).trim()) : undefined;
}

/** The checkouts that hold this path, innermost first. */
export function* checkoutsAround(path: string): Generator<Checkout, undefined> {
  for (let folder = path; ; folder = dirname(folder)) {
    const gitDir = gitDirAt(folder);
    if (gitDir) yield { root: folder, gitDir };
    if (dirname(folder) === folder) return;
  }
}

/** Where a worktree finds what it shares with the others, such as the config. */
export function readCommonDir({ gitDir }: Checkout): string {
  const pointer = join(gitDir, 'commondir');
  return existsSync(pointer) ? resolve(gitDir, readText(pointer)?.trim() ?? '') : gitDir;
}

/** A rebase detaches the head, but the work is still that of the branch being rebased. */
export function readBranch(checkout: Checkout): string {
  const read = (name: string): string | undefined => readText(join(checkout.gitDir, name))?.trim();
  const head = read('HEAD') ?? '';
  let ref = head.startsWith('ref: ') ? head.slice('ref: '.length) : undefined;
  // A repository that keeps its refs in a reftable leaves this stand-in in HEAD.
  if (ref === 'refs/heads/.invalid') ref = unlessUnreadable(() => askGit(checkout.root, 'symbolic-ref', '-q', 'HEAD'));
  ref ||= read('rebase-merge/head-name') ?? read('rebase-apply/head-name');
  return ref?.startsWith('refs/heads/') ? ref.slice('refs/heads/'.length) : DETACHED;
}

const OPERATIONS = {
  MERGE_HEAD: 'merge',
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
};

export function operationInProgress({ root, gitDir }: Checkout): string | undefined {
  const has = (name: string): boolean => existsSync(join(gitDir, name));
  // In a reftable repository these two are no files. The hook cannot afford to ask git everywhere.
  const isInReftable = (name: string): boolean =>
    /^(CHERRY_PICK|REVERT)_HEAD$/.test(name) &&
    has('reftable') &&
    unlessUnreadable(() => askGit(root, 'rev-parse', '--quiet', '--verify', name)) !== undefined;
  return Object.entries(OPERATIONS).find(([name]) => has(name) || isInReftable(name))?.[1];
}
