import { existsSync, rmSync } from 'node:fs';
import { errorsIn } from '../../core/documents/finding.ts';
import { Failure, refusal } from '../../core/failure.ts';
import { approvalsOf } from '../../core/process/approvals.ts';
import { commitMessage, isSquashed, messageFacts } from '../../core/process/change/commit-message.ts';
import { contentAt } from '../../core/process/content.ts';
import { nextAction } from '../../core/process/coordinator.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import { hasOwnSeal, sealedKey } from '../../core/process/graph/targets.ts';
import { parentFindings, waitsForParent } from '../../core/process/parent.ts';
import {
  entriesOf,
  haltOf,
  landingAuthority,
  latest,
  RECORD_FORMAT,
  standingSeal,
  startOf,
} from '../../core/process/record/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { boundDiff, tweakRequest } from '../../core/process/tweak.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { mainCheckout } from '../../repo/git/branches.ts';
import { digestOf } from '../../repo/git/changes.ts';
import { readBranch } from '../../repo/git/checkout.ts';
import { diffTrees } from '../../repo/git/diff.ts';
import { holdsEntry } from '../../repo/git/pushed.ts';
import { listDirty } from '../../repo/git/status.ts';
import { findLinkedCheckout } from '../../repo/kinds/linked-checkouts.ts';
import { lastCommittedId, markInactive, offerOpenItems, readActiveId } from '../../repo/store/active.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { locate, withItem, type Call, type LockedItem } from '../../repo/store/locate.ts';
import { withLock } from '../../repo/store/lock.ts';
import { isAgent, personBehind } from '../../repo/store/person.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { dropBaseline } from '../../repo/store/run/ownership.ts';
import { itemRunFolder } from '../../repo/store/run/run-files.ts';
import { findCheckout, openWorkspace } from '../../repo/store/workspace.ts';
import {
  advance,
  assertShown,
  closeMerged,
  moveToBase,
  openTicket,
  readReplies,
  reconcile,
  showBrief,
} from '../item/index.ts';
import { prove } from '../proof/index.ts';
import { unseenFlags } from '../review/index.ts';
import { mayLand } from './checks.ts';
import { dropJournal, journalsIn, saveJournal, type Journal } from './journal.ts';
import { assertOverwritesNothing, describePlan, planLanding, type Plan } from './plan.ts';
import { keepPrivateItem } from './private.ts';
import { isReformatted } from './reformatted.ts';
import { assertBringsNoRepository, assertBringsNoSecret } from './secrets.ts';
import { hasOnlySavedWork, restoreBranch, squashBranch } from './squash.ts';
import { abortMerge, commitOwnFiles, forwardBase, leaveBranch, mergeBase } from './steps.ts';

export interface Landing {
  workItem: string;
  landed: boolean;
  /** The steps that the landing set out to take. */
  plan: string[];
  summary: string;
  /** For an item on GitHub: whether its issue is closed. */
  closed?: boolean;
}

export interface LandOptions {
  message?: string;
  /** Absent: as the authority to land or the config says. */
  squash?: boolean;
  onProgress?: (line: string) => void;
}

const onGitHub = (): Promise<typeof import('./land-by-pull-request.ts')> => import('./land-by-pull-request.ts');

function assertSealed(position: Position, after = ''): void {
  const { item, current, findings } = position;
  const halt = haltOf(item.record);
  if (halt) throw refusal(`${item.id} was ${halt.type} by ${halt.by}.`, `Resume it first: the-loop start ${item.id}`);
  if (position.landed) return;
  const [ofParent] = waitsForParent(item) ? parentFindings(item) : [];
  if (ofParent) throw refusal(`${after}${ofParent.message}`, ofParent.fix);
  if (hasOwnSeal(position)) return;
  const [first] = errorsIn(findings);
  throw refusal(
    `${after}${item.id} is not ready to land: it is at ${current.id}. ${first?.message}`,
    `${first?.fix}\nThen land again.`,
  );
}

/**
 * Fetches the base of an item on GitHub, which lands on the remote and may be there already. False for any other item.
 */
async function fetchBase({ workspace, id }: Pick<LockedItem, 'workspace' | 'id'>): Promise<boolean> {
  const { entries } = readRecord(workspace, id);
  const origin = startOf(entries);
  if (!origin || !latest(entries, 'linked') || origin.branch === origin.baseBranch) return false;
  (await onGitHub()).fetchBranch(workspace.root, origin.baseBranch);
  return true;
}

/** Whether the person last saw other content than this. With a gate, their approval says that they saw it. */
function isChangedSinceBrief(position: Position): boolean {
  const { item, current } = position;
  const brief = latest(item.record, 'brief');
  const isApproved = approvalsOf(item.record, contentAt(item, current)).length > 0;
  return brief?.v === RECORD_FORMAT && brief.node === current.id && brief.shown !== sealedKey(position) && !isApproved;
}

function showFirst(locked: LockedItem, position: Position, why: string): Failure {
  const brief = showBrief(locked, position, nextAction(position));
  return refusal(`${why}, so nothing has landed.\n\n${brief}\n`, 'Read this, and land again.');
}

/** A review on the pull request is all that a conditional seal waits for, so nobody has to run `advance` first. */
async function readReview(locked: LockedItem): Promise<void> {
  if (standingSeal(readRecord(locked.workspace, locked.id).entries)?.awaits)
    await readReplies(locked, openTicket(locked));
}

function landsAsOne(journal: Journal): boolean {
  return Boolean(journal.squash) || (!journal.keepsCommits && !journal.remote && hasOnlySavedWork(journal, 1));
}

/** Checks everything, then records the authority, so that a refusal changes nothing. */
function prepare(
  call: Call,
  { message, squash }: LandOptions,
): Promise<{ journal: Journal; plan: string[]; closed?: string }> {
  return withItem(call, async (locked) => {
    const { workspace, id } = locked;
    const { root, specDir } = workspace;
    await readReview(locked);
    const remote = await fetchBase(locked);
    const before = evaluate(locked.load());
    const isAllowed = before.landed || (!before.merged && mayLand(before.item));
    const person = isAllowed ? undefined : personBehind(call, root, 'land');
    if (person && before.merged) closeMerged(locked, person);
    const position = reconcile(locked);
    const { record } = position.item;
    const origin = startOf(record);
    const made = Object.fromEntries(
      entriesOf(record, 'receipt').flatMap(({ outputs = {} }) => Object.entries(outputs)),
    );
    const journal: Journal = {
      id,
      specDir,
      root,
      branch: readBranch(workspace),
      base: origin?.baseBranch ?? '',
      step: 'committing',
      remote,
      made,
      squash: squash ?? isSquashed(position.item),
      keepsCommits: (squash ?? workspace.config.squash) === false,
    };
    if (latest(record, 'closed')) return { journal, plan: [], closed: nextAction(position).summary };
    if (position.landed) return { journal: { ...journal, branch: origin?.branch ?? '', step: 'landed' }, plan: [] };
    assertSealed(position);
    const unseen = unseenFlags(position.item);
    if (unseen.length > 0 && landingAuthority(record))
      throw showFirst(locked, position, 'The notes on this change had not been shown');
    if (person && isChangedSinceBrief(position))
      throw showFirst(locked, position, 'It changed after its brief was shown');
    if (remote) journal.keepsHead = await (await onGitHub()).mustKeepHead(locked, journal, position.item);
    const plan = planLanding(journal, position.item);
    assertOverwritesNothing(journal, plan);
    assertBringsNoRepository(root, position.item);
    assertBringsNoSecret(journal, position.item, landsAsOne(journal));
    locked.record(
      ...messageFacts(record, message),
      ...(person ? [{ type: 'land-authorized', ...person, squash } as const] : []),
    );
    const isUnused = message !== undefined && plan.uncommitted.length === 0 && !journal.squash;
    if (isUnused && (journal.keepsCommits || !hasOnlySavedWork(journal)))
      unseen.push('all is committed already, so the message is not used. --squash would use it.');
    if (remote && position.item.childItems().length > 0)
      unseen.push("the pull request of each other repository that is on the item's branch is merged first.");
    return { journal, plan: [...describePlan(journal, plan), ...unseen.map((flag) => `Note: ${flag}`)] };
  });
}

const MUST_PROVE = {
  tweaked: 'Nothing has landed yet. It will be proved again, and lands if that passes and finds nothing new.',
  merged: 'The base branch had moved and is merged in. The item must be proved again before it lands.',
  reformatted: 'A commit hook has reformatted its files. The item must be proved again before it lands.',
};

/**
 * Commits the sealed tree. Gives whether a hook has reformatted it, so that the tests must run again. What was decided
 * of it then still holds. Any other change by a hook stops the landing, until a person has seen it.
 */
async function commitTree(locked: LockedItem, journal: Journal, item: Snapshot, plan: Plan): Promise<boolean> {
  const { workspace, id } = locked;
  if (journal.remote && holdsEntry(workspace, 'HEAD', item, latest(item.record, 'sealed')?.id)) {
    const { isTrailing } = await onGitHub();
    if (plan.uncommitted.every((path) => isTrailing(item.folder, path))) return false;
  }
  if (plan.uncommitted.length === 0) return false;
  const before = item.diff();
  commitOwnFiles(journal.root, item, commitMessage(item, Boolean(journal.squash)));
  const after = evaluate(loadSnapshot(workspace, id));
  const { changes, digest } = after.item.diff();
  if (
    digest !== before.digest &&
    !latest(item.record, 'linked') &&
    isReformatted(journal.root, before, after.item.diff())
  ) {
    locked.record({ type: 'carried', why: 'hook', from: before.digest, to: digestOf(changes) });
    return true;
  }
  if (!after.landed && !hasOwnSeal(after)) locked.record({ type: 'hook-changed' });
  assertSealed(after, 'After the commit, ');
  // The base moves only to a commit that holds all of the tree.
  if (diffTrees(journal.root, 'HEAD', after.item.diff().tree).length > 0)
    throw refusal('A commit hook left part of the change uncommitted, so nothing has landed.', 'Land again.');
  return false;
}

/** Commits the sealed item, and says what must happen before it can land. */
function commitSealed(
  call: Call,
  journal: Journal,
  after?: string,
): Promise<{ message: string; tip?: string; isOffItsBase: boolean; isReformatted: boolean }> {
  return withItem(call, async (locked) => {
    const position = reconcile(locked);
    assertSealed(position, after);
    const { item } = position;
    const plan = planLanding(journal, item);
    return {
      message: commitMessage(item, Boolean(journal.squash)),
      tip: plan.baseMoved ? plan.tip : undefined,
      isOffItsBase: item.isOffItsBase(),
      isReformatted: await commitTree(locked, journal, item, plan),
    };
  });
}

/** Commits what a second proof has added. */
async function assertSettled(call: Call, journal: Journal, after: string): Promise<void> {
  if ((await commitSealed(call, journal, after)).isReformatted)
    throw refusal(
      'A commit hook changes the files at every commit, so nothing has landed.',
      'Mend it, and land again.',
    );
}

/** Moves a dependent item to the base branch, where its parent has landed. A plain merge would not do after a squash. */
function leaveParent(call: Call): Promise<void> {
  return withItem(call, (locked) => {
    moveToBase(locked);
    if (locked.load().isOffItsBase())
      throw refusal(`${locked.id} can follow its parent only on its own branch.`, `Run: the-loop start ${locked.id}`);
  });
}

/** Runs the landing's steps. Returns what it has to wait for, if anything. */
async function carryOut(
  call: Call,
  journal: Journal,
  mark: (step: Journal['step']) => void,
  options: LandOptions,
): Promise<string | undefined> {
  const queued = journal.remote && (await (await onGitHub()).findQueued(call, journal));
  if (queued) return queued;
  mark('committing');
  const { tip, message, isOffItsBase, isReformatted: mustProve } = await commitSealed(call, journal);
  if (mustProve) {
    mark('proving');
    if (!(await proveIfDue(call, options))) return MUST_PROVE.reformatted;
    await assertSettled(call, journal, 'After a commit hook reformatted it, ');
  }
  if (tip || isOffItsBase) {
    mark('merging');
    if (isOffItsBase) await leaveParent(call);
    if (tip) mergeBase(journal, tip, message);
    mark('proving');
    if (!(await proveIfDue(call, options))) return MUST_PROVE.merged;
    await assertSettled(call, journal, `With ${journal.base} merged in, `);
  }
  mark('forwarding');
  if (journal.remote) return (await onGitHub()).mergeOnGitHub(call, journal, message);
  // After a crash in the midst of it, the branch may hold only the squash's stand-in commit.
  if (journal.squash || (!journal.keepsCommits && (journal.unsquashed || hasOnlySavedWork(journal))))
    squashBranch(journal, message, (head) => {
      journal.unsquashed ??= head;
      mark('forwarding');
    });
  forwardBase(journal);
  return undefined;
}

/**
 * Proves again if needed. Returns false if that must wait for a shell, since a hook never runs the project's commands.
 */
async function proveIfDue(call: Call, options: LandOptions): Promise<boolean> {
  const { findings } = await withItem(call, reconcile);
  if (!findings.some(({ remedy, code }) => remedy === 'run' && code !== 'unlanded')) return true;
  if (call.route === 'typed') return false;
  await prove(call, options);
  return true;
}

function tidy(home: string, journal: Journal, plan: string[]): Landing {
  const { id, root, base } = journal;
  saveJournal(home, { ...journal, step: 'landed' });
  keepPrivateItem(home, journal);
  const remark = leaveBranch(home, journal);
  restoreBranch(home, journal);
  if (existsSync(root)) markInactive(root, id);
  dropBaseline(findCheckout(home), id);
  rmSync(itemRunFolder(root, id), { recursive: true, force: true });
  dropJournal(home, id);
  return {
    workItem: id,
    landed: true,
    plan,
    summary: [
      `${id} is complete: it is on ${base}.${journal.remote ? '' : ' Nothing was pushed.'}`,
      remark,
      offerOpenItems(home, id),
    ]
      .filter(Boolean)
      .join(' '),
  };
}

/** Tidies up and, for an item on GitHub, closes its ticket. */
async function conclude(home: string, call: Call, journal: Journal, plan: string[]): Promise<Landing> {
  const link = latest(readRecord(openWorkspace(call.cwd, call.specDir), journal.id).entries, 'linked');
  if (!link) return tidy(home, journal, plan);
  const { catchUp, prepareClosing } = await onGitHub();
  const close = prepareClosing(call, journal.id, link);
  if (journal.remote) await catchUp(call, journal);
  const landing = tidy(home, journal, plan);
  const { closed, summary } = await close(home);
  return { ...landing, closed, summary: `${landing.summary} ${summary}` };
}

/** In a lane with no last gate, a person's `land` covers the tweak that they were shown. Gives whether there is one. */
function authorizeTweak(call: Call, { squash, message }: LandOptions): Promise<boolean> {
  return withItem(call, (locked) => {
    const position = evaluate(locked.load());
    const request = tweakRequest(position);
    const diff = request && boundDiff(position, request);
    if (!diff || isAgent(call)) return false;
    const person = personBehind(call, locked.workspace.root, 'land');
    assertShown({ ...locked, person, position }, request);
    locked.record(...messageFacts(position.item.record, message), { type: 'land-authorized', ...person, squash, diff });
    return true;
  });
}

async function landFrom(home: string, call: Call, left: Journal | undefined, options: LandOptions): Promise<Landing> {
  if (left?.step === 'landed') return tidy(home, left, []);
  if (left?.step === 'merging') abortMerge(left.root);
  if (left && left.step !== 'committing' && !(await proveIfDue(call, options))) {
    return { workItem: left.id, landed: false, plan: [], summary: MUST_PROVE.merged };
  }
  if ((await authorizeTweak(call, options)) && !(await proveIfDue(call, options)))
    return { workItem: call.id ?? '', landed: false, plan: [], summary: MUST_PROVE.tweaked };
  const { journal, plan, closed } = await prepare(call, options);
  if (closed) return { workItem: journal.id, landed: true, plan, summary: closed };
  if (left?.unsquashed) journal.unsquashed = left.unsquashed;
  for (const line of plan) options.onProgress?.(line.replace(/^(?!Note: )/, 'Landing: '));
  const mark = (step: Journal['step']): void => saveJournal(home, { ...journal, step });
  const waiting = journal.step === 'landed' ? undefined : await carryOut(call, journal, mark, options);
  return waiting
    ? { workItem: journal.id, landed: false, plan, summary: waiting }
    : conclude(home, call, journal, plan);
}

/** With nothing open or edited, `land` is about the item that has just landed, so that saying it twice is no error. */
function justLanded(workspace: Workspace): string | undefined {
  const id = lastCommittedId(workspace);
  if (id === undefined || listDirty(workspace.root).length > 0) return undefined;
  const { isLanded, record } = loadSnapshot(workspace, id);
  return isLanded() && startOf(record)?.baseBranch === readBranch(workspace) ? id : undefined;
}

/** Lands the item. Each step is noted in a journal, so after a crash it is simply run again. */
export async function land(given: Call, options: LandOptions = {}): Promise<Landing> {
  const here = openWorkspace(given.cwd, given.specDir);
  const linked = findLinkedCheckout(here, given.id);
  if (linked)
    throw refusal(
      `${linked.id} is not this repository's to land.`,
      'Merge its pull request or its branch as you usually do.',
    );
  const home = mainCheckout(here.root);
  const wanted = given.id ?? readActiveId(here);
  const left = journalsIn(home).find(
    ({ id, root, step }) => (wanted ?? id) === id && (step === 'landed' || existsSync(root)),
  );
  const { workspace, id } = left
    ? { workspace: left, id: left.id }
    : locate({ ...given, id: wanted === undefined ? justLanded(here) : given.id });
  const call = { ...given, id, cwd: workspace.root, specDir: workspace.specDir };
  // One landing at a time in a repository: two would race for the base branch.
  return withLock(home, '.landing', async () => {
    try {
      return await landFrom(home, call, left, options);
    } catch (thrown) {
      if (thrown instanceof Failure && thrown.exitCode === 1 && left?.step !== 'landed') dropJournal(home, id);
      throw thrown;
    }
  });
}

/** After `approve --land`: proves an approved tweak, and lands if nothing else is left. The approval stands either way. */
export async function landIfDue(call: Call, options: LandOptions = {}): Promise<Landing | undefined> {
  const { workspace, id } = locate(call);
  const approval = latest(readRecord(workspace, id).entries, 'approved');
  if (!approval?.diff) return undefined;
  if (approval.isEarly) await proveIfDue(call, options);
  return (await advance(call)).command === 'the-loop land' ? land(call, options) : undefined;
}

/** Does the rest of `land` once someone else has merged. It merges nothing, so it needs nobody's authority. */
export async function finish(call: Call): Promise<Landing> {
  const { workspace, id } = locate(call);
  if (readActiveId(workspace) === id) await withItem(call, readReview);
  await fetchBase({ workspace, id });
  const { isLanded, record } = loadSnapshot(workspace, id);
  if (isLanded()) return land(call);
  throw refusal(
    `${id} is not finished: its seal is not on ${startOf(record)?.baseBranch ?? 'its base branch'}.`,
    'Run: the-loop advance',
  );
}
