import { BRANCH_PREFIX, RECORD } from '../../core/process/layout.ts';
import { startOf, type Entry } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { defaultBranch, findWorktree, listRefs, mainCheckout } from '../git/branches.ts';
import { DETACHED } from '../git/checkout.ts';
import { askGit } from '../git/git.ts';
import { listActiveItems } from './active.ts';
import { parseRecord, readRecord, union } from './record-file.ts';

/** The branch of an item that need not be the active one. It calls no git. */
export function branchOfItem(workspace: Workspace, id: string): string {
  return (
    listActiveItems(workspace.root).find((active) => active.id === id)?.branch ??
    startOf(readRecord(workspace, id).entries)?.branch ??
    BRANCH_PREFIX + id
  );
}

/** All that this clone knows of an item, wherever that is: in a checkout, on the item's branch or on its base branch. */
export function findRecord(workspace: Workspace, id: string): Entry[] {
  const { root, specDir, config } = workspace;
  const file = `${specDir}/${id}/${RECORD}`;
  const committedOn = (branch: string): Entry[] =>
    [...new Set(listRefs(root, branch).map(({ commit }) => commit))].flatMap(
      (commit) => parseRecord(askGit(root, 'cat-file', 'blob', `${commit}:${file}`) ?? '', file).entries,
    );
  const branch = branchOfItem(workspace, id);
  const checkouts = new Set([root, mainCheckout(root), findWorktree(root, branch) ?? root]);
  const own = union([
    ...[...checkouts].flatMap((each) => readRecord({ ...workspace, root: each }, id).entries),
    ...committedOn(branch),
  ]);
  return union([...own, ...committedOn(startOf(own)?.baseBranch ?? config.base ?? defaultBranch(root, DETACHED))]);
}
