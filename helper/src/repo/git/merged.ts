import { RECORD } from '../../core/process/layout.ts';
import { entriesOf, latest, startOf } from '../../core/process/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { DETACHED, readBranch } from './checkout.ts';
import { diffTrees } from './diff.ts';
import { runGit } from './git.ts';
import type { Repository } from './repository.ts';

/**
 * Whether an item that was proved has been merged by other means than `land`, with nothing of it left to merge.
 * A plan that was merged ahead of its code is no such case: it has no receipt.
 */
export function isMerged(workspace: Workspace, repository: Repository, item: Snapshot): boolean {
  const { root } = workspace;
  const { record, folder } = item;
  const origin = startOf(record);
  const receipt = entriesOf(record, 'receipt').findLast(({ purpose }) => !purpose);
  if (!origin || !receipt || origin.loop || origin.branch === origin.baseBranch) return false;
  const tips = [...new Set(repository.baseRefs(origin.baseBranch).map(({ commit }) => commit))];
  if (tips.every((tip) => tip === origin.commit)) return false;

  const { base, changes } = item.diff();
  const isRecorded = (): boolean =>
    runGit(root, ['grep', '-q', '-F', receipt.id, ...tips, '--', `${folder}/${RECORD}`]).ok;
  // What an item undoes of its parent's work looks merged, since the base branch never had that work.
  if (item.isOffItsBase()) return isRecorded();
  if (changes.length === 0) {
    const wasImplemented =
      (latest(record, 'stamp', 'sealed')?.at ?? '') > receipt.at && receipt.tree === item.tree(receipt.inputs);
    return isRecorded() || wasImplemented;
  }
  // After a squash the branch still differs from where it left the base, which has the same content by now.
  const isSquashedInto = (tip: string): boolean => {
    const arrived = new Map(diffTrees(root, base, tip).map(({ path, now }) => [path, now?.split(' ')[1] ?? '']));
    return changes.every(({ path, object }) => arrived.get(path) === object);
  };
  return tips.some(isSquashedInto) || (!item.isOnItsBranch() && readBranch(workspace) !== DETACHED && isRecorded());
}
