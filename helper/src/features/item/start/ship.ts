// Takes work that is already written into an item.
import { posix } from 'node:path';
import { misuse, refusal } from '../../../core/failure.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { titleOf } from '../../../core/process/item.ts';
import type { Opened } from '../../../core/process/opened.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import { BRANCH_PREFIX } from '../../../core/process/layout.ts';
import { haltOf, latest, type Person } from '../../../core/process/record/record.ts';
import type { Diff } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { list } from '../../../core/text/words.ts';
import { DETACHED, readBranch } from '../../../repo/git/checkout.ts';
import { chooseBase, existingBranch, findBranchBase, isTrunk } from '../../../repo/git/choose-base.ts';
import { askGit, resolveCommit } from '../../../repo/git/git.ts';
import { viewRepository } from '../../../repo/git/repository.ts';
import { readTheChange } from '../../../repo/git/the-change.ts';
import { slash } from '../../../repo/ports.ts';
import { readActiveId } from '../../../repo/store/active.ts';
import { loadSnapshot } from '../../../repo/store/load.ts';
import type { Call, LockedItem } from '../../../repo/store/locate.ts';
import { personBehind } from '../../../repo/store/person.ts';
import { emptyBaseline, addToBaseline } from '../../../repo/store/run/ownership.ts';
import { openWorkspace } from '../../../repo/store/workspace.ts';
import { openedText } from '../advance/text.ts';
import { recordSelection } from '../decide/select.ts';
import { startAny } from './start-any.ts';
import { existingItem, start, type StartOptions } from './start.ts';

export type ShipOptions = Pick<StartOptions, 'id' | 'bug' | 'base'>;

export interface Shipping extends Opened {
  files: string[];
}

/** The plan has no gate of its own, and the last gate stays at any tier. */
const SELECTION = { lane: 'short', skip: ['requirements-approval'], with: ['human-approval'] };

/** The person's settings of the-loop are no part of their work. */
const isSettings = (path: string): boolean => path.startsWith('.the-loop/');

/** An item whose plan is approved already keeps its lane. */
function takeIn(locked: LockedItem, person: Person, isUnnamed: boolean): void {
  emptyBaseline(locked.workspace, locked.id);
  addToBaseline(locked.workspace, locked.id, isSettings);
  locked.record({ type: 'shipped', ...person, ...(isUnnamed && { isUnnamed }) });
  const position = evaluate(locked.load());
  if (position.codeLocked && !latest(position.item.record, 'approved'))
    recordSelection({ ...locked, person, position }, SELECTION);
}

/** The work that `challenge` would take apart, and how an item begins on it. */
function findWork(workspace: Workspace, given: string | undefined): { diff: Diff; place: StartOptions } {
  const { root } = workspace;
  const current = readBranch(workspace);
  const named = given === undefined ? chooseBase(workspace, { here: true }) : existingBranch(root, given);
  const all = readTheChange(workspace, viewRepository(workspace), findBranchBase(workspace, given, true));
  const diff = { ...all, changes: all.changes.filter(({ path }) => !isSettings(path)) };
  const isOnBase = (named ?? chooseBase(workspace, { here: true })) === current;
  if (diff.changes.length === 0)
    throw refusal(
      `There is nothing to ship: no file differs from ${given ?? named}.`,
      isOnBase
        ? `For commits that are on ${current} already, name the one before them: ${slash('ship')} --base HEAD~1 TITLE`
        : `Write the change first, or plan it with ${slash('work-on')}.`,
    );
  if (!isOnBase && !named)
    throw misuse(
      `All of ${current} lands, so --base must name a branch.`,
      'Name the branch to land on, or leave --base out.',
    );
  if (!isOnBase) return { diff, place: { base: named, here: current !== DETACHED } };
  const head = resolveCommit(root, 'HEAD');
  return { diff, place: head && diff.base !== head ? { here: true, since: diff.base } : { base: head && current } };
}

/** With no title given: the branch's name, the last commit's subject, or the changed files. */
function titleFor(workspace: Workspace, { base, changes }: Diff): string {
  const branch = readBranch(workspace);
  if (!isTrunk(workspace, branch) && branch !== DETACHED && !branch.startsWith(BRANCH_PREFIX))
    return posix.basename(branch).replace(/[-_]+/g, ' ');
  const subject = askGit(workspace.root, 'log', '-1', '--no-show-signature', '--format=%s', `${base}..HEAD`);
  return (
    subject ||
    `Change ${list(
      changes.map(({ path }) => posix.basename(path)),
      2,
    )}`
  );
}

/** The item under way takes the work in. A paused one does so only if it is named, or no title is given. */
function findTaker(workspace: Workspace, title: string, id: string | undefined): string | undefined {
  const active = readActiveId(workspace);
  const item = active === undefined ? undefined : loadSnapshot(workspace, active);
  if (!item || item.isLanded()) return undefined;
  const isNamed = id === undefined ? [item.id, '', titleOf(item)].includes(title) : id === item.id;
  if (
    isNamed ||
    (id === undefined &&
      !latest(item.record, 'selected', 'proposed', 'paused', 'abandoned') &&
      item.diff().changes.length === 0)
  )
    return item.id;
  if (haltOf(item.record)) return undefined;
  throw refusal(
    `${item.id} is under way on this branch.`,
    `To take the work into it, type ${slash('ship')} by itself. Otherwise land it, or type ${slashFor(item, 'pause')}.`,
  );
}

export async function ship(call: Call, subject: string, { id, bug, base }: ShipOptions): Promise<Shipping> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const person = personBehind(call, workspace.root, 'ship');
  const taker = findTaker(workspace, subject.trim(), id);
  const isUnnamed = !taker && !subject.trim();
  let files: string[] = [];
  const first = (locked: LockedItem): void => {
    takeIn(locked, person, isUnnamed);
    files = locked
      .load()
      .diff()
      .changes.map(({ path }) => path);
  };
  if (taker) return { ...(await start(call, taker, { bug, base, first })), files };
  const { diff, place } = findWork(workspace, base);
  const title = subject.trim() || titleFor(workspace, diff);
  if (existingItem(workspace, title, { id }))
    throw refusal(`There is an item "${id ?? title}" already.`, 'Give another title, or add --id with a new id.');
  return { ...(await startAny(call, title, { ...place, id, bug, first })), files };
}

export function shippedText(shipping: Shipping): string {
  return `${openedText(shipping)} It takes in what is written: ${list(shipping.files, 12)}.`;
}
