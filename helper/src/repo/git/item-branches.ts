import { misuse } from '../../core/failure.ts';
import { BRANCH_PREFIX, RECORD } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../files/disk.ts';
import { listActiveItems, readActiveId } from '../store/active.ts';
import { loadSnapshot } from '../store/load.ts';
import { itemIds } from '../store/workspace.ts';
import { defaultBranch, listRefs } from './branches.ts';
import { readBranch } from './checkout.ts';
import { diffTrees } from './diff.ts';
import { askGit, emptyTree, fields, git, resolveCommit, runGit } from './git.ts';
import { readStatus } from './status.ts';
import { writeTree } from './tree.ts';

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

function baseFor(workspace: Workspace, given: string | undefined, head: string | undefined): string {
  const { root } = workspace;
  if (!head) return emptyTree(root);
  const active = given === undefined ? readActiveId(workspace) : undefined;
  const item = active === undefined ? undefined : unlessUnreadable(() => loadSnapshot(workspace, active));
  if (item?.isOffItsBase()) return item.diff().base;
  const name = given ?? defaultBranch(root, readBranch(workspace));
  const refs = listRefs(root, name).map(({ commit }) => commit);
  const tips = refs.length > 0 ? refs : [resolveCommit(root, name) ?? []].flat();
  const base = tips.length > 0 ? askGit(root, 'merge-base', head, ...tips) : undefined;
  if (base) return base;
  const shallow = askGit(root, 'rev-parse', '--is-shallow-repository') === 'true' ? '--unshallow ' : '';
  throw misuse(
    `This clone does not show where it left ${name}.`,
    `Run: git fetch ${shallow}origin ${name}:refs/remotes/origin/${name}, or name another branch with --base.`,
  );
}

/** The items whose folders differ from the base branch, as in a pull request. A dependent item's goes into its parent. */
export function changedItemIds(workspace: Workspace, base: string | undefined): string[] {
  const { root, specDir } = workspace;
  const status = readStatus(root);
  const taken = [...status.dirty.keys()].filter((path) => path.startsWith(`${specDir}/`) && !path.endsWith('/'));
  const tree = writeTree(root, status, taken, 'ids-only');
  const paths = diffTrees(root, baseFor(workspace, base, status.head), tree).map(({ path }) => path);
  const touched = new Set(
    paths.filter((path) => path.startsWith(`${specDir}/`)).map((path) => path.slice(specDir.length + 1).split('/')[0]),
  );
  return itemIds(workspace).filter((id) => touched.has(id));
}
