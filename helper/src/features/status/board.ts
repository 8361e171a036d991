import { Failure } from '../../core/failure.ts';
import type { HandedOff } from '../../core/ports/tracker.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import { BRANCH_PREFIX, RECORD } from '../../core/process/layout.ts';
import { awaitsReview, haltOf, latest, standingSeal, type Entry } from '../../core/process/record/record.ts';
import { statusOf } from '../../core/process/status.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { readBranch } from '../../repo/git/checkout.ts';
import { askGit, resolveCommit } from '../../repo/git/git.ts';
import { branchName } from '../../repo/git/item-branches.ts';
import { itemWorktrees } from '../../repo/git/worktrees.ts';
import { port, slash } from '../../repo/ports.ts';
import type { ActiveItem } from '../../repo/store/active-item-file.ts';
import { listActiveItems, readActiveId } from '../../repo/store/active.ts';
import { readBranchItems, type BranchItem } from '../../repo/store/branch-items.ts';
import { describeFate, type Fate, readFates } from '../../repo/store/fates.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { locate, type Call } from '../../repo/store/locate.ts';
import { readRecord, union, parseRecord } from '../../repo/store/record-file.ts';
import { isPrivate, itemIds, openWorkspace } from '../../repo/store/workspace.ts';
import { findOverlaps } from '../knowledge/index.ts';
import { eachItem } from './each-item.ts';
import { foreignText, isFinished, turnOf, unjudged, type BoardItem, type Found } from './turns.ts';

const wakeText = (id: string, branch: string): string => `It is on ${branch}. Wake it with: the-loop start ${id}`;

function ownName(root: string): string | null {
  return askGit(root, 'config', 'user.name') || null;
}

/** The item that a checkout works on belongs to whoever last committed its folder, or else to the person here. */
function judged(workspace: Workspace, position: Position): Found {
  const { root } = workspace;
  const { record, folder } = position.item;
  const status = statusOf(position);
  const lastAuthor = (): string | undefined =>
    askGit(root, 'log', '-1', '--no-show-signature', '--format=%an', '--', folder);
  const isActive = !isFinished(status) && readActiveId(workspace) === status.workItem;
  const owner = isActive ? lastAuthor() || ownName(root) : latest(record, 'selected')?.by;
  return { status, record, owner: owner ? foreignText(owner) : null, ref: null };
}

function unreadable(id: string, next: string): Found {
  return { status: unjudged(id, 'unreadable', next), record: [], owner: null, ref: null };
}

function findHere(workspace: Workspace, active: readonly ActiveItem[]): Found[] {
  // A private item's folder stays when its branch is left, and its code does not.
  const left = active.filter(
    ({ id, branch }) =>
      isPrivate(workspace, id) &&
      id !== readActiveId(workspace) &&
      !unlessUnreadable(() => loadSnapshot(workspace, id).isLanded()) &&
      resolveCommit(workspace.root, branch),
  );
  const ids = itemIds(workspace).filter((id) => !left.some((other) => other.id === id));
  return eachItem(
    workspace,
    ids,
    (position) => judged(workspace, position),
    ({ message, fix }, id) => unreadable(id, `${message} ${fix}`),
  );
}

function findInWorktree(call: Call, id: string): Found {
  const read = (): Found => {
    const { workspace } = locate({ ...call, id });
    return judged(workspace, evaluate(loadSnapshot(workspace, id)));
  };
  return unlessUnreadable(read) ?? unreadable(id, `See why: the-loop status ${id}`);
}

function fromBranch({ id, record, branch, isLanded }: BranchItem): Found {
  const ref = foreignText(branch.ref.replace(/^refs\/(heads|remotes)\//, ''));
  const owner = foreignText(branch.author) || null;
  if (record.length === 0)
    return { ...unreadable(id, `Its record on ${ref} is damaged, or of a newer the-loop.`), owner, ref };
  const state = isLanded
    ? 'complete'
    : (haltOf(record)?.type ?? (standingSeal(record) && !awaitsReview(record) ? 'sealed' : 'open'));
  const isOwnBranch = branchName(branch.ref) === BRANCH_PREFIX + id;
  const next = isLanded
    ? 'It has landed, and this checkout does not have it yet.'
    : `It is on ${ref}.${isOwnBranch && state !== 'abandoned' ? ` To take it up: the-loop start ${id}` : ''}`;
  return { status: unjudged(id, state, next, record), record, owner, ref };
}

function undone(id: string, record: readonly Entry[], fate: Fate): Found {
  const status = unjudged(id, fate.kind, foreignText(describeFate(fate).replace(/^i/, 'I')), record);
  return { status: { ...status, next: `${status.next}.` }, record, owner: foreignText(fate.by), ref: null };
}

/** An item that this checkout has left. Its decisions are backed up here, even where they are in no commit. */
function asleep(workspace: Workspace, id: string, branch: string, onBranch?: BranchItem): Found {
  const found = onBranch && fromBranch(onBranch);
  if (found?.status.state === 'complete') return found;
  const own = unlessUnreadable(() => readRecord(workspace, id).entries) ?? [];
  const record = union([...own, ...(onBranch?.record ?? [])]);
  const status = unjudged(
    id,
    haltOf(record)?.type === 'abandoned' ? 'abandoned' : 'asleep',
    wakeText(id, branch),
    record,
  );
  return { status, record, owner: found?.owner ?? ownName(workspace.root), ref: branch };
}

/** The items whose folders are here only because an item here builds on them. Their own branches are further on. */
function listInherited(workspace: Workspace, here: readonly Found[]): Set<string> {
  const parents = new Set(here.map(({ status }) => status.after));
  const current = readBranch(workspace);
  const inherited = here.filter(
    ({ status }) => parents.has(status.workItem) && !isFinished(status) && status.branch !== current,
  );
  return new Set(inherited.map(({ status }) => status.workItem));
}

/** Every item of this checkout, of its worktrees and of the local and fetched branches. `open` leaves out finished ones. */
export function statusOfAll(call: Call, { open = false } = {}): BoardItem[] {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const active = listActiveItems(workspace.root);
  const inCheckout = findHere(workspace, active);
  const inherited = listInherited(workspace, inCheckout);
  const { gone, revertOf } = readFates(workspace);
  const here = inCheckout
    .filter(({ status }) => !inherited.has(status.workItem))
    .map((each) => {
      const seal = each.status.state === 'complete' && standingSeal(each.record);
      const fate = seal && revertOf(each.status.workItem, seal);
      return fate ? undone(each.status.workItem, each.record, fate) : each;
    });
  const found = new Map(here.map((each) => [each.status.workItem, each]));
  const apart = [...itemWorktrees(workspace)].filter(([id]) => !found.has(id));
  for (const [id] of apart) found.set(id, findInWorktree(call, id));
  const onBranches = new Map(readBranchItems(workspace, (id) => !found.has(id)).map((each) => [each.id, each]));
  const add = (id: string, find: () => Found): void => void found.set(id, found.get(id) ?? find());
  for (const { id, branch } of active) add(id, () => asleep(workspace, id, branch, onBranches.get(id)));
  for (const { id, bytes, fateOf } of gone) {
    const record = unlessUnreadable(() => union(parseRecord(bytes.toString(), RECORD).entries)) ?? [];
    const isRenamed = here.some((each) => each.record[0]?.id === record[0]?.id);
    if (isRenamed) continue;
    // A branch that was left behind still has the item, as it was before it landed.
    if (standingSeal(record) ?? !onBranches.has(id)) add(id, () => undone(id, record, fateOf(standingSeal(record))));
  }
  for (const each of onBranches.values()) add(each.id, () => fromBranch(each));
  for (const { status, owner } of inCheckout)
    add(status.workItem, () => ({ ...asleep(workspace, status.workItem, foreignText(status.branch ?? '')), owner }));

  const isOpen = (id: string): boolean => !isFinished((found.get(id) as Found).status);
  const overlaps = findOverlaps(workspace, {
    open: inCheckout.map(({ status }) => status.workItem).filter((id) => isOpen(id) && !onBranches.has(id)),
    apart,
    elsewhere: [...onBranches.values()].filter(({ id }) => isOpen(id)),
  });
  return [...found].flatMap(([id, each]) => {
    const { status, owner, ref } = each;
    if (open && isFinished(status)) return [];
    const { says, ...turn } = turnOf(each, found.get(status.after ?? ''));
    const next = says ? `${says} ${status.next}` : status.next;
    const isUnapproved = latest(each.record, 'closed') ? true : undefined;
    return { ...status, next, owner, ref, ...turn, overlaps: overlaps.get(id) ?? [], isUnapproved };
  });
}

/** With a tracker, the board also has the issues that were handed off, and that nobody has started. */
export async function wholeBoard(call: Call, options: { open?: boolean } = {}): Promise<BoardItem[]> {
  const items = statusOfAll(call, options);
  const workspace = openWorkspace(call.cwd, call.specDir);
  if (workspace.config.tracker !== port('tracker').id) return items;
  const ask = async (): Promise<HandedOff[]> => port('tracker').connect(workspace.root, call.env).listHandedOff();
  const issues = await ask().catch((thrown: unknown) => {
    if (thrown instanceof Failure) return [];
    throw thrown;
  });
  const waiting = issues.flatMap(({ number, title, by }): BoardItem[] => {
    const status = unjudged(
      `issue-${number}`,
      'handed-off',
      `It was handed off. To take it up: ${slash('work-on')} ${number}`,
    );
    const known = items.find(({ workItem }) => workItem === status.workItem);
    return known && known.state !== 'history'
      ? []
      : [{ ...status, title: foreignText(title), owner: by, ref: null, waitsFor: 'person', ready: true, overlaps: [] }];
  });
  return [...items.filter(({ workItem }) => !waiting.some((each) => each.workItem === workItem)), ...waiting];
}
