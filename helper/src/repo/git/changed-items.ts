import { misuse } from '../../core/failure.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../files/disk.ts';
import { readActiveId } from '../store/active.ts';
import { loadSnapshot } from '../store/load.ts';
import { itemIds } from '../store/workspace.ts';
import { defaultBranch, listRefs } from './branches.ts';
import { readBranch } from './checkout.ts';
import { diffTrees } from './diff.ts';
import { askGit, emptyTree, resolveCommit } from './git.ts';
import { readStatus } from './status.ts';
import { writeTree } from './tree.ts';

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
