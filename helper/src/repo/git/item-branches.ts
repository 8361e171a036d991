import { BRANCH_PREFIX, RECORD } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { listActiveItems } from '../store/active.ts';
import { askGit, fields, git, runGit } from './git.ts';

/** Item -> the ref of its branch. A teammate's item is found through its fetched branch. */
export function itemBranches({ root }: Workspace): Map<string, string> {
  const patterns = [`refs/remotes/*/${BRANCH_PREFIX}*`, `refs/heads/${BRANCH_PREFIX}*`];
  const refs = git(root, ['for-each-ref', '--format=%(refname)', '--sort=-refname', ...patterns]).split('\n');
  return new Map([
    ...refs.filter(Boolean).map((ref) => [ref.slice(ref.lastIndexOf('/') + 1), ref] as const),
    ...listActiveItems(root).map(({ id, branch }) => [id, `refs/heads/${branch}`] as const),
  ]);
}

export interface Branch {
  ref: string;
  tree: string;
  /** The author of its last commit. */
  author: string;
}

/** The local and fetched branches that have a commit which HEAD lacks, the most recently changed first. */
export function listOtherBranches(root: string): Branch[] {
  const format = '--format=%(symref)%00%(refname)%00%(tree)%00%(authorname)';
  const args = ['for-each-ref', format, '--sort=-committerdate', 'refs/heads', 'refs/remotes'];
  // Before the first commit, git has no HEAD to compare with.
  const output = askGit(root, ...args, '--no-merged=HEAD') ?? git(root, args);
  return output.split('\n').flatMap((line) => {
    const [symref, ref, tree, author = ''] = line.split('\0');
    return !symref && ref && tree ? { ref, tree, author } : [];
  });
}

export function branchName(ref: string): string {
  return ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
}

/** The item whose ticket is this issue, and its branch, whatever either is called. */
export function findItemForIssue(workspace: Workspace, number: number): { id: string; branch?: string } {
  const { root, specDir } = workspace;
  const usual = `issue-${number}`;
  const branches = [...itemBranches(workspace)];
  const named = branches.find(([id]) => id === usual || id.startsWith(`${usual}-`));
  if (named) return { id: usual, branch: branchName(named[1]) };
  const linked = `^\\{"v":[0-9]+,"type":"linked".*"number":${number},`;
  const [id = usual, ref] =
    branches
      .filter(([other]) => !/^issue-\d/.test(other))
      .find(([other, at]) => {
        const found = runGit(root, ['grep', '-l', '-z', '-E', linked, at, '--', `${specDir}/${other}/${RECORD}`]);
        return fields(found.stdout).length > 0;
      }) ?? [];
  return { id, branch: ref && branchName(ref) };
}
