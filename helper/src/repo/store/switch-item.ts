import { warning, type Finding } from '../../core/documents/finding.ts';
import { refusal } from '../../core/failure.ts';
import { port, slash, slashFor } from '../../core/ports/wiring.ts';
import { savingSubject } from '../../core/process/commit-message.ts';
import { evaluateUntilCode } from '../../core/process/evaluate.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { haltOf, startOf, type Origin } from '../../core/process/record.ts';
import { placeIn, type Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { unlessUnreadable } from '../files/disk.ts';
import { originHere } from '../git/base.ts';
import { findWorktree, listRefs, switchBranch } from '../git/branches.ts';
import { DETACHED, readBranch } from '../git/checkout.ts';
import { chooseBase, isTrunk } from '../git/choose-base.ts';
import { askGit, resolveCommit, runGit } from '../git/git.ts';
import { scan } from '../git/scan.ts';
import { activeWorkspace } from '../linked/linked-checkouts.ts';
import { readActiveId } from './active.ts';
import { tryCommit } from './commit-work.ts';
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
        ? `A person runs the-loop start with the other item, or ${slashFor({ id: active }, 'pause')}, in a terminal of their own.`
        : `End your turn, so that the person can type ${slash('work-on')} with the other item, or ${slashFor({ id: active }, 'pause')}.`,
    );
  }
  return snapshot;
}

/** Whether the last commit has a conventional prefix, which a commit hook may then ask of ours. */
export function isConventional(root: string): boolean {
  return /^\w+(\(.+\))?!?: /.test(askGit(root, 'log', '-1', '--no-show-signature', '--format=%s') ?? '');
}

/** The message of a commit that holds only an item's folder. */
export function savingMessage(root: string, id: string): string {
  return savingSubject(id, isConventional(root));
}

/**
 * Commits the item's folder on its own branch, so that it neither blocks a switch nor comes along to other work.
 * The commit may land, so it runs the hooks. Returns why, if it was refused.
 */
export function saveFolder(root: string, item: Snapshot): string | undefined {
  const { branch, baseBranch, loop } = startOf(item.record) ?? {};
  if (loop || branch === baseBranch || !resolveCommit(root, 'HEAD')) return undefined;
  const { dirty } = scan(root, (path) => path.startsWith(`${item.folder}/`));
  const uncommitted = [...dirty.keys()];
  const untracked = uncommitted.filter((path) => dirty.get(path)?.untracked);
  return tryCommit(root, item, { uncommitted, untracked }, savingMessage(root, item.id));
}

/**
 * Switches branch, after saving the folder of the item that is left. If that commit is refused, its files come along
 * uncommitted, where git allows it. Returns what to tell the person.
 */
export function leaveFor(root: string, args: readonly string[], leaving: Snapshot | undefined): Finding[] {
  const failure = leaving && saveFolder(root, leaving);
  if (!leaving || failure === undefined) {
    switchBranch(root, args);
    return [];
  }
  const message = `The documents of ${leaving.id} could not be committed, and are as they were.\n${failure}`;
  if (!runGit(root, ['switch', '--quiet', ...args]).ok)
    throw refusal(
      `${message}\nGit will not switch branch while they are uncommitted.`,
      `Mend what is reported, or commit ${leaving.folder} yourself, and run this again. A new item can also start beside it, with --worktree.`,
    );
  const fix = `They are no part of this item, so leave them out of its commits. Mend them after: the-loop start ${leaving.id}`;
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
  const { branch, baseBranch, from, loop, after } = startOf(item.record) ?? {};
  if (loop || branch !== readBranch(workspace) || !branch.startsWith(BRANCH_PREFIX)) return '';
  const target = [from, baseBranch].find(
    (name) => name && listRefs(root, name).length > 0 && !findWorktree(root, name),
  );
  if (!target) return '';
  const failure = saveFolder(root, item);
  if (failure !== undefined)
    return ` You are still on ${branch}, since its documents could not be committed.\n${failure}\nCommit or stash ${item.folder}, and run: git switch ${target}`;
  const left = unlessUnreadable(() => item.diff().changes.map(({ path }) => path)) ?? [];
  // On its parent's branch, the item's uncommitted code would count as the parent's.
  const wouldMix = after !== undefined && scan(root, (path) => left.includes(path)).dirty.size > 0;
  if (wouldMix || !runGit(root, ['switch', '--quiet', target]).ok)
    return ` You are still on ${branch}, since it has uncommitted work. Commit or stash that, and run: git switch ${target}`;
  const along = [...scan(root, (path) => left.includes(path)).dirty.keys()];
  return ` You are back on ${target}, and its files stay on ${branch}.${along.length > 0 ? ` Its uncommitted work came along: ${list(along, 5)}.` : ''}`;
}
