import { errorsIn } from '../../core/documents/finding.ts';
import { refusal } from '../../core/failure.ts';
import type { Project } from '../../core/ports/tracker.ts';
import { port } from '../../core/ports/wiring.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import type { Item } from '../../core/process/item.ts';
import { queuedText, readinessFindings, type Readiness } from '../../core/process/pull-requests.ts';
import { latest, type PullRequest } from '../../core/process/record.ts';
import { resolveCommit } from '../../repo/git/git.ts';
import { holdsProduct } from '../../repo/git/pushed.ts';
import { findLinkedCheckout } from '../../repo/linked/linked-checkouts.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import type { Call } from '../../repo/store/locate.ts';
import { isAgent } from '../../repo/store/person.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { fetchBranch } from './remote.ts';

/** An open pull request whose head commit holds what was sealed. */
export interface Mergeable {
  project: Project;
  pull: PullRequest;
  commit: string;
  position: Position;
  readiness: Readiness;
}

export function waitForQueue({ url }: PullRequest, id: string): string {
  return `${queuedText(url)} Run the-loop land ${id} when it has merged.`;
}

/**
 * The open pull requests of the item's other repositories. One whose checkout is not on its branch is left to a person,
 * since nothing here can tell that it holds what was approved.
 */
export async function childPullRequests(call: Call, item: Item): Promise<Mergeable[]> {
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
export async function mergeAll(call: Call, all: readonly Mergeable[], squashAs?: string): Promise<string | undefined> {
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
