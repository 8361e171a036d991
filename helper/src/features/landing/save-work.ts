import { error, warning, type Finding } from '../../core/documents/finding.ts';
import { Failure, refusal } from '../../core/failure.ts';
import { commitMessage } from '../../core/process/commit-message.ts';
import { readItem } from '../../core/process/item.ts';
import { startOf } from '../../core/process/record.ts';
import { declaredRisk } from '../../core/process/risk.ts';
import { placeIn, type Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { DETACHED, readBranch } from '../../repo/git/checkout.ts';
import { tryCommit } from '../../repo/store/commit-work.ts';
import { saveFolder } from '../../repo/store/switch-item.ts';
import { findOwnFiles } from './plan.ts';

/** Whether the checkout is on a branch that holds this item's work and that is not its base. */
export function isOnOwnBranch(workspace: Workspace, item: Snapshot): boolean {
  const { baseBranch, loop } = startOf(item.record) ?? {};
  return !loop && item.isOnItsBranch() && ![baseBranch, DETACHED].includes(readBranch(workspace));
}

/** What stopped the work from being saved, as a finding. */
export function unsaved(item: Snapshot, thrown: unknown): Finding {
  if (!(thrown instanceof Failure)) throw thrown;
  return error('work-unsaved', placeIn(item), thrown.message, thrown.fix);
}

/**
 * Commits the item's uncommitted work on its own branch, so that another item can build on it, or so that it can follow
 * one. It goes through the repository's commit hooks, as it would at the landing. Returns what to tell the person.
 */
export function saveWork(workspace: Workspace, item: Snapshot): Finding[] {
  const { root, specDir } = workspace;
  if (!isOnOwnBranch(workspace, item)) return [];
  const own = findOwnFiles(root, specDir, item);
  const code = own.uncommitted.filter((path) => !path.startsWith(`${item.folder}/`));
  const failure =
    code.length === 0
      ? saveFolder(root, item)
      : tryCommit(root, item, own, commitMessage(readItem(item, declaredRisk(item)), true));
  if (failure !== undefined)
    throw refusal(
      `git would not commit the work of ${item.id}, so it is as it was.\n${failure}`,
      `Mend what it reports, or commit ${list(code, 5) || item.folder} yourself in ${root}. Then run this again.`,
    );
  if (code.length === 0) return [];
  const message = `The work of ${item.id} is now committed on ${readBranch(workspace)}: ${list(code, 5)}.`;
  return [warning('work-saved', placeIn(item), message, 'Nothing has landed.')];
}
