import { misuse } from '../../core/failure.ts';
import { isAgents, nextAction } from '../../core/process/coordinator.ts';
import { isId } from '../../core/process/ids.ts';
import type { Opened } from '../../core/process/opened.ts';
import { haltOf, latest, startOf } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { findWorktree, listRefs, switchBranch } from '../../repo/git/branches.ts';
import { readBranch } from '../../repo/git/checkout.ts';
import { runGit } from '../../repo/git/git.ts';
import { branchName, findItemForIssue, itemBranches } from '../../repo/git/item-branches.ts';
import { addWorktree, itemWorktrees } from '../../repo/git/worktrees.ts';
import { activeWorkspace } from '../../repo/kinds/linked-checkouts.ts';
import { port } from '../../repo/ports.ts';
import { readActiveId, resolveId } from '../../repo/store/active.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { locate, readPosition, type Call } from '../../repo/store/locate.ts';
import { setUpWorktree, start, startAny } from '../item/index.ts';
import { armed } from './armed.ts';
import type { Runner } from './run-item.ts';

/** An item that a run may take up. */
export interface Candidate {
  id: string;
  branch?: string;
  /** Its issue, as it was named. */
  issue?: string;
}

export function candidateNamed(call: Call, workspace: Workspace): Candidate {
  const { id } = call;
  const ref = id === undefined ? undefined : itemBranches(workspace).get(id);
  if (id !== undefined && ref) return { id, branch: branchName(ref) };
  const reference = id === undefined ? undefined : port('tracker').parseReference(id);
  return reference ? { ...findItemForIssue(workspace, reference.number), issue: id } : { id: locate(call).id };
}

/** The items on this machine's own branches, and the armed issues. A teammate's branch is not taken unasked. */
export async function allCandidates(call: Call, workspace: Workspace): Promise<Candidate[]> {
  const { root, config } = workspace;
  const tracker = port('tracker');
  const numbers = config.tracker === tracker.id || tracker.isNamedBy(call.env) ? await armed(call) : [];
  const issues = numbers.map((number) => ({ ...findItemForIssue(workspace, number), issue: `#${number}` }));
  const local = [...itemBranches(workspace)]
    .filter(([id, ref]) => isId(id) && ref.startsWith('refs/heads/') && listRefs(root, branchName(ref)).length > 0)
    .filter(([id]) => !unlessUnreadable(() => loadSnapshot(workspace, id).isLanded()))
    .map(([id, ref]) => ({ id, branch: branchName(ref) }));
  return [
    ...issues,
    ...local.filter(({ id, branch }) => !issues.some((each) => each.id === id || each.branch === branch)),
  ];
}

/** Opens the item with `keepHalt`: a pause is a person's decision, so a run never lifts it. */
function open(call: Call, { id, issue }: Candidate, worktree: boolean): Promise<Opened> {
  const options = { id, worktree, keepHalt: true };
  return issue ? startAny(call, issue, options) : start(call, id, options);
}

/**
 * Makes the item active in this checkout, unless it has a worktree. Returns the issue's text, if it has just read it.
 */
export async function enterHere(call: Call, workspace: Workspace, candidate: Candidate): Promise<Opened['remarks']> {
  const { id, branch, issue } = candidate;
  if (readActiveId(activeWorkspace(workspace)) === id || itemWorktrees(workspace).has(id)) return undefined;
  if (!branch && !issue && !startOf(loadSnapshot(workspace, resolveId(workspace, id)).record))
    throw misuse(`${id} is no item yet.`, `Make it one with: the-loop start ${id}`);
  if (issue && branch && branch !== readBranch(workspace)) switchBranch(workspace.root, [branch]);
  return (await open(call, candidate, false)).remarks;
}

function isReady(call: Call, watch: boolean): boolean {
  const position = unlessUnreadable(() => readPosition(call));
  const record = position?.item.record ?? [];
  if (!position || position.landed || !startOf(record) || haltOf(record)) return false;
  // An answer may be waiting on GitHub.
  return watch || latest(record, 'linked') !== undefined || isAgents(nextAction(position));
}

/** Gives the item a worktree, unless its branch is checked out already. One that is not ready is left as it was. */
export async function enterApart(
  call: Call,
  workspace: Workspace,
  candidate: Candidate,
  { watch = false, say }: Pick<Runner, 'watch' | 'say'>,
): Promise<{ cwd: string; remarks?: Opened['remarks'] } | undefined> {
  const { id, branch, issue } = candidate;
  const { root } = workspace;
  const there = branch && findWorktree(root, branch);
  const cwd = there || (branch ? addWorktree(root, id, undefined, branch) : root);
  if (!issue && !isReady({ ...call, cwd, id }, watch)) {
    if (!there) runGit(root, ['worktree', 'remove', cwd]);
    return undefined;
  }
  const ofSetup = branch && !there ? await setUpWorktree(call, workspace, cwd, (line) => say(id, line)) : [];
  const { remarks, findings, worktree = cwd } = await open({ ...call, cwd }, candidate, !branch);
  for (const { code, message } of [...ofSetup, ...findings])
    if (code === 'setup-failed') say(id, `Warning: ${message}`);
  // The item's own worktree may be removed when it lands, so commands run from this checkout.
  return { cwd: itemWorktrees(workspace).has(id) ? root : worktree, remarks };
}
