import { latest, startOf, type BaseChanged } from '../../../core/process/record/record.ts';
import type { Snapshot } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { originAtFork } from '../../../repo/git/base.ts';
import { DETACHED, readBranch } from '../../../repo/git/checkout.ts';
import { namedBase } from '../../../repo/git/choose-base.ts';
import { viewRepository } from '../../../repo/git/repository.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { personBehind } from '../../../repo/store/person.ts';

/**
 * The entry for a changed base branch. Only a person may change where an item lands. One that has landed opens again
 * on a branch that has picked it, if the new base lacks it.
 */
export function baseFacts(
  call: Call,
  workspace: Workspace,
  item: Snapshot | undefined,
  base: string | undefined,
): BaseChanged[] {
  const started = item && startOf(item.record);
  const baseBranch = started && base !== undefined && namedBase(workspace, base, '--base');
  if (!baseBranch || baseBranch === started.baseBranch) return [];
  const changed = (): BaseChanged => ({
    type: 'base-changed',
    ...personBehind(call, workspace.root, 'start --base'),
    baseBranch,
  });
  if (!item.isLanded()) return [changed()];
  const branch = readBranch(workspace);
  const seal = latest(item.record, 'sealed', 'landed', 'closed');
  if (seal?.type !== 'sealed' || started.private || [baseBranch, started.baseBranch, DETACHED].includes(branch))
    return [];
  if (viewRepository(workspace, item.id).hasSeal(baseBranch, item.id, seal)) return [];
  return [{ ...changed(), port: originAtFork(workspace.root, branch, baseBranch) }];
}
