import { ARMED_LABEL, ARMING_REPLY } from '../../core/process/layout.ts';
import { AGENT_COMMENT } from '../../core/process/record/replies.ts';
import { call, listAll, listComments, type Comment, type Issue, type Pull, type Review, type User } from './api.ts';
import { isAuthorsOwn, type IsAuthorized } from './authority.ts';
import type { Connection } from './request.ts';

/** The parts of a workflow's event that are read. */
export interface ActionsEvent {
  sender?: User;
  label?: { name: string };
  issue?: Issue;
  pull_request?: Pull;
  comment?: Comment;
  review?: Review;
}

/** An issue is armed when it is open, has the label, and has a start comment in an authorized user's own words. */
async function isArmed(github: Connection, isAuthorized: IsAuthorized, issue: Issue): Promise<boolean> {
  if (issue.state !== 'open' || issue.pull_request || !issue.labels.some(({ name }) => name === ARMED_LABEL))
    return false;
  for (const comment of await listComments(github, issue.number)) {
    const isStart =
      comment.body
        ?.trim()
        .split(/[\r\n]/, 1)[0]
        ?.trim()
        .toLowerCase() === ARMING_REPLY;
    if (isStart && (await isAuthorized(comment.user)) && (await isAuthorsOwn(github, comment))) return true;
  }
  return false;
}

export async function armedIssues(github: Connection, isAuthorized: IsAuthorized): Promise<number[]> {
  const armed: number[] = [];
  for (const issue of await listAll<Issue>(github, `/issues?labels=${encodeURIComponent(ARMED_LABEL)}&direction=asc`))
    if (await isArmed(github, isAuthorized, issue)) armed.push(issue.number);
  return armed;
}

/** The number of the issue that a pull request belongs to. One from a fork never belongs to an item. */
async function issueBehind(github: Connection, number: number): Promise<number | undefined> {
  const { head, body } = await call<Pull>(github, 'GET', `/pulls/${number}`);
  if (head.repo?.full_name.toLowerCase() !== github.repository.toLowerCase()) return undefined;
  const [, repository, mentioned] = /^Part of https?:\/\/[^/]+\/(\S+)\/issues\/(\d+)/.exec(body ?? '') ?? [];
  const isHere = repository?.toLowerCase() === github.repository.toLowerCase();
  const named = repository ? isHere && mentioned : /^the-loop\/issue-(\d+)(-|$)/.exec(head.ref)?.[1];
  return named ? Number(named) : undefined;
}

/**
 * The armed issue that this event is about, if an authorized user caused it. Whether it is armed is read from GitHub
 * now, and not from the event.
 */
export async function wokenBy(github: Connection, isAuthorized: IsAuthorized, event: ActionsEvent): Promise<number[]> {
  const { sender, label, issue, pull_request: pull, comment, review } = event;
  const subject = Number((issue ?? pull)?.number);
  const isReply = Boolean(review) || (comment !== undefined && !comment.body?.trimEnd().endsWith(AGENT_COMMENT));
  if (!Number.isInteger(subject) || !(isReply || label?.name === ARMED_LABEL) || !(await isAuthorized(sender)))
    return [];
  const number = (pull ?? issue?.pull_request) ? await issueBehind(github, subject) : subject;
  return number && (await isArmed(github, isAuthorized, await call(github, 'GET', `/issues/${number}`)))
    ? [number]
    : [];
}
