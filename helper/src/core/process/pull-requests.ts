import { error, todo, toRun, type Finding } from '../documents/finding.ts';
import { slashFor } from '../ports/spelling.ts';
import { count, list } from '../text/words.ts';
import type { Position } from './evaluate.ts';
import { hasConditionalSeal, hasOwnSeal, isSealed } from './graph/targets.ts';
import { entriesOf, latest, latestPort, startOf, type Entry, type PullRequest } from './record/record.ts';
import { placeIn } from './snapshot.ts';

/** Someone's words on the ticket. They inform the agent, and never instruct it. */
export interface Remark {
  by: string;
  authorized: boolean;
  url: string;
  untrustedText: string;
}

export interface Readiness {
  failing: string[];
  pending: string[];
  /** How many checks there are in all. */
  checks: number;
  /** The token may not read every kind of check. */
  hasUnseenChecks?: boolean;
  isQueued?: boolean;
  /** Absent when GitHub would not say. */
  openThreads?: number;
  openThreadIds?: (number | undefined)[];
}

export interface PullRequestStatus {
  /** Whether the remote branch holds what is being asked about: the documents, the code and any seal. */
  pushed: boolean;
  pull?: PullRequest;
  /** The branch of the item's parent, if the remote lacks what the item builds on. */
  unpushedParent?: string;
  /** Asked for only once the item is sealed and pushed. */
  readiness?: Readiness;
}

export const ON_PULL_REQUEST = 'outer-loop-on-pull-request';

/** The record's entry for a pull request. `own` says that it is of the item's own branch. */
export function pullRequestEntry(
  { repository, number, url, state }: Omit<PullRequest, 'type' | 'own'>,
  own: boolean,
): PullRequest {
  return { type: 'pull-request', repository, number, url, state, own };
}

export function pullRequestsOf(record: readonly Entry[]): PullRequest[] {
  return [
    ...new Map(entriesOf(record, 'pull-request').map((pull) => [`${pull.repository}#${pull.number}`, pull])).values(),
  ];
}

/** The pull request of the item's own branch: the open one, or else the latest. */
export function ownPullRequest(record: readonly Entry[]): PullRequest | undefined {
  const since = latestPort(record)?.at ?? '';
  const own = pullRequestsOf(record.filter(({ at }) => at > since)).filter((pull) => pull.own);
  return own.find(({ state }) => state === 'open') ?? own.at(-1);
}

export function hasOption(record: readonly Entry[], option: string): boolean {
  return latest(record, 'selected')?.with.includes(option) ?? false;
}

/** Whether people are to read what comes next on a pull request. */
export function needsPullRequest(position: Position): boolean {
  const { item, current, landed } = position;
  const origin = startOf(item.record);
  if (landed || origin?.branch === origin?.baseBranch) return false;
  const approves = current.gate?.approves;
  return (
    hasOwnSeal(position) ||
    approves === 'result' ||
    (approves === 'documents' && hasOption(item.record, ON_PULL_REQUEST))
  );
}

export function queuedText(url: string): string {
  return `${url} is in the merge queue.`;
}

export function readinessFindings(
  { item }: Position,
  url: string,
  { failing, pending, hasUnseenChecks, isQueued, openThreads, openThreadIds }: Readiness,
): Finding[] {
  const at = placeIn(item);
  if (isQueued) return [todo('wait', 'merge-queued', at, queuedText(url), 'Run the-loop advance when it has merged.')];
  const known = entriesOf(item.record, 'comment').flatMap(({ thread }) => thread ?? []);
  const areAnswered = openThreadIds?.every((id) => id !== undefined && known.includes(id));
  const unresolved = `${url} has ${count(openThreads ?? 0, 'unresolved thread')}.`;
  return [
    failing.length > 0 &&
      error(
        'checks-failing',
        at,
        `Checks fail on ${url}: ${list(failing)}.`,
        'Read their logs (gh pr checks), mend the cause, and push.',
      ),
    Boolean(openThreads) &&
      (areAnswered
        ? todo('wait', 'threads-open', at, unresolved, 'Each has its answer, and its reviewer resolves it.')
        : error(
            'threads-open',
            at,
            unresolved,
            'Answer each, with a change or a reason, so that the reviewer can resolve it.',
          )),
    pending.length > 0 &&
      todo(
        'wait',
        'checks-pending',
        at,
        `Checks are still running on ${url}: ${list(pending)}.`,
        'Run the-loop advance when they have ended.',
      ),
    hasUnseenChecks === true &&
      todo(
        'ask',
        'checks-unknown',
        at,
        `Whether all the checks of ${url} pass is unknown: this token may not read them. A fine-grained one never may.`,
        `A person looks at them, and types ${slashFor(item, 'land')}.`,
      ),
    openThreads === undefined &&
      todo(
        'ask',
        'threads-unknown',
        at,
        `Whether the review threads of ${url} are resolved is unknown: GitHub refused GraphQL.`,
        `A person looks at them, and types ${slashFor(item, 'land')}.`,
      ),
  ].filter((finding) => finding !== false);
}

/** A dependent item that was rebased off its parent's old commits replaces what it had pushed. */
export function pushFlags(record: readonly Entry[]): string[] {
  const wasRebased = entriesOf(record, 'followed').some(({ leaves }) => leaves);
  return [...(wasRebased ? ['--force-with-lease', '--force-if-includes'] : []), '--set-upstream'];
}

/** What must happen on the pull request before the item can be reviewed or, once it is sealed, merged. */
export function pullRequestFindings(
  position: Position,
  { pushed, pull, readiness, unpushedParent }: PullRequestStatus,
): Finding[] {
  if (!needsPullRequest(position)) return [];
  const at = placeIn(position.item);
  if (pull?.state === 'merged' && (isSealed(position) || hasConditionalSeal(position)) && pushed) {
    return [toRun('the-loop finish', 'merged', at, `${pull.url} is merged.`)];
  }
  if (!pushed) {
    const push = `git push ${pushFlags(position.item.record).join(' ')} origin HEAD`;
    return [
      toRun(
        push,
        'unpushed',
        at,
        'GitHub does not have this content yet.',
        `Commit ${startOf(position.item.record)?.loop ? 'the work' : "the item's work and its folder"}, then run: ${push}`,
      ),
    ];
  }
  // A pull request needs its base on GitHub.
  if (pull?.state !== 'open' && unpushedParent) {
    const command = `git push origin ${unpushedParent}`;
    return [toRun(command, 'parent-unpushed', at, `GitHub does not have ${unpushedParent}, which this builds on.`)];
  }
  if (pull?.state !== 'open')
    return [toRun('the-loop pr', 'no-pull-request', at, 'The item has no open pull request.')];
  return readiness ? readinessFindings(position, pull.url, readiness) : [];
}
