import { warning, type Finding } from '../../core/documents/finding.ts';
import { refusal } from '../../core/failure.ts';
import { slashFor } from '../../core/ports/spelling.ts';
import { evaluateUntilCode } from '../../core/process/evaluate.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { haltOf, startOf, type Origin } from '../../core/process/record/record.ts';
import { placeIn, type Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { unlessUnreadable } from '../files/disk.ts';
import { originHere } from '../git/base.ts';
import { findWorktree, listRefs, switchBranch, trySwitch } from '../git/branches.ts';
import { DETACHED, readBranch } from '../git/checkout.ts';
import { chooseBase, isTrunk } from '../git/choose-base.ts';
import { activeWorkspace } from '../kinds/linked-checkouts.ts';
import { port, slash } from '../ports.ts';
import { readActiveId } from './active.ts';
import { saveWork, type Saved } from './commit-work.ts';
import { loadSnapshot } from './load.ts';
import type { Call } from './locate.ts';
import { isAgent } from './person.ts';

/** Returns the active item that starting `id` would leave, if any. The agent may not leave one whose code is locked. */
export function assertMayLeave(call: Call, here: Workspace, id: string): Snapshot | undefined {
  const workspace = activeWorkspace(here);
  const active = readActiveId(workspace);
  if (active === undefined || active === id) return undefined;
  const load = (): Snapshot => loadSnapshot(workspace, active);
  const snapshot = isAgent(call) ? load() : unlessUnreadable(load);
  if (!snapshot || snapshot.isLanded()) return undefined;
  if (
    isAgent(call) &&
    !haltOf(snapshot.record) &&
    workspace.config.guard !== 'off' &&
    evaluateUntilCode(snapshot).codeLocked
  ) {
    throw refusal(
      `${active} is active and its code is locked. Leaving it is a person's decision.`,
      port('host').howToDecide
        ? `A person runs the-loop start with the other item, or ${slashFor({ id: active, slash }, 'pause')}, in a terminal of their own.`
        : `End your turn, so that the person can type ${slash('work-on')} with the other item, or ${slashFor({ id: active, slash }, 'pause')}.`,
    );
  }
  return snapshot;
}

/** What to tell the person of work that was saved. */
export function savedFindings(item: Snapshot, { code, failure }: Saved): Finding[] {
  const message = `The work of ${item.id} is now committed on ${startOf(item.record)?.branch}: ${list(code, 5)}.`;
  return failure === undefined && code.length > 0
    ? [warning('work-saved', placeIn(item), message, 'Nothing has landed.')]
    : [];
}

/**
 * Switches branch, after saving the work of the item that is left. If that commit is refused, its files come along
 * uncommitted where git allows it, and are still that item's. Returns what to tell the person.
 */
export function leaveFor(root: string, args: readonly string[], leaving: Snapshot | undefined): Finding[] {
  const saved = leaving ? saveWork(root, leaving) : { code: [] };
  if (!leaving || saved.failure === undefined) {
    switchBranch(root, args);
    return leaving ? savedFindings(leaving, saved) : [];
  }
  const message = `The work of ${leaving.id} could not be committed, and is as it was.\n${saved.failure}`;
  if (!trySwitch(root, args).ok)
    throw refusal(
      `${message}\nGit will not switch branch while it is uncommitted.`,
      `Mend what is reported, or commit ${list([...saved.code, leaving.folder], 5)} yourself, and run this again. A new item can also start beside it, with --worktree.`,
    );
  const fix = `It is no part of this item, so leave it out of its commits. Mend it after: the-loop start ${leaving.id}`;
  return [warning('documents-unsaved', placeIn(leaving), message, fix)];
}

/** Puts the checkout on the branch that a new item works on. With `from`, that is a new one at this commit. */
export function enterBranch(
  workspace: Workspace,
  id: string,
  options: { here?: boolean; base?: string; from?: string },
  leaving: Snapshot | undefined,
): { origin: Origin; unsaved: Finding[] } {
  const { root } = workspace;
  const [current, own] = [readBranch(workspace), BRANCH_PREFIX + id];
  const baseBranch = chooseBase(workspace, options);
  const isOthers = current !== own && (leaving !== undefined || current.startsWith(BRANCH_PREFIX));
  const isShared = current === baseBranch || isTrunk(workspace, current);
  if (options.here || !(options.from || isOthers || isShared || current === DETACHED))
    return { origin: originHere(root, current, baseBranch), unsaved: [] };
  const from =
    options.from ??
    (current === baseBranch || current === DETACHED ? undefined : listRefs(root, baseBranch)[0]?.commit);
  const unsaved = leaveFor(root, ['--create', own, ...(from ? [from] : [])], leaving);
  return { origin: { ...originHere(root, own, baseBranch), from: current }, unsaved };
}

/** Switches from an abandoned item's branch back to the one that the person came from. Returns what to tell them. */
export function goBack(workspace: Workspace, item: Snapshot): string {
  const { root } = workspace;
  const { branch, baseBranch, from, loop } = startOf(item.record) ?? {};
  if (loop || branch !== readBranch(workspace) || !branch.startsWith(BRANCH_PREFIX)) return '';
  const target = [from, baseBranch].find(
    (name) => name && listRefs(root, name).length > 0 && !findWorktree(root, name),
  );
  if (!target) return '';
  const { code, failure } = unlessUnreadable(() => saveWork(root, item)) ?? { code: [], failure: 'It cannot be read.' };
  if (failure !== undefined)
    return ` You are still on ${branch}, since its work could not be committed.\n${failure}\nCommit or stash it, and run: git switch ${target}`;
  const { ok, stderr } = trySwitch(root, [target]);
  if (!ok)
    return ` You are still on ${branch}, since it has uncommitted work.\n${stderr}\nCommit, stash or move that, and run: git switch ${target}`;
  return ` You are back on ${target}, and its files stay on ${branch}${code.length > 0 ? `, with ${list(code, 5)}` : ''}.`;
}
