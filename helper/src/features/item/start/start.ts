import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { misuse, refusal } from '../../../core/failure.ts';
import type { Action } from '../../../core/process/coordinator.ts';
import { assertId, isId, shortTitle, slugOf } from '../../../core/process/ids.ts';
import { isBug, titleOf } from '../../../core/process/item.ts';
import { BRANCH_PREFIX, DRAFT_PREFIX, PRIVATE_DIR, RECORD } from '../../../core/process/layout.ts';
import type { Opened } from '../../../core/process/opened.ts';
import { haltOf, latest, startOf, type Linked, type Started } from '../../../core/process/record/record.ts';
import type { Snapshot } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { move } from '../../../repo/files/move.ts';
import { originAtFork } from '../../../repo/git/base.ts';
import { listRefs, switchBranch } from '../../../repo/git/branches.ts';
import { operationInProgress, readBranch } from '../../../repo/git/checkout.ts';
import { chooseBase } from '../../../repo/git/choose-base.ts';
import { askGit, git } from '../../../repo/git/git.ts';
import { findStash } from '../../../repo/git/stash.ts';
import { addWorktree, itemWorktrees } from '../../../repo/git/worktrees.ts';
import { hideConfig, makePrivate, wantsPrivate } from '../../../repo/kinds/private-items.ts';
import { refreshIndex } from '../../../repo/git/status.ts';
import { titleFrom } from '../../../repo/secrets/known-secrets.ts';
import { listActiveItems, markActive, offerOpenItems, readActiveId } from '../../../repo/store/active.ts';
import { findRecord } from '../../../repo/store/find-record.ts';
import { loadSnapshot } from '../../../repo/store/load.ts';
import { lockItem, type Call, type LockedItem } from '../../../repo/store/locate.ts';
import { withBranchLock } from '../../../repo/store/lock.ts';
import { readRecord } from '../../../repo/store/record-file.ts';
import { resumeBaseline, saveBaseline } from '../../../repo/store/run/ownership.ts';
import { itemRunFolder } from '../../../repo/store/run/run-files.ts';
import { assertMayLeave, enterBranch, leaveFor } from '../../../repo/store/switch-item.ts';
import { findCheckout, isPrivate, itemFolder, itemPath, openWorkspace } from '../../../repo/store/workspace.ts';
import { advance, finishGit } from '../advance/advance.ts';
import { markAsBug } from '../advance/propose.ts';
import { syncedStep } from '../advance/synced-step.ts';
import { checkParent, saveParent } from '../kinds/choose-parent.ts';
import { delegateToChildItems } from '../kinds/delegate.ts';
import { baseFacts } from './change-base.ts';
import { setUpWorktree, warnOfMissingHooks } from './setup.ts';

export interface StartOptions {
  id?: string;
  bug?: boolean;
  brainstorm?: boolean;
  /** The branch to land on. */
  base?: string;
  /** The item to build on. `false` drops the one that it has. */
  after?: string | false;
  here?: boolean;
  worktree?: boolean;
  /** Absent: as the config says. */
  private?: boolean;
  onProgress?: (line: string) => void;
  /** Leaves a paused or abandoned item as it is. */
  keepHalt?: boolean;
  /** The issue that is its ticket. */
  link?: Linked;
  arrival?: Arrival;
  /** With `here` on the base branch: the commit before the item's first. */
  since?: string;
  /** Runs once the item is active, before its first action. */
  first?: (locked: LockedItem) => void;
}

/** A handoff that the item is opened from. */
export interface Arrival {
  handoff: NonNullable<Started['handoff']>;
  /** The spec branch, on which the item continues. */
  branch?: string;
  /** Runs before anything is changed, so that it can still refuse. */
  prepare: (workspace: Workspace, id: string) => void;
  apply: (locked: LockedItem) => void;
}

function snapshotIfHere(workspace: Workspace, id: string): Snapshot | undefined {
  return existsSync(itemPath(workspace, id)) || readActiveId(workspace) === id
    ? loadSnapshot(workspace, id)
    : undefined;
}

/** The branch of an item that was started before, if that branch still exists. */
function findItemBranch(workspace: Workspace, id: string): string | undefined {
  const activeBranch = listActiveItems(workspace.root).find((activeItem) => activeItem.id === id)?.branch;
  const candidates = [activeBranch, startOf(snapshotIfHere(workspace, id)?.record ?? [])?.branch, BRANCH_PREFIX + id];
  return candidates.find(
    (branch) => branch && (branch === readBranch(workspace) || listRefs(workspace.root, branch).length > 0),
  );
}

/** The slug, numbered past the items that this clone has in any checkout or on any branch, unless one `fits`. */
export function unusedId(workspace: Workspace, slug: string, fits?: (id: string, started: Started) => boolean): string {
  for (let n = 1; ; n++) {
    const id = n === 1 ? slug : `${slug}-${n}`;
    const started = startOf(findRecord(workspace, id));
    if (!started || fits?.(id, started)) return id;
  }
}

/** The id for a title: that of an open item with this title, or else its slug, numbered if other work has that slug. */
function chooseId(workspace: Workspace, what: string, { id: given, arrival }: StartOptions): string {
  if (given !== undefined) return assertId(given.normalize('NFC'));
  // A handoff resumes only an item that a handoff opened, since any other may have its code unlocked.
  const isSame = (started: Started | undefined): boolean =>
    (started?.request ?? started?.title) === what && (!arrival || Boolean(started?.handoff));
  if (!arrival && isId(what) && (existsSync(itemPath(workspace, what)) || findItemBranch(workspace, what))) return what;
  if (!what.includes(' ') && what.split(/[\\/]/).includes('..')) assertId(what);
  const active = readActiveId(workspace);
  const current = active === undefined ? undefined : unlessUnreadable(() => loadSnapshot(workspace, active));
  if (current && isSame(startOf(current.record)) && !current.isLanded()) return current.id;
  const slug = slugOf(arrival ? what : shortTitle(what));
  if (arrival)
    return unusedId(workspace, slug, (id, started) => isSame(started) && !snapshotIfHere(workspace, id)?.isLanded());
  for (let n = 1; ; n++) {
    const id = n === 1 ? slug : `${slug}-${n}`;
    const taken = snapshotIfHere(workspace, id);
    const { title = what, request = title } = startOf(taken?.record ?? []) ?? {};
    if (!taken || (!taken.isLanded() && request.toLowerCase() === what.toLowerCase())) return id;
  }
}

function promotedId(workspace: Workspace, draft: string, given: string | undefined): string {
  const id = assertId(given ?? draft.slice(DRAFT_PREFIX.length));
  const home = findItemBranch(workspace, id);
  if (!existsSync(itemPath(workspace, id)) && (!home || home === readBranch(workspace))) return id;
  throw refusal(`${draft} cannot become ${id}, which exists already.`, `Name it: the-loop start ${draft} --id ID`);
}

function draftNamed(workspace: Workspace, what: string): Snapshot | undefined {
  const snapshot = what.startsWith(DRAFT_PREFIX) && isId(what) ? snapshotIfHere(workspace, what) : undefined;
  return snapshot?.record.length === 0 ? snapshot : undefined;
}

/**
 * The item that `start` would resume for this subject. It changes nothing. An item on another branch is assumed to have
 * an issue, unless a plan opened it.
 */
export function existingItem(
  workspace: Workspace,
  subject: string,
  options: StartOptions = {},
): { title: string; isLinked: boolean; isLanded: boolean; isDraft: boolean; isHidden?: boolean } | undefined {
  const what = titleFrom(workspace, subject, options.id);
  if (!what) return undefined;
  const draft = draftNamed(workspace, what);
  const id = chooseId(workspace, what, options);
  const found = draft ?? snapshotIfHere(workspace, id);
  if (!found && !findItemBranch(workspace, id)) return undefined;
  if (!found) {
    const record = findRecord(workspace, id);
    const isLinked = !latest(record, 'planned') || Boolean(latest(record, 'linked'));
    return { title: startOf(record)?.title ?? what, isLinked, isLanded: false, isDraft: false };
  }
  return {
    title: titleOf(found),
    isLinked: Boolean(latest(found.record, 'linked')),
    isLanded: found.isLanded(),
    isDraft: Boolean(draft),
    isHidden: isPrivate(workspace, found.id),
  };
}

/** Makes the item's worktree, and takes a draft along. */
function isolate(workspace: Workspace, id: string, base: string | undefined, draft: string | undefined): string {
  const { root } = workspace;
  if (!base)
    throw refusal('A worktree needs a commit to start from.', 'Make the first commit, or start without --worktree.');
  const path = addWorktree(root, id, listRefs(root, BRANCH_PREFIX + id).length > 0 ? undefined : base);
  if (draft) mkdirSync(join(path, workspace.specDir), { recursive: true });
  if (draft) move(itemPath(workspace, draft), join(path, workspace.specDir, draft));
  return path;
}

/** The record and the documents travel with the branch, so git must not ignore them. */
export function assertCommittable({ root, specDir }: Workspace, id: string): void {
  const file = `${specDir}/${id}/${RECORD}`;
  const ignores = (...flags: string[]): string | undefined =>
    askGit(root, '--no-literal-pathspecs', 'check-ignore', ...flags, '--', `./${file}`);
  if (ignores() === undefined) return;
  throw refusal(
    `git ignores ${file} (${ignores('--verbose')?.split('\t')[0]}), and an item's folder is committed with its code. Nothing was started.`,
    'Take that pattern out, or keep items in another folder: set specDir in .the-loop/config.yaml.',
  );
}

/** Opens, adopts or resumes an item, makes it active, and returns its first action. */
export async function start(call: Call, subject: string, options: StartOptions = {}): Promise<Opened> {
  // What may take minutes comes after the lock.
  const finish = await withBranchLock(findCheckout(call.cwd), () => enter(call, subject, options));
  return finish();
}

/** Gives the item its branch or its worktree, and returns the rest of `start`. */
async function enter(call: Call, subject: string, given: StartOptions): Promise<() => Promise<Opened>> {
  let options = given;
  const workspace = openWorkspace(call.cwd, call.specDir);
  const { root } = workspace;
  const what = titleFrom(workspace, subject, options.id) || (options.id ?? readActiveId(workspace));
  if (!what)
    throw misuse(
      'start needs a title, or the id of an item.',
      offerOpenItems(root) ?? 'For example: the-loop start "add CSV export"',
    );
  if (options.here && options.worktree) throw misuse('--here and --worktree exclude each other.', 'Keep one of them.');
  const operation = operationInProgress(workspace);
  const draft = draftNamed(workspace, what);
  const id = draft ? promotedId(workspace, what, options.id) : chooseId(workspace, what, options);
  if (operation && readActiveId(workspace) !== id) {
    throw refusal(`A ${operation} is in progress.`, `Finish it, or run git ${operation} --abort, and start again.`);
  }
  const wasActive = readActiveId(workspace) === id;
  assertMayLeave(call, workspace, id);
  const isNew = !findItemBranch(workspace, id) && !options.link && !options.arrival?.branch;
  const choice = checkParent(call, workspace, id, options);
  const isOfPrivate = (draft && isPrivate(workspace, what)) || choice.parent?.isPrivate || undefined;
  const isHidden = wantsPrivate(workspace, id, isNew ? (options.private ?? isOfPrivate) : options.private === true);
  if (!isHidden && !existsSync(itemPath(workspace, id, RECORD))) assertCommittable(workspace, id);
  const existing = itemWorktrees(workspace).get(id);
  const { saved, from } = await saveParent(call, workspace, choice);
  if (choice.parent) options = { ...options, base: choice.parent.baseBranch };
  if (existing || options.worktree) {
    const base = existing || findItemBranch(workspace, id) ? options.base : chooseBase(workspace, options);
    const worktree =
      existing ?? isolate(workspace, id, from ?? listRefs(root, base ?? BRANCH_PREFIX + id)[0]?.commit, draft && what);
    if (isHidden) hideConfig(workspace);
    // Git would remove a worktree that holds only ignored files without asking, and the item's only copy with it.
    if (isHidden && !existing) git(root, ['worktree', 'lock', '--reason', `it holds the private item ${id}`, worktree]);
    return async () => {
      const ofSetup = existing ? [] : await setUpWorktree(call, workspace, worktree, options.onProgress);
      const inside = { ...options, id, base, worktree: false, here: true, private: isHidden };
      const opened = await start({ ...call, cwd: worktree }, what, inside);
      return {
        ...opened,
        findings: [...ofSetup, ...warnOfMissingHooks(worktree), ...opened.findings, ...saved],
        worktree,
      };
    };
  }
  refreshIndex(root);
  // It is read only now, since saving the parent may have committed its work.
  const leaving = assertMayLeave(call, workspace, id);
  const { arrival } = options;
  arrival?.prepare(workspace, id);
  const home = snapshotIfHere(workspace, id)?.isLanded()
    ? undefined
    : (findItemBranch(workspace, id) ?? arrival?.branch);
  const before = readBranch(workspace);
  if (home && home !== before && !options.here) saved.push(...leaveFor(root, [home], leaving));
  const found = draft ?? snapshotIfHere(workspace, id);
  const started = startOf(found?.record ?? []);
  // A private item's folder outlives its branch, and its work must not go on wherever the person happens to be.
  if (started?.private && !home && !options.here && started.branch !== before && !found?.isLanded())
    switchBranch(root, ['--create', started.branch, listRefs(root, started.baseBranch)[0]?.commit ?? 'HEAD']);
  const known =
    started ??
    (home && home === arrival?.branch ? originAtFork(root, home, chooseBase(workspace, options)) : undefined);
  const { origin, unsaved } = known
    ? { origin: known, unsaved: [] }
    : enterBranch(workspace, id, { ...options, from }, home ? undefined : leaving);
  const changes = [...baseFacts(call, workspace, found, options.base), ...(found?.isLanded() ? [] : choice.facts)];
  if (draft && !isHidden) mkdirSync(join(root, workspace.specDir), { recursive: true });
  if (draft)
    move(
      itemPath(workspace, what),
      join(root, isPrivate(workspace, what) && isHidden ? PRIVATE_DIR : workspace.specDir, id),
    );
  if (isHidden && !started) makePrivate(workspace, id);
  if (!started) rmSync(itemRunFolder(root, id), { recursive: true, force: true });
  let earlier: Opened['earlier'];
  const action = await lockItem(call, workspace, id, async (locked): Promise<Action> => {
    if (started && findStash(workspace, id)) return finishGit(workspace, id) as Action;
    if (changes.length > 0) locked.record(...changes);
    // A planned item begins only now, so what is uncommitted now is not its work.
    const isPlanned =
      found?.record.every(({ type }) => /^(started|planned|followed)$/.test(type)) && started && home !== before;
    if (isPlanned) saveBaseline(workspace, id);
    const isWoken = !isPlanned && started && (!wasActive || haltOf(found?.record ?? []));
    const edited = isWoken ? resumeBaseline(workspace, id) : [];
    if (!started) {
      // A handed-off file that says `status: approved` is not adopted as approved.
      const documents = arrival ? [] : [...(found?.documents.values() ?? [])];
      const adopted = documents.filter(({ frontMatter }) => frontMatter.status === 'approved').map(({ name }) => name);
      const title = found && found.id === what ? titleOf(found) : options.link || arrival ? what : shortTitle(what);
      const kind = {
        request: found || title === what ? undefined : what,
        ...(options.since && { commit: options.since, mark: undefined, isBackdated: true }),
        bug: Boolean(options.bug),
        brainstorm: Boolean(options.brainstorm),
        after: choice.after,
        handoff: arrival?.handoff,
        private: isHidden || undefined,
      };
      saveBaseline(workspace, id);
      locked.record({ ...origin, type: 'started', title, ...kind, adopted: adopted.length > 0 ? adopted : undefined });
    }
    if (started && options.bug && found && !isBug(found) && !found.isLanded()) markAsBug(locked, found);
    if (options.link && !latest(found?.record ?? [], 'linked')) locked.record(options.link);
    if (!found?.isLanded() || changes.length > 0) markActive(workspace, id, readBranch(workspace));
    if (found && haltOf(found.record) && !found.isLanded() && !options.keepHalt)
      locked.record({ type: 'resumed', ...(edited.length > 0 && { edited }) });
    if (!found?.isLanded()) arrival?.apply(locked);
    options.first?.(locked);
    const item = locked.load();
    if (item.isOnItsBranch() && !item.isLanded())
      earlier = { older: item.diff().prior, paused: haltOf(found?.record ?? []) ? edited : [] };
    return finishGit(workspace, id) ?? syncedStep(locked);
  });
  const onItem = { ...call, id };
  const { after, baseBranch: base } = startOf(readRecord(workspace, id).entries) ?? {};
  const how = started ? 'resumed' : found && !arrival ? 'adopted' : 'opened';
  const place = { branch: readBranch(workspace), base, folder: itemFolder(workspace, id) };
  return async () => {
    const next = await delegateToChildItems(onItem, action, syncedStep, () => advance(onItem));
    return { ...next, findings: [...next.findings, ...saved, ...unsaved], after, how, earlier, ...place };
  };
}
