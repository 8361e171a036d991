import type { Replies } from '../../core/ports/tracker.ts';
import { ownPullRequest } from '../../core/process/pull-requests.ts';
import { entriesOf, type Entry } from '../../core/process/record.ts';
import { plain, quote } from '../../core/text/markdown.ts';
import { markerOf, signed } from './api.ts';
import { readPullState } from './pull-state.ts';
import type { Connection } from './request.ts';
import type { Accounts, ThreadMessage } from './thread.ts';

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
