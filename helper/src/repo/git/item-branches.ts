import { BRANCH_PREFIX, RECORD } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { listActiveItems } from '../store/active.ts';
import { fields, git, runGit } from './git.ts';

/** Item -> the ref of its branch. A teammate's item is found through its fetched branch. */
export function itemBranches({ root }: Workspace): Map<string, string> {
  const patterns = [`refs/remotes/*/${BRANCH_PREFIX}*`, `refs/heads/${BRANCH_PREFIX}*`];
  const refs = git(root, ['for-each-ref', '--format=%(refname)', '--sort=-refname', ...patterns]).split('\n');
  return new Map([
    ...refs.filter(Boolean).map((ref) => [ref.slice(ref.lastIndexOf('/') + 1), ref] as const),
    ...listActiveItems(root).map(({ id, branch }) => [id, `refs/heads/${branch}`] as const),
  ]);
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
