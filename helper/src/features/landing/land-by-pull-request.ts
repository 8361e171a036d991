import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { errorsIn } from '../../core/documents/finding.ts';
import { explain, Failure, refusal } from '../../core/failure.ts';
import type { Project } from '../../core/ports/tracker.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import { hasHadParent } from '../../core/process/parent.ts';
import {
  ownPullRequest,
  pullRequestsOf,
  queuedText,
  readinessFindings,
  type Readiness,
} from '../../core/process/pull-requests.ts';
import { awaitsReview, latest, type Linked, type PullRequest } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { git, resolveCommit } from '../../repo/git/git.ts';
import { fetchBranch, holdsEntry, holdsProduct, pushedCommit } from '../../repo/git/pushed.ts';
import { readStatus } from '../../repo/git/status.ts';
import { findLinkedCheckout } from '../../repo/kinds/linked-checkouts.ts';
import { port } from '../../repo/ports.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { withItem, type Call, type LockedItem } from '../../repo/store/locate.ts';
import { isAgent } from '../../repo/store/person.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { publishTicket } from '../item/index.ts';
import type { Journal } from './journal.ts';
import { planLanding } from './plan.ts';
import { openOwnPull } from './pull-request.ts';
import { addsOnlyTrailing, followRemoteBase, isTrailing, pushBranch } from './remote.ts';

/** An open pull request whose head commit holds what was sealed. */
export interface Mergeable {
  project: Project;
  pull: PullRequest;
  commit: string;
  position: Position;
  readiness: Readiness;
}

function waitForQueue({ url }: PullRequest, id: string): string {
  return `${queuedText(url)} Run the-loop land ${id} when it has merged.`;
}

/**
 * The open pull requests of the item's other repositories. One whose checkout is not on its branch is left to a person,
 * since nothing here can tell that it holds what was approved.
 */
async function childPullRequests(call: Call, item: Item): Promise<Mergeable[]> {
  const found: Mergeable[] = [];
  for (const { pull, checkout } of item.childItems()) {
    const workspace = checkout && findLinkedCheckout(openWorkspace(checkout), item.id)?.workspace;
    if (!pull || !workspace) continue;
    const position = evaluate(loadSnapshot(workspace, item.id));
    const project = port('tracker').connect(checkout, call.env, latest(position.item.record, 'linked'));
    const { state, branch, commit, baseBranch } = await project.readPullRequest(pull);
    if (state !== 'open') continue;
    if (!resolveCommit(checkout, commit)) fetchBranch(checkout, branch);
    if (!holdsProduct(workspace, commit, position.item))
      throw refusal(
        `${pull.url} does not hold what was approved, so nothing was merged.`,
        `Bring ${branch} in ${checkout} and on GitHub level, with git pull or git push. Then: the-loop advance`,
      );
    const readiness = await project.readReadiness(pull.number, commit, baseBranch);
    found.push({ project, pull, commit, position, readiness });
  }
  return found;
}

/** Merges them in order, and none until all are ready. Returns what it is still waiting for, if anything. */
async function mergeAll(call: Call, all: readonly Mergeable[], squashAs?: string): Promise<string | undefined> {
  const queued = all.find(({ readiness }) => readiness.isQueued);
  if (queued) return waitForQueue(queued.pull, queued.position.item.id);
  // Where GitHub will not tell of checks or threads, a person's own `land` counts as their judgement.
  const [first] = errorsIn(
    all.flatMap(({ position, pull, readiness }) => readinessFindings(position, pull.url, readiness)),
  ).filter(({ remedy }) => remedy !== 'ask' || isAgent(call));
  if (first?.remedy === 'wait')
    return `${first.message} Run the-loop land ${all[0]?.position.item.id} when they have ended.`;
  if (first) throw refusal(first.message, first.fix);
  for (const { project, pull, commit, position } of all)
    if ((await project.merge(pull, commit, squashAs)) === 'queued') return waitForQueue(pull, position.item.id);
  return undefined;
}

export { fetchBranch, isTrailing };

/** What to tell if the pull request is in the merge queue, where its branch must not be pushed to. */
export async function findQueued(call: Call, { root, id }: Journal): Promise<string | undefined> {
  const { entries } = readRecord(openWorkspace(call.cwd, call.specDir), id);
  const pull = ownPullRequest(entries);
  const project = port('tracker').connect(root, call.env, latest(entries, 'linked'));
  return pull?.state === 'open' && (await project.isQueued(pull.number)) ? waitForQueue(pull, id) : undefined;
}

/** The pushed commit, if it has the seal and HEAD adds only what trails that. Then nothing is left to push. */
function findSealedPush(workspace: Workspace, item: Item): string | undefined {
  const pushed = pushedCommit(workspace, item);
  const isSealed = pushed && holdsEntry(workspace, pushed, item, latest(item.record, 'sealed')?.id);
  return isSealed && addsOnlyTrailing(workspace.root, item.folder, pushed, 'HEAD') ? pushed : undefined;
}

/** Whether the base has moved, and merging it in would only put a review on GitHub at risk. */
export async function mustKeepHead({ workspace, env }: LockedItem, journal: Journal, item: Item): Promise<boolean> {
  const { record, folder } = item;
  const pull = ownPullRequest(record);
  const { baseMoved, uncommitted } = planLanding(journal, item);
  const isAllPushed = uncommitted.every((path) => isTrailing(folder, path)) && findSealedPush(workspace, item);
  if (!baseMoved || !isAllPushed || pull?.state !== 'open' || item.isOffItsBase()) return false;
  return port('tracker').connect(journal.root, env, latest(record, 'linked')).isBestUnpushed(pull);
}

/**
 * Pushes, and merges the pull requests of the item's other repositories and then its own, once their checks are green
 * and their threads resolved. Returns what it is still waiting for, if anything.
 */
export function mergeOnGitHub(call: Call, journal: Journal, message: string): Promise<string | undefined> {
  return withItem(call, async (locked) => {
    const position = evaluate(locked.load());
    const { record } = position.item;
    const project = port('tracker').connect(journal.root, call.env, latest(record, 'linked'));
    const known = ownPullRequest(record);
    // Before the push, so that the checks which that starts compare with the right branch.
    if (known?.state === 'open' && hasHadParent(record)) await project.retarget(known, journal.base);
    const before = pushedCommit(locked.workspace, position.item);
    const head = findSealedPush(locked.workspace, position.item) ?? resolveCommit(journal.root, 'HEAD') ?? '';
    if (before !== head) pushBranch(journal, record);
    const pull = known?.state === 'open' ? known : await openOwnPull(locked);
    const all = await childPullRequests(call, position.item);
    if ((await project.readPullRequest(pull)).state !== 'merged') {
      const readiness = await project.readReadiness(pull.number, head, journal.base);
      // Checks take a moment to appear on a commit that was just pushed.
      if (
        readiness.checks === 0 &&
        before &&
        before !== head &&
        (await project.readReadiness(pull.number, before, journal.base)).checks > 0
      ) {
        readiness.pending.push('not started yet');
      }
      all.push({ project, pull, commit: head, position, readiness });
    }
    const waiting = await mergeAll(call, all, journal.squash ? message : undefined);
    if (!waiting) fetchBranch(journal.root, journal.base);
    return waiting;
  });
}

/** After anyone has merged on GitHub: publishes what is left, and discards the local entries made after the seal. */
export function catchUp(call: Call, journal: Journal): Promise<void> {
  return withItem(call, async (locked) => {
    const { root, specDir, id } = journal;
    const isPosted = (await publishTicket(locked)) === '';
    const trailing = [...readStatus(root).dirty].filter(([path]) => isPosted && isTrailing(`${specDir}/${id}`, path));
    for (const [path, { inHead }] of trailing)
      if (inHead) git(root, ['restore', '--source=HEAD', '--staged', '--worktree', '--', path]);
      // The list of pull requests is first written after the push that was reviewed.
      else if (path.endsWith('/pull-requests.md')) rmSync(join(root, path), { force: true });
    followRemoteBase(journal);
  });
}

export interface Closing {
  closed: boolean;
  summary: string;
}

/**
 * Returns a function that closes the ticket. The record is read now, because the item's checkout may be gone by then.
 */
export function prepareClosing(call: Call, id: string, link: Linked): (home: string) => Promise<Closing> {
  const { record } = loadSnapshot(openWorkspace(call.cwd, call.specDir), id);
  const listed = pullRequestsOf(record);
  const unseen = awaitsReview(record) ? ' No approval of the result was seen here: its pull request shows any.' : '';
  return async (home) => {
    const later = `the-loop finish ${id}`;
    try {
      const open = await port('tracker').connect(home, call.env, link).closeIssue(link, listed);
      if (open.length === 0) return { closed: true, summary: `${link.url} is closed.${unseen}` };
      return {
        closed: false,
        summary: `The ticket stays open for ${list(open)}. When each is merged or closed, run: ${later}${unseen && `\n${unseen.trim()}`}`,
      };
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      return { closed: false, summary: `The ticket is not closed yet; run ${later} again. ${explain(thrown)}` };
    }
  };
}
