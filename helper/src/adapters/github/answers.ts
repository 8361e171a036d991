import type { Answer } from '../../core/ports/tracker.ts';
import { choiceFrom, ticksIn } from '../../core/process/checklist.ts';
import type { Config } from '../../core/process/config.ts';
import { needsOtherAccount, needsSignOff } from '../../core/process/graph/gates.ts';
import { propose } from '../../core/process/graph/proposal.ts';
import { isDecision } from '../../core/process/record/record.ts';
import { isSignOff, readReply, SIGN_OFF, type Reply } from '../../core/process/record/replies.ts';
import type { Request } from '../../core/process/request.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { isSameLogin, markerOf } from './api.ts';
import { isAuthorsOwn, listEditors } from './authority.ts';
import type { Connection } from './request.ts';
import { markersOf, type Accounts, type ThreadMessage } from './thread.ts';

export interface Asking extends Accounts {
  github: Connection;
  item: Item;
  request: Request;
  /** Whether a commit holds the content that is being asked about. */
  isOfThisContent: (commit: string) => boolean;
}

/** A reply from an authorized user that decides nothing, or less than it seems to, and what to tell them. */
export interface Miss {
  to: ThreadMessage;
  text: string;
  /** It is said even though the gate has an answer. */
  isPartial?: boolean;
}

export const DECISION_MARKER = markerOf('decision');

const WORDING =
  'A reply decides only when its first line is `approve` or `request changes` and nothing else. Put any remarks on the lines below.';

const LATE_SIGN_OFF = `approved, and gave no sign-off: --security was read as your words. To give one, start a reply with \`${SIGN_OFF}\`.`;

export function replyOf({ review, comment, body }: ThreadMessage, { words }: Config): Reply {
  if (review?.state === 'APPROVED') return 'approve';
  if (review?.state === 'CHANGES_REQUESTED') return 'request-changes';
  if (!comment && review?.state !== 'COMMENTED') return 'feedback';
  return readReply(body, words);
}

export function isBrief(said: ThreadMessage): boolean {
  return markersOf(said).some((marker) => marker.startsWith('<!-- the-loop:brief '));
}

/** The replies that came after this request's brief, and after the last decision on it. */
function sinceAsked(
  said: readonly ThreadMessage[],
  { item, request }: Asking,
): { brief?: ThreadMessage; replies: ThreadMessage[] } {
  const brief = said.findLast(isBrief);
  if (!brief || !markersOf(brief).includes(markerOf(`brief ${request.key}`))) return { replies: [] };
  const taken = new Set(item.record.filter(isDecision).map(({ source }) => source));
  const last = said.findLastIndex(
    (each) => each === brief || taken.has(each.url) || markersOf(each).includes(DECISION_MARKER),
  );
  return { brief, replies: said.slice(last + 1).filter(({ isOurs }) => !isOurs) };
}

/**
 * The ticks that a reply chooses: its own rows, or else the checklist's. Anyone with write access can tick a box, so
 * the checklist counts only if GitHub shows that authorized users made its edits, before the reply.
 */
async function ticksFor(
  reply: ThreadMessage,
  checklist: ThreadMessage,
  { github, isAuthorized, viewer }: Asking,
): Promise<Map<string, boolean> | undefined> {
  const own = ticksIn(reply.body);
  if (own.size > 0 || !checklist.comment) return own;
  const { updated_at: updated, created_at: created, node_id: node } = checklist.comment;
  const editors = updated === created ? [] : await listEditors(github, node);
  if (!editors || Date.parse(updated) > Date.parse(reply.at)) return undefined;
  for (const login of editors) {
    const isFirstVersion = isSameLogin(login, checklist.user?.login) && isSameLogin(login, await viewer());
    if (!isFirstVersion && !(await isAuthorized({ login, type: 'User' }))) return undefined;
  }
  return ticksIn(checklist.body);
}

/**
 * Whether only its author edited a reply. A review's state cannot be edited, so its text is checked only when the
 * decision or the sign-off is in the text.
 */
export async function isUnaltered(
  github: Connection,
  { comment, review, user }: ThreadMessage,
  security?: boolean,
): Promise<boolean> {
  if (comment) return isAuthorsOwn(github, comment);
  if (review?.state !== 'COMMENTED' && !security) return true;
  return (await listEditors(github, review?.node_id ?? ''))?.every((login) => isSameLogin(login, user?.login)) ?? false;
}

/** Returns the reply's answer, or a string that says why it does not count, or undefined for mere feedback. */
async function judgeReply(
  said: ThreadMessage,
  brief: ThreadMessage,
  asking: Asking,
): Promise<Answer | string | undefined> {
  const { github, item, request, viewer, isAuthorized, isOfThisContent } = asking;
  const reply = replyOf(said, item.config);
  const isSelection = request.gate.gate?.approves === 'selection';
  if (reply === 'feedback' || (reply === 'execute' && !isSelection) || !(await isAuthorized(said.user)))
    return undefined;
  if (isSelection && (reply === 'near-miss' || reply === 'request-changes'))
    return 'To go ahead, reply `the-loop execute`, with rows of your own if you want other ticks.';
  if (reply === 'near-miss') return WORDING;
  if (!(await isUnaltered(github, said, isSignOff(said.body))))
    return 'It was edited, and GitHub does not show that all of it is yours. Post it again as a new comment.';
  if (said.review && !isOfThisContent(said.review.commit_id ?? ''))
    return 'It is of another commit than the one being asked about. Review the latest.';
  const by = said.user?.login ?? '';
  const person = {
    by,
    route: 'github',
    source: said.url,
    shown: request.key,
    sameAccount: isSameLogin(by, await viewer()),
  } as const;
  if (isSelection) {
    const ticks = await ticksFor(said, brief, asking);
    if (!ticks)
      return 'The checklist was edited, and GitHub does not show that an authorized user did so before your reply. Reply `the-loop execute` with the rows below it.';
    return { kind: 'select', person, choice: choiceFrom(item.graph, propose(item), ticks) };
  }
  const message = (
    readReply(said.body, item.config.words) === 'feedback' && said.review
      ? said.body
      : said.body.trimStart().replace(/^.*/, '')
  ).trim();
  if (reply === 'request-changes') return { kind: reply, person, message: message || `See ${said.url}` };
  if (person.sameAccount && needsOtherAccount(item, request.gate))
    return "This repository needs an approval from another account than the agent's own.";
  return {
    kind: 'approve',
    person,
    message,
    security: Boolean(request.content.diff) && isSignOff(said.body),
  };
}

/** The answers to the open request, and the replies that missed. A request for changes cancels earlier approvals. */
export async function answersIn(
  said: readonly ThreadMessage[],
  asking: Asking,
): Promise<{ answers: Answer[]; misses: Miss[] }> {
  const { brief, replies } = sinceAsked(said, asking);
  let answers: Answer[] = [];
  const misses: Miss[] = [];
  for (const reply of replies) {
    const judged = brief && (await judgeReply(reply, brief, asking));
    if (typeof judged === 'string') misses.push({ to: reply, text: `decided nothing. ${judged}` });
    else if (judged) answers = judged.kind === 'request-changes' ? [judged] : [...answers, judged];
    const isUnsigned = typeof judged === 'object' && judged.kind === 'approve' && !judged.security;
    if (isUnsigned && needsSignOff(asking.item, asking.request.gate) && /--security(?![\w-])/.test(reply.body))
      misses.push({ to: reply, text: LATE_SIGN_OFF, isPartial: true });
  }
  return { answers, misses };
}
