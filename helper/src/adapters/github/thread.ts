import type { Replies } from '../../core/ports/tracker.ts';
import { ownPullRequest } from '../../core/process/pull-requests.ts';
import { entriesOf, type Entry } from '../../core/process/record/record.ts';
import { AGENT_COMMENT } from '../../core/process/record/replies.ts';
import { plain, quote } from '../../core/text/markdown.ts';
import { isSameLogin, listAll, listComments, markerOf, signed, type Comment, type Review, type User } from './api.ts';
import type { IsAuthorized } from './authority.ts';
import { readPullState } from './pull-state.ts';
import type { Connection } from './request.ts';

/** A comment or a review, on the issue or on the item's pull request. */
export interface ThreadMessage {
  url: string;
  /** The number of the issue or pull request. */
  on: number;
  at: string;
  user: User | null;
  body: string;
  /** Written by the helper, under an account that could have run it. Anyone can copy a marker. */
  isOurs: boolean;
  comment?: Comment;
  review?: Review;
  /** Set for a comment on the code: its thread, whether it opened that, and what it says of which place. */
  onCode?: { thread: number; isFirst: boolean; where: string; text: string };
}

type CodeComment = Comment & { path: string; line?: number | null; side?: string; in_reply_to_id?: number };

export interface Accounts {
  viewer: () => Promise<string>;
  isAuthorized: IsAuthorized;
}

async function isOurs({ body = '', user }: Comment, { viewer, isAuthorized }: Accounts): Promise<boolean> {
  if (!body.trimEnd().endsWith(AGENT_COMMENT)) return false;
  return user?.login === 'github-actions[bot]' || isSameLogin(user?.login, await viewer()) || isAuthorized(user);
}

export async function readComments(github: Connection, accounts: Accounts, on: number): Promise<ThreadMessage[]> {
  const said: ThreadMessage[] = [];
  for (const comment of await listComments(github, on)) {
    const { html_url: url, created_at: at, user, body = '' } = comment;
    said.push({ url, on, at, user, body, comment, isOurs: await isOurs(comment, accounts) });
  }
  return said;
}

/**
 * All comments and reviews, oldest first. A comment on a line of code is passed on to the agent, and decides nothing.
 */
export async function readThreads(
  github: Connection,
  accounts: Accounts,
  issue: number,
  ...pulls: (number | undefined)[]
): Promise<ThreadMessage[]> {
  const said = await readComments(github, accounts, issue);
  for (const pull of new Set(pulls.filter((each) => each !== undefined))) {
    if (pull !== issue) said.push(...(await readComments(github, accounts, pull)));
    for (const review of await listAll<Review>(github, `/pulls/${pull}/reviews`)) {
      const { html_url: url, submitted_at: at, user, body } = review;
      if (at) said.push({ url, on: pull, at, user, body, review, isOurs: false });
    }
    for (const comment of await listAll<CodeComment>(github, `/pulls/${pull}/comments`)) {
      const { id, html_url: url, created_at: at, user, body = '', path, line, side, in_reply_to_id: first } = comment;
      const where = line && side !== 'LEFT' ? `${path}:${line}` : path;
      const onCode = { thread: first ?? id, isFirst: first === undefined, where, text: body };
      said.push({
        url,
        on: pull,
        at,
        user,
        body: `On ${path}: ${body}`,
        onCode,
        isOurs: await isOurs(comment, accounts),
      });
    }
  }
  return said.sort(
    (a, b) => Date.parse(a.at) - Date.parse(b.at) || (a.comment && b.comment ? a.comment.id - b.comment.id : 0),
  );
}

/** The markers at the end of one of our comments. Markers in text quoted higher up do not count. */
export function markersOf({ body, isOurs: ours }: ThreadMessage): string[] {
  const lines = ours ? body.trimEnd().split(/\r?\n/) : [];
  return lines.slice(lines.findLastIndex((line) => !line.startsWith('<!-- the-loop:')) + 1);
}

/** The unresolved threads that authorized people have opened, and that are no comment of the record yet. */
export async function findNewThreads(
  github: Connection,
  { isAuthorized }: Accounts,
  said: readonly ThreadMessage[],
  record: readonly Entry[],
): Promise<NonNullable<Replies['threads']>> {
  const known = entriesOf(record, 'comment').map(({ thread }) => thread);
  const found: NonNullable<Replies['threads']> = [];
  for (const { onCode, isOurs, user, url } of said) {
    if (!onCode?.isFirst || isOurs || known.includes(onCode.thread) || !(await isAuthorized(user))) continue;
    found.push({ where: onCode.where, text: onCode.text, thread: onCode.thread, author: user?.login ?? '', url });
  }
  const pull = ownPullRequest(record);
  const states = found.length > 0 && pull ? (await readPullState(github, pull.number))?.threads : undefined;
  return found.filter(({ thread }) => !states?.some(({ id, isResolved }) => id === thread && isResolved));
}

/** The agent's answers to threads, each as the reply that it gets there. */
export function threadReplies(record: readonly Entry[]): { thread: number; marker: string; body: string }[] {
  return entriesOf(record, 'answered').flatMap(({ id, ref, text, author = 'The agent' }) => {
    const thread = entriesOf(record, 'comment').find((comment) => comment.ref === ref)?.thread;
    const marker = markerOf(`entry ${id}`);
    return thread === undefined
      ? []
      : { thread, marker, body: signed(`${plain(author)} answers:\n\n${quote(text)}`, marker) };
  });
}
