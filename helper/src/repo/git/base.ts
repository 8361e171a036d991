import { misuse } from '../../core/failure.ts';
import type { Origin, Started } from '../../core/process/record/record.ts';
import { listRefs, type Ref } from './branches.ts';
import { askGit, emptyTree, git, isAncestor, resolveCommit } from './git.ts';

const MARK = '%at %s';

export function authorTimeAndSubject(root: string, commit: string): string {
  return git(root, ['log', '-1', '--no-show-signature', `--format=${MARK}`, commit]).trim();
}

export function originHere(root: string, branch: string, baseBranch: string): Origin {
  const commit = resolveCommit(root, 'HEAD');
  return { branch, baseBranch, commit, mark: commit && authorTimeAndSubject(root, commit) };
}

/** For a branch that was begun elsewhere: all that it has added counts as the item's own change. */
export function originAtFork(root: string, branch: string, baseBranch: string): Origin {
  const tips = listRefs(root, baseBranch).map(({ commit }) => commit);
  const commit = tips.length > 0 ? askGit(root, 'merge-base', 'HEAD', ...tips) : undefined;
  return commit ? { branch, baseBranch, commit } : originHere(root, branch, baseBranch);
}

/** The commit that the item started from or, after a rebase, its rewritten copy. */
export function startCommit(
  root: string,
  { commit, mark }: Pick<Origin, 'commit' | 'mark'>,
  head: string,
  since: string | undefined,
): string | undefined {
  if (!commit || isAncestor(root, commit, head)) return commit;
  const log = git(root, [
    'log',
    '-1000',
    '--no-show-signature',
    `--format=%H ${MARK}`,
    since ? `${since}..${head}` : head,
  ]);
  const line = log.split('\n').find((each) => each.slice(each.indexOf(' ') + 1) === mark);
  return line?.slice(0, line.indexOf(' '));
}

/**
 * The commit that the item's diff is measured from. For a branch that is to be merged, that is its merge base, since
 * all its commits land. For an item on the base branch itself, or a contribution, it is where the item started.
 */
export function findBaseCommit(
  root: string,
  origin: Started,
  head: string | undefined,
  baseRefs: readonly Ref[],
  recordFile: string,
): string {
  if (!head) return emptyTree(root);
  const onBase = origin.branch === origin.baseBranch;
  const tips = baseRefs.filter(({ name }) => !onBase || name.startsWith('refs/remotes/')).map(({ commit }) => commit);
  let met = tips.length > 0 ? askGit(root, 'merge-base', head, ...tips) : undefined;
  // An item that works on the base branch itself may have pushed its own commits there.
  if (onBase && origin.isBackdated) met = undefined;
  if (met && onBase && askGit(root, 'cat-file', '-e', `${met}:${recordFile}`) !== undefined) met = undefined;
  if (met && (met === origin.commit || !(onBase || origin.loop === 'contribution'))) return met;
  const start = startCommit(root, origin, head, met);
  const base = start && (!met || isAncestor(root, met, start)) ? start : met;
  if (base) return base;
  if (!origin.commit) return emptyTree(root);
  const shallow = askGit(root, 'rev-parse', '--is-shallow-repository') === 'true';
  const { baseBranch } = origin;
  throw misuse(
    `The item's base is not in this ${shallow ? 'shallow clone' : 'repository'}: it started from ${baseBranch} at ${origin.commit.slice(0, 10)}.`,
    `Run: git fetch ${shallow ? '--unshallow ' : ''}origin ${baseBranch}:refs/remotes/origin/${baseBranch}`,
  );
}
