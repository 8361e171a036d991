import { error, todo, warning, type Finding } from '../../core/documents/finding.ts';
import { slashFor } from '../../core/ports/wiring.ts';
import { commitMessage } from '../../core/process/commit-message.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import type { Item } from '../../core/process/item.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { asWarning, hasHadParent, parentFindings } from '../../core/process/parent.ts';
import { haltOf, latest, startOf, type Entry, type Fact } from '../../core/process/record.ts';
import { placeIn, type Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { markOf } from '../../repo/git/base.ts';
import { listRefs } from '../../repo/git/branches.ts';
import { operationInProgress, readBranch } from '../../repo/git/checkout.ts';
import { committedChanges } from '../../repo/git/diff.ts';
import { holdsRecord, isSettled, lastFollowed } from '../../repo/git/footing.ts';
import { askGit, git, isAncestor, runGit } from '../../repo/git/git.ts';
import { branchOfItem } from '../../repo/store/find-record.ts';
import type { LockedItem } from '../../repo/store/locate.ts';
import { baseTips, lineageOf } from '../../repo/store/parent.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { fetchBranch } from './remote.ts';
import { isOnOwnBranch, saveWork, unsaved } from './save-work.ts';
import { tryMerge } from './steps.ts';

/** A move of the item's own change from one commit to another. */
interface Move {
  from: string;
  to: string;
  /** The branch that `to` is of. */
  branch: string;
  /** The item that `to` is of. Absent for the base branch. */
  parent?: string;
}

/** Where the item belongs now: on its open parent or, once that has landed or was dropped, on the base branch. */
function findMove(root: string, item: Snapshot): Move | undefined {
  const { record } = item;
  const { after, baseBranch = '' } = startOf(record) ?? {};
  if (isSettled(record, lastFollowed(root, record, 'HEAD'))) return undefined;
  const { state, tip, branch = baseBranch } = item.parent() ?? {};
  const to = after ? tip : baseTips(root, baseBranch, record)[0];
  if (!to || state === 'abandoned') return undefined;
  return { from: item.diff().base, to, branch, parent: state === 'open' ? after : undefined };
}

function followed(root: string, { parent }: Move, commit: string): Fact {
  return { type: 'followed', commit, mark: markOf(root, commit), parent };
}

/** Replays the item's commits on the new commit, and backs out of any conflict. */
function tryRebase(workspace: Workspace, { from, to }: Move): boolean {
  const flags = ['--quiet', '--no-autosquash', '--no-autostash', '--onto', to, from];
  if (runGit(workspace.root, ['-c', 'rebase.updateRefs=false', 'rebase', ...flags]).ok) return true;
  if (operationInProgress(workspace) === 'rebase') git(workspace.root, ['rebase', '--abort']);
  return false;
}

/**
 * A commit whose merge brings exactly what changed from one commit to the other. After an amend, a rebase or a squash,
 * git would take the parent's old work for the item's own. So this has the new files, and the old commit as a parent.
 */
function bridge(root: string, { from, to, branch }: Move, earlier: string | undefined): string {
  if (isAncestor(root, from, to)) return to;
  if (earlier && askGit(root, 'rev-parse', `${earlier}^@`) === `${to}\n${from}`) return earlier;
  const message = `Merge the rewritten history of ${branch}`;
  return git(root, ['commit-tree', `${to}^{tree}`, '-p', to, '-p', from, '-m', message]).trim();
}

/**
 * Whether the move leaves commits behind that live on elsewhere: a former parent's, or newer ones of the base branch. A
 * merge would keep those commits and undo their content, and landing that would undo it for everyone.
 */
function leavesOthersWork(root: string, record: readonly Entry[], { from, to }: Move, former?: string): boolean {
  const { after, baseBranch = '' } = startOf(record) ?? {};
  const ofBase = askGit(root, 'merge-base', from, ...baseTips(root, baseBranch, record));
  return !isAncestor(root, former !== undefined && former !== after ? from : (ofBase ?? from), to);
}

/** Moves the item's commits. Returns what is in the way, if anything. */
function carryOver(
  { workspace, record }: LockedItem,
  item: Item,
  move: Move,
  mustRebase: boolean,
): Finding | undefined {
  const { root } = workspace;
  const { from, to, branch } = move;
  const own = readBranch(workspace);
  const isRewritable =
    own.startsWith(BRANCH_PREFIX) &&
    listRefs(root, own).length === 1 &&
    askGit(root, 'rev-list', '--merges', '-1', `${from}..HEAD`) === '';
  if ((isRewritable || mustRebase) && tryRebase(workspace, move)) return undefined;
  const blocked = (why: string, command: string): Finding =>
    error(
      'follow-conflict',
      placeIn(item),
      `${item.id} cannot follow ${branch}, and is as it was: ${why}`,
      `Run ${command}, resolve what it reports, keeping the intent of both sides, and finish it. Then: the-loop advance`,
    );

  if (mustRebase)
    return blocked('git would not rebase it.', `git rebase --autostash --onto ${to.slice(0, 12)} ${from.slice(0, 12)}`);
  const earlier = latest(item.record, 'followed')?.commit;
  const commit = bridge(root, move, earlier);
  const failure = tryMerge(root, commit, `Merge ${branch} into ${own}`, commitMessage(item, true));
  if (!failure) return undefined;
  // This counts from the moment that the merge is made by hand.
  if (commit !== earlier) record(followed(root, move, commit));
  const { conflicts, stderr } = failure;
  return blocked(
    conflicts.length > 0 ? `they conflict in ${list(conflicts)}.` : stderr,
    `git merge ${commit.slice(0, 12)}`,
  );
}

/** Saves the item's work and moves it. Returns an error for what is in the way, and a warning for what was done. */
function makeMove(locked: LockedItem, item: Item, move: Move, mustRebase: boolean): Finding[] {
  const { workspace, id } = locked;
  const { root } = workspace;
  try {
    const saved = saveWork(workspace, item);
    const obstacle = carryOver(locked, item, move, mustRebase);
    if (obstacle) return [...saved, obstacle];
    locked.record(followed(root, move, move.to));
    const next =
      mustRebase && listRefs(root, readBranch(workspace)).length > 1
        ? 'Its commits were rewritten, so push it with --force-with-lease.'
        : 'Files may have changed, so read them again before you edit.';
    const message = `${id} now builds on ${move.branch} at ${move.to.slice(0, 10)}.`;
    return [...saved, warning('followed', placeIn(item), message, next)];
  } catch (thrown) {
    return [unsaved(item, thrown)];
  } finally {
    locked.refresh();
  }
}

/** An item on GitHub learns from there that its parent has changed or was merged. Offline, it goes by the last fetch. */
function fetchParent(workspace: Workspace, record: readonly Entry[]): void {
  const { root } = workspace;
  const { after, baseBranch = '' } = startOf(record) ?? {};
  if (!after || !latest(record, 'linked') || isSettled(record, lastFollowed(root, record, 'HEAD'))) return;
  for (const branch of [baseBranch, branchOfItem(workspace, after)]) unlessUnreadable(() => fetchBranch(root, branch));
}

/**
 * Brings a dependent item up to date with its parent. Its own diff stays the same unless the two touch the same lines,
 * so its approvals and reviews stand.
 */
export function followParent(locked: LockedItem): Finding[] {
  const { workspace, id } = locked;
  const { root, specDir } = workspace;
  const { entries } = readRecord(workspace, id);
  if (!hasHadParent(entries) || haltOf(entries) || !isOnOwnBranch(workspace, locked.load())) return [];
  fetchParent(workspace, entries);
  locked.refresh();
  const { item, landed, merged, codeLocked } = evaluate(locked.load());
  if (landed || merged) return [];
  const move = findMove(root, item);
  if (!move) return parentFindings(item).map(asWarning);
  const { from, to, branch, parent } = move;
  if (parent && holdsRecord(workspace, to, id) && !holdsRecord(workspace, startOf(entries)?.baseBranch ?? '', id)) {
    lineageOf(workspace, id, parent);
    const fix = `Take its commits off ${branch}. If they belong there, a person types ${slashFor({ id }, 'abandon')}.`;
    return [todo('ask', 'merged-into-parent', placeIn(item), `${id} was merged into ${branch}, and not landed.`, fix)];
  }
  const last = lastFollowed(root, entries, 'HEAD');
  const mustRebase = leavesOthersWork(root, entries, move, last?.parent);
  const isSame = committedChanges(root, from, to, specDir).length === 0;
  // The parent's record grows all the time, and that alone is no reason to move.
  if (isSame && parent && last?.parent === parent) return [];
  if (isSame && !mustRebase && isAncestor(root, to, 'HEAD')) {
    locked.record(followed(root, move, to));
    return [];
  }
  const findings = makeMove(locked, item, move, mustRebase);
  // Locked code cannot be mended, and a move can wait until it opens.
  return codeLocked ? findings.map(asWarning) : findings;
}
