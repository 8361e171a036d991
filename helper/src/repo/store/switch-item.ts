import { refusal } from '../../core/failure.ts';
import { port, slash, slashFor } from '../../core/ports/wiring.ts';
import { savingSubject } from '../../core/process/commit-message.ts';
import { evaluateUntilCode } from '../../core/process/evaluate.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { haltOf, startOf, type Origin } from '../../core/process/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { unlessUnreadable } from '../files/disk.ts';
import { originHere } from '../git/base.ts';
import { findWorktree, listRefs, switchBranch } from '../git/branches.ts';
import { DETACHED, readBranch } from '../git/checkout.ts';
import { chooseBase, isTrunk } from '../git/choose-base.ts';
import { askGit, git, resolveCommit, runGit } from '../git/git.ts';
import { scan } from '../git/scan.ts';
import { activeWorkspace } from '../linked/linked-checkouts.ts';
import { readActiveId } from './active.ts';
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

/** The message of a commit that holds only an item's folder. */
export function savingMessage(root: string, id: string): string {
  const last = askGit(root, 'log', '-1', '--no-show-signature', '--format=%s') ?? '';
  return savingSubject(id, /^\w+(\(.+\))?!?: /.test(last));
}

/**
 * Commits the item's folder on its own branch, so that it neither blocks a switch nor comes along to other work.
 * Like a stash, this only puts files aside, so it runs no commit hook.
 */
export function saveFolder(root: string, { id, folder, record }: Snapshot): void {
  const { branch, baseBranch, loop } = startOf(record) ?? {};
  if (loop || branch === baseBranch || !resolveCommit(root, 'HEAD')) return;
  const { dirty } = scan(root, (path) => path.startsWith(`${folder}/`));
  if (dirty.size === 0) return;
  const message = savingMessage(root, id);
  git(root, ['add', '--', folder]);
  git(root, ['commit', '--quiet', '--only', '--no-verify', '--message', message, '--', folder]);
}

/** Puts the checkout on the branch that a new item works on. With `from`, that is a new one at this commit. */
export function enterBranch(
  workspace: Workspace,
  id: string,
  options: { here?: boolean; base?: string; from?: string },
  leaving: Snapshot | undefined,
): Origin {
  const { root } = workspace;
  const [current, own] = [readBranch(workspace), BRANCH_PREFIX + id];
  const baseBranch = chooseBase(workspace, options);
  const isOthers = current !== own && (leaving !== undefined || current.startsWith(BRANCH_PREFIX));
  const isShared = current === baseBranch || isTrunk(workspace, current);
  if (options.here || !(options.from || isOthers || isShared || current === DETACHED))
    return originHere(root, current, baseBranch);
  const from =
    options.from ??
    (current === baseBranch || current === DETACHED ? undefined : listRefs(root, baseBranch)[0]?.commit);
  if (leaving) saveFolder(root, leaving);
  switchBranch(root, ['--create', own, ...(from ? [from] : [])]);
  return { ...originHere(root, own, baseBranch), from: current };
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
  saveFolder(root, item);
  const left = unlessUnreadable(() => item.diff().changes.map(({ path }) => path)) ?? [];
  // On its parent's branch, the item's uncommitted code would count as the parent's.
  const wouldMix = after !== undefined && scan(root, (path) => left.includes(path)).dirty.size > 0;
  if (wouldMix || !runGit(root, ['switch', '--quiet', target]).ok)
    return ` You are still on ${branch}, since it has uncommitted work. Commit or stash that, and run: git switch ${target}`;
  const along = [...scan(root, (path) => left.includes(path)).dirty.keys()];
  return ` You are back on ${target}, and its files stay on ${branch}.${along.length > 0 ? ` Its uncommitted work came along: ${list(along, 5)}.` : ''}`;
}
