import { keyOf } from '../../core/hash.ts';
import { once } from '../../core/once.ts';
import type { Replies, Ticket } from '../../core/ports/tracker.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { isContribution } from '../../core/process/graph/loops.ts';
import { hasConditionalSeal, hasOwnSeal, isSealed } from '../../core/process/graph/targets.ts';
import { hasHadParent, pullRequestBase, waitsForParent } from '../../core/process/parent.ts';
import { needsPullRequest, ownPullRequest, pullRequestsOf, type Remark } from '../../core/process/pull-requests.ts';
import { entriesOf, latest, type Linked } from '../../core/process/record/record.ts';
import { openRequest } from '../../core/process/request.ts';
import { phaseAt } from '../../core/process/status.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { readCache } from '../../repo/files/disk.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import { resolveCommit } from '../../repo/git/git.ts';
import {
  holdsDocuments,
  holdsEntry,
  holdsParentBase,
  holdsProduct,
  pushedCommit,
  unpushedParent,
} from '../../repo/git/pushed.ts';
import { holdsEarlierForm } from '../../repo/git/seals.ts';
import { itemRunFile } from '../../repo/store/run/run-files.ts';
import { answersIn } from './answers.ts';
import { call, createOnce, markerOf, PAGE, pageOf, readViewer, signed, type Pull } from './api.ts';
import { makeAuthorityCheck } from './authority.ts';
import { connect } from './connect.ts';
import { postsOf, type Post } from './posts.ts';
import { getPull, markReady, pullFact, retarget, setPhaseLabel } from './pull-state.ts';
import { readReadiness } from './readiness.ts';
import type { Connection } from './request.ts';
import {
  findNewThreads,
  markersOf,
  readComments,
  readThreads,
  threadReplies,
  type Accounts,
  type ThreadMessage,
} from './thread.ts';

/**
 * A cache that only saves requests. Without it, the ticket's markers still say what was posted, and the record says
 * which replies were applied.
 */
interface Memory {
  /** How many comments the issue had, which says which page a new one arrives on. */
  comments?: number;
  /** The key that `glance` returned when no reply was left to read. */
  quiet?: string;
  told?: string;
  labelled?: string;
  /** The pull request, and the branch that it was last seen to go into. */
  targeted?: string;
  /** What had been posted when the pull request was last seen to be no draft. */
  readied?: string;
  seen?: string[];
}

interface Thread extends Accounts {
  workspace: Workspace;
  github: Connection;
  link: Linked;
  memory: Memory;
}

const LONGEST_REMARK = 2000;

/**
 * A cheap check for anything new, in two conditional requests at most. Fetching the pull request is enough, because a
 * comment or a review changes its `updated_at`.
 */
async function glance({ github, link, memory }: Thread, { item }: Position): Promise<{ key: string; pull?: Pull }> {
  const page = await call(
    github,
    'GET',
    pageOf(`/issues/${link.number}/comments`, Math.floor((memory.comments ?? 0) / PAGE) + 1),
  );
  const own = ownPullRequest(item.record);
  const pull = own && (await getPull(github, own));
  return { key: keyOf([page, pull]), pull };
}

async function readAll(ticket: Thread, { item }: Position): Promise<ThreadMessage[]> {
  const said = await readThreads(ticket.github, ticket, ticket.link.number, ownPullRequest(item.record)?.number);
  ticket.memory.comments = said.filter(({ on, comment }) => comment && on === ticket.link.number).length;
  return said;
}

/** With `isReviewed`, it may also be the commit from before a rebase, a pick or the seal. */
function holdsRequest(
  { workspace }: Thread,
  position: Position,
  commit: string | undefined,
  isReviewed = false,
): boolean {
  const { item, codeLocked } = position;
  const needsSeal = !isReviewed && (hasOwnSeal(position) || hasConditionalSeal(position));
  if (!commit || !resolveCommit(workspace.root, commit)) return false;
  return (
    (isContribution(item) || holdsDocuments(workspace, commit, openRequest(position)?.documents ?? [])) &&
    (codeLocked ||
      holdsProduct(workspace, commit, item) ||
      (isReviewed && holdsEarlierForm(workspace, commit, item))) &&
    (!needsSeal || holdsEntry(workspace, commit, item, latest(item.record, 'sealed')?.id))
  );
}

/**
 * Returns true if it wrote. An existing comment is edited only to replace its inlined documents with links, once
 * pushed.
 */
async function postOnce(
  ticket: Thread,
  said: readonly ThreadMessage[],
  on: number,
  { marker, body }: Post,
): Promise<boolean> {
  const { github } = ticket;
  const earlier = said.find((each) => markersOf(each).includes(marker));
  if (earlier) {
    const isNowLinked = earlier.body.includes('<details>') && !body.includes('<details>');
    if (isNowLinked) await call(github, 'PATCH', `/issues/comments/${earlier.comment?.id}`, { body });
    return isNowLinked;
  }
  let isLooked = false;
  const find = async (): Promise<unknown> => {
    const found = isLooked
      ? (await readComments(github, ticket, on)).find((each) => markersOf(each).includes(marker))
      : undefined;
    isLooked = true;
    return found;
  };
  await createOnce(find, () => call(github, 'POST', `/issues/${on}/comments`, { body }));
  return true;
}

async function remarksIn({ memory, isAuthorized }: Thread, said: readonly ThreadMessage[]): Promise<Remark[]> {
  const seen = new Set(memory.seen);
  const remarks: Remark[] = [];
  for (const { url, user, body } of said
    .filter((each) => !each.isOurs && each.body.trim() && !seen.has(each.url))
    .slice(-10)) {
    remarks.push({
      by: user?.login ?? 'ghost',
      authorized: await isAuthorized(user),
      url,
      untrustedText: body.slice(0, LONGEST_REMARK),
    });
  }
  return remarks;
}

/** What was said on the pull request by which a ported item first landed. Its record was pushed before that review. */
async function readFirstReview(ticket: Thread, { item }: Position): Promise<ThreadMessage[]> {
  const { github } = ticket;
  const head = encodeURIComponent(`${github.repository.split('/')[0]}:${entriesOf(item.record, 'started')[0]?.branch}`);
  const merged = (await call<Pull[]>(github, 'GET', `/pulls?state=closed&head=${head}`)).find((pull) => pull.merged_at);
  return merged ? readThreads(github, ticket, merged.number, merged.number) : [];
}

async function readReplies(ticket: Thread, position: Position): Promise<Replies> {
  const { item } = position;
  const { key, pull } = await glance(ticket, position);
  const own = ownPullRequest(item.record);
  const fact = own && pull && pullFact(own.repository, pull, true);
  const facts = fact && fact.state !== own.state ? [fact] : [];
  const request = openRequest(position);
  const isOfThisContent = (commit: string): boolean => holdsRequest(ticket, position, commit, true);
  const asking = request && { ...ticket, item, request, isOfThisContent };
  const last = latest(item.record, 'base-changed', 'changes-requested');
  const isJustPorted = last?.type === 'base-changed' && last.port;
  if (asking && !own && hasConditionalSeal(position) && isJustPorted) {
    const { answers } = await answersIn(await readFirstReview(ticket, position), asking);
    if (answers.length > 0) return { answers, remarks: [], facts };
  }
  if (key === ticket.memory.quiet) return { answers: [], remarks: [], facts };
  const said = await readAll(ticket, position);
  const { answers = [], misses = [] } = asking ? await answersIn(said, asking) : {};
  for (const { to, text } of misses.filter(({ isPartial }) => isPartial || answers.length === 0)) {
    const marker = markerOf(`reply ${keyOf(to.url).slice(0, 16)}`);
    await postOnce(ticket, said, to.on, {
      marker,
      body: signed(`@${to.user?.login} [Your reply](${to.url}) ${text}`, marker),
    });
  }
  const threads = await findNewThreads(ticket.github, ticket, said, item.record);
  const taken = [...answers.map(({ person }) => person.source), ...threads.map(({ url }) => url)];
  const remarks = await remarksIn(
    ticket,
    said.filter(({ url }) => !taken.includes(url)),
  );
  Object.assign(ticket.memory, { quiet: answers.length > 0 ? undefined : key, seen: said.map(({ url }) => url) });
  return { answers, remarks, facts, threads };
}

async function label({ github, link, memory }: Thread, position: Position): Promise<boolean> {
  // A child item labels its own pull request.
  const spanned = position.item.childItems().map(({ pull }) => pull?.url);
  const threads = [
    link,
    ...pullRequestsOf(position.item.record).filter(
      ({ state, url }) => state === 'open' && url !== link.url && !spanned.includes(url),
    ),
  ];
  const labelled = keyOf([phaseAt(position), threads.map(({ url }) => url)]);
  // The last label, `loop:complete`, is set when the ticket is closed.
  if (position.item.isLanded() || isContribution(position.item) || labelled === memory.labelled) return false;
  for (const { repository, number } of threads)
    await setPhaseLabel({ ...github, repository }, number, phaseAt(position));
  memory.labelled = labelled;
  return true;
}

/**
 * A dependent item's pull request goes into its parent's branch, and is a draft so that nobody merges it there. Returns
 * whether it is such a pull request, and goes where it should.
 */
async function target({ workspace, github, memory }: Thread, { item, landed }: Position): Promise<boolean> {
  const pull = ownPullRequest(item.record);
  if (landed || pull?.state !== 'open' || !hasHadParent(item.record)) return false;
  const base = pullRequestBase(item);
  const targeted = keyOf([pull.number, base]);
  if (memory.targeted === targeted) return true;
  if (!resolveCommit(workspace.root, `refs/remotes/origin/${base}`)) return false;
  await retarget(github, pull, base);
  memory.targeted = targeted;
  return true;
}

/** Takes the pull request out of draft once its result is to be reviewed, or once it no longer waits for a parent. */
async function leaveDraft({ github, memory }: Thread, position: Position, isTargeted: boolean): Promise<void> {
  const { item, current, codeLocked } = position;
  const pull = ownPullRequest(item.record);
  const isDue = current.gate?.approves === 'result' || (isTargeted && needsPullRequest(position) && !codeLocked);
  if (pull?.state !== 'open' || !isDue || waitsForParent(item) || isContribution(item)) return;
  if (memory.readied !== memory.told) await markReady(github, await getPull(github, pull));
  memory.readied = memory.told;
}

async function publish(ticket: Thread, position: Position): Promise<void> {
  const { workspace, github, link, memory } = ticket;
  const commit = pushedCommit(workspace, position.item);
  const isPushed = Boolean(position.current.gate) && holdsRequest(ticket, position, commit);
  const posts = postsOf(position, isPushed ? link.url.replace(/\/(issues|pull)\/\d+$/, `/blob/${commit}`) : undefined);
  const pull = ownPullRequest(position.item.record);
  const replies = threadReplies(position.item.record);
  const told = keyOf([[...posts, ...replies].map(({ marker }) => marker), isPushed, pull?.number]);
  const isTargeted = await target(ticket, position);
  let wrote = await label(ticket, position);
  if (told !== memory.told) {
    const said = await readAll(ticket, position);
    for (const { thread, marker, body } of pull?.state === 'open' ? replies : []) {
      const isIn = (messages: readonly ThreadMessage[]): true | undefined =>
        messages.some((each) => markersOf(each).includes(marker)) || undefined;
      if (isIn(said) || !said.some(({ onCode }) => onCode?.thread === thread)) continue;
      const reply = (): Promise<unknown> =>
        call(github, 'POST', `/pulls/${pull?.number}/comments/${thread}/replies`, { body });
      await createOnce<unknown>(async () => isIn(await readAll(ticket, position)), reply);
      wrote = true;
    }
    for (const post of posts) {
      const on = post.onPullRequest ? (pull?.state === 'open' ? pull.number : undefined) : link.number;
      if (on !== undefined) wrote = (await postOnce(ticket, said, on, post)) || wrote;
    }
    memory.told = told;
  }
  // Last, so that a refusal holds back no post.
  await leaveDraft(ticket, position, isTargeted);
  if (!wrote) return;
  // Our own posts are not replies, so update the key to let the next poll skip reading the threads.
  const { key } = await glance(ticket, position);
  if ((await readAll(ticket, position)).every(({ isOurs, url }) => isOurs || memory.seen?.includes(url)))
    memory.quiet = key;
}

export function githubTicket(workspace: Workspace, env: NodeJS.ProcessEnv, id: string, link: Linked): Ticket {
  const github = connect(workspace.root, env, link);
  const file = itemRunFile(workspace.root, id, 'github.json');
  const memory = readCache<Memory>(file) ?? {};
  const ticket: Thread = {
    workspace,
    github,
    link,
    memory,
    viewer: once(() => readViewer(github)),
    isAuthorized: makeAuthorityCheck(github, workspace.config),
  };
  return {
    readReplies: (position) => readReplies(ticket, position),
    publish: (position) => publish(ticket, position).finally(() => writeRunFile(workspace.root, file, memory)),
    async pullRequestStatus(position) {
      if (!needsPullRequest(position)) return undefined;
      const commit = pushedCommit(workspace, position.item);
      const pushed = holdsRequest(ticket, position, commit) && holdsParentBase(workspace, commit, position.item);
      const pull = ownPullRequest(position.item.record);
      const isDue = pushed && commit && pull?.state === 'open' && isSealed(position);
      return {
        pushed,
        pull,
        unpushedParent: unpushedParent(workspace, position.item),
        readiness: isDue ? await readReadiness(github, pull.number, commit, pullRequestBase(position.item)) : undefined,
      };
    },
  };
}
