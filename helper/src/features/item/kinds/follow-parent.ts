import { todo, toRun, type Finding } from '../../../core/documents/finding.ts';
import { refusal } from '../../../core/failure.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import { asWarning, followCommand, hasHadParent, parentFindings } from '../../../core/process/parent.ts';
import { haltOf, latest, startOf, type Entry, type Followed } from '../../../core/process/record/record.ts';
import { placeIn, type Snapshot } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { list } from '../../../core/text/words.ts';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { authorTimeAndSubject } from '../../../repo/git/base.ts';
import { listRefs } from '../../../repo/git/branches.ts';
import { DETACHED, operationInProgress, readBranch } from '../../../repo/git/checkout.ts';
import { diffTrees } from '../../../repo/git/diff.ts';
import { askGit, complaintOf, git, isAncestor, runGit } from '../../../repo/git/git.ts';
import { holdsRecord, isSettled, lastFollowed } from '../../../repo/git/parent-base.ts';
import { fetchBranch, hasSameWork } from '../../../repo/git/pushed.ts';
import { baseTips, lineageOf } from '../../../repo/kinds/parent.ts';
import { branchOfItem } from '../../../repo/store/find-record.ts';
import type { LockedItem } from '../../../repo/store/locate.ts';
import { readRecord } from '../../../repo/store/record-file.ts';

/** From the commit that an item builds on, to the one that it should. */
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

/**
 * The entry counts from the moment that the branch has moved. Only a rebase leaves behind what the parent no longer has,
 * as after an amend or a squash. Otherwise a branch that was pushed, or that has merges, keeps its history.
 */
function entryFor(workspace: Workspace, { from, to, parent }: Move): Followed {
  const { root } = workspace;
  const entry: Followed = { type: 'followed', commit: to, mark: authorTimeAndSubject(root, to), parent };
  if (!isAncestor(root, from, to)) return { ...entry, from, leaves: true };
  const isShared = listRefs(root, readBranch(workspace)).length > 1;
  return isShared || askGit(root, 'rev-list', '--merges', '-1', `${from}..HEAD`) ? entry : { ...entry, from };
}

function moveFinding(root: string, item: Snapshot, { from, to, branch }: Move, entry: Followed): Finding {
  const theirs = new Set(diffTrees(root, from, to).map(({ path }) => path));
  const both = item.diff().changes.flatMap(({ path }) => (theirs.has(path) ? path : []));
  const conflict =
    both.length > 0 ? ` Both changed ${list(both)}: resolve any conflict there, keeping the intent of both sides.` : '';
  return toRun(followCommand(entry), 'unfollowed', placeIn(item), `${item.id} has yet to follow ${branch}.${conflict}`);
}

/** An item on GitHub learns from there that its parent has changed or was merged. Offline, it goes by the last fetch. */
function fetchParent(workspace: Workspace, record: readonly Entry[]): void {
  const { root } = workspace;
  const { after, baseBranch = '' } = startOf(record) ?? {};
  if (!after || !latest(record, 'linked') || isSettled(record, lastFollowed(root, record, 'HEAD'))) return;
  for (const branch of [baseBranch, branchOfItem(workspace, after)]) unlessUnreadable(() => fetchBranch(root, branch));
}

/**
 * Gives the git command that brings a dependent item up to date with its parent, if one is due. It changes no branch.
 * The item's own diff stays the same unless the two touch the same lines, so its approvals and reviews stand.
 */
export function followParent(locked: LockedItem): Finding[] {
  const { workspace, id } = locked;
  const { root } = workspace;
  const { entries } = readRecord(workspace, id);
  const { baseBranch = '', loop } = startOf(entries) ?? {};
  if (!hasHadParent(entries) || haltOf(entries) || loop) return [];
  if (!locked.load().isOnItsBranch() || [baseBranch, DETACHED].includes(readBranch(workspace))) return [];
  fetchParent(workspace, entries);
  locked.refresh();
  const { item, landed, merged } = evaluate(locked.load());
  if (landed || merged) return [];
  const move = findMove(root, item);
  if (!move) return parentFindings(item).map(asWarning);
  const { from, to, branch, parent } = move;
  if (parent && holdsRecord(workspace, to, id) && !holdsRecord(workspace, baseBranch, id)) {
    lineageOf(workspace, id, parent);
    const fix = `Take its commits off ${branch}. If they belong there, a person types ${slashFor(item, 'abandon')}.`;
    return [todo('ask', 'merged-into-parent', placeIn(item), `${id} was merged into ${branch}, and not landed.`, fix)];
  }
  // The parent's record grows all the time, and that alone is no reason to move.
  if (parent && lastFollowed(root, entries, 'HEAD')?.parent === parent && hasSameWork(workspace, from, to)) return [];
  const entry = entryFor(workspace, move);
  const last = latest(entries, 'followed', 'parent-changed');
  const isNoted = last?.type === 'followed' && followCommand(last) === followCommand(entry) && last.parent === parent;
  if (!isNoted) locked.record(entry);
  return !entry.leaves && isAncestor(root, to, 'HEAD') ? [] : [moveFinding(root, item, move, entry)];
}

/** For the landing, which a person has asked for: makes that move itself, and backs out of any conflict. */
export function moveToBase(locked: LockedItem): void {
  const { workspace } = locked;
  const due = followParent(locked).find(({ severity }) => severity === 'error');
  if (!due) return;
  if (!due.command) throw refusal(due.message, `${due.fix}\nThen land again.`);
  const result = runGit(workspace.root, ['-c', 'rebase.updateRefs=false', ...due.command.split(' ').slice(1)]);
  locked.refresh();
  if (result.ok) return;
  const operation = operationInProgress(workspace);
  if (operation) git(workspace.root, [operation, '--abort']);
  throw refusal(
    `${due.message} Git could not do that by itself, so the branch is as it was.\n${complaintOf(result)}`,
    `Run ${due.command}, resolve what it reports, and finish it. Then: the-loop advance`,
  );
}
