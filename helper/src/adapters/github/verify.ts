import { misuse } from '../../core/failure.ts';
import { once } from '../../core/once.ts';
import type { ApprovalVerifier, ItemVerifier, Verification } from '../../core/ports/tracker.ts';
import type { Config } from '../../core/process/config.ts';
import { ownPullRequest } from '../../core/process/pull-requests.ts';
import { entriesOf, latest, latestPort, type Approved } from '../../core/process/record/record.ts';
import { isSignOff } from '../../core/process/record/replies.ts';
import { requestKey } from '../../core/process/request.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { resolveCommit } from '../../repo/git/git.ts';
import { isBrief, isUnaltered, replyOf } from './answers.ts';
import { call, isSameLogin, listAll, markerOf, readViewer, unlessStatus, type Pull } from './api.ts';
import { makeAuthorityCheck, type IsAuthorized } from './authority.ts';
import { connect } from './connect.ts';
import { getPull } from './pull-state.ts';
import { GitHubFailure, type Connection } from './request.ts';
import { markersOf, readThreads, type Accounts, type ThreadMessage } from './thread.ts';

export interface Inquiry {
  github: Connection;
  /** The base branch's config. */
  config: Config;
  /** The open pull requests of the commit that is being checked. */
  pulls: () => Promise<Pull[]>;
}

/**
 * For recognising the helper's comments, any writer counts, and so does the pull request's author: whoever ran the
 * helper need not be allowed to approve, and may be an outside contributor.
 */
function accountsOf({ github, pulls }: Inquiry, isAuthorized: IsAuthorized): Accounts {
  const mayWrite = makeAuthorityCheck(github, {}, { mustKnow: true });
  return {
    viewer: once(() => readViewer(github)),
    isAuthorized: async (user) =>
      (await isAuthorized(user)) ||
      (await pulls()).some((pull) => isSameLogin(pull.user?.login, user?.login)) ||
      mayWrite(user),
  };
}

/**
 * Whether the thread is really this item's. A record could name any thread, to borrow an approval of something else.
 */
async function isItemsThread(
  { pulls }: Inquiry,
  { record }: Pick<Item, 'record'>,
  before: ThreadMessage[],
  on: number,
): Promise<boolean> {
  const markers = new Set(before.filter((each) => each.on === on).flatMap(markersOf));
  return (
    record.some(({ id }) => markers.has(markerOf(`entry ${id}`))) || (await pulls()).some(({ number }) => number === on)
  );
}

/** Checks the approvals that an item's record claims against GitHub. Whoever wrote the record is not trusted. */
export function makeVerifier(inquiry: Inquiry, item: Pick<Item, 'id' | 'record'>): ItemVerifier {
  const { github, config } = inquiry;
  const { id, record } = item;
  const link = latest(record, 'linked');
  const isLinked = link && isSameLogin(link.repository, github.repository);
  const isAuthorized = makeAuthorityCheck(github, config, { mustKnow: true });
  // The record is pushed before its pull request is opened, and a ported item was approved on an earlier one.
  const readPulls = async (): Promise<(number | undefined)[]> => [
    ownPullRequest(record)?.number,
    ...(await inquiry.pulls()).map(({ number }) => number),
    ...(latestPort(record) ? entriesOf(record, 'approved') : []).flatMap(
      ({ source }) =>
        /\/pull\/(\d+)#/
          .exec(source ?? '')
          ?.slice(1)
          .map(Number) ?? [],
    ),
  ];
  const read = once(async () => {
    const accounts = accountsOf(inquiry, isAuthorized);
    return (
      (isLinked && (await unlessStatus([410], readThreads(github, accounts, link.number, ...(await readPulls()))))) ||
      []
    );
  });

  const listReplies: ItemVerifier['listReplies'] = async (node, content) => {
    const all = await read();
    const asked = all.findIndex((each) => markersOf(each).includes(markerOf(`brief ${requestKey(id, node, content)}`)));
    return all.flatMap((said, at): Approved[] => {
      const isReply = replyOf(said, config) === 'approve' || said.review?.state === 'DISMISSED';
      if (asked < 0 || at < asked || !isReply || said.isOurs) return [];
      const earlier = all.slice(0, at);
      const saw = entriesOf(record, 'changes-requested').filter((request) =>
        earlier.some(
          (each) => each.url === request.source || markersOf(each).includes(markerOf(`entry ${request.id}`)),
        ),
      );
      const person = { by: said.user?.login ?? '', route: 'github', source: said.url } as const;
      const security = isSignOff(said.body);
      return [{ type: 'approved', ...person, node, ...content, texts: {}, security, saw: saw.map((each) => each.id) }];
    });
  };

  const verify: ItemVerifier['verify'] = async (approval) => {
    if (!isLinked) return { fault: `the item's ticket is no issue of ${github.repository}` };
    const all = await read();
    const said = all.find(({ url }) => url === approval.source);
    if (!said) return { fault: "the item's issue and pull request have no such comment or review" };
    if (!isSameLogin(said.user?.login, approval.by)) return { fault: `${said.user?.login ?? 'nobody'} wrote it` };
    if (!(await isAuthorized(said.user))) return { fault: `${approval.by} is not authorized on the base branch` };
    if (said.review?.state === 'DISMISSED') return { fault: 'it was dismissed', hasLapsed: true };
    if (replyOf(said, config) !== 'approve') return { fault: 'it does not say approve' };
    if (approval.security && !isSignOff(said.body)) return { fault: 'it gives no security sign-off' };
    if (!(await isUnaltered(github, said, approval.security)))
      return { fault: 'GitHub does not show that only its author edited it' };

    const before = all.slice(0, all.indexOf(said));
    const brief = before.findLast(isBrief);
    if (!brief) return { fault: 'no brief came before it' };
    // The entry's own `shown` is only a claim, so the key is worked out from the content that it approves.
    if (!markersOf(brief).includes(markerOf(`brief ${requestKey(item.id, approval.node, approval)}`)))
      return { fault: 'the brief before it showed other content' };
    if (Date.parse(brief.comment?.updated_at ?? '') > Date.parse(said.at))
      return { fault: 'its brief was edited afterwards' };
    if (brief.on !== said.on && !(await isItemsThread(inquiry, item, before, said.on)))
      return { fault: `it was given on #${said.on}, which is not about this item` };
    for (const later of approval.diff ? all.slice(before.length) : [])
      if (replyOf(later, config) === 'request-changes' && (await isAuthorized(later.user)))
        return { fault: `${later.user?.login} asked for changes afterwards`, hasLapsed: true };
    return { askedBy: brief.user?.login ?? '', commit: said.review?.commit_id ?? undefined };
  };
  return { verify, listReplies };
}

export function makeInquiry(root: string, env: NodeJS.ProcessEnv, config: Config): Inquiry {
  // Without the cache: a pull request could commit answers into it.
  const github = { ...connect(root, env), cache: undefined };
  const head = resolveCommit(root, 'HEAD');
  const pulls = once(async () =>
    (await listAll<Pull>(github, '/pulls?state=open')).filter((pull) => pull.head.sha === head),
  );
  return { github, config, pulls };
}

export async function listAuthors(inquiry: Inquiry): Promise<string[]> {
  const pulls = await inquiry.pulls();
  if (pulls.length > 0) return pulls.map(({ user }) => user?.login ?? '');
  throw misuse(
    'No open pull request has this commit as its head, so approvals cannot be told from those of its author.',
    "Check out the pull request's head commit, and run this again.",
  );
}

export function failClosed(thrown: unknown): never {
  if (!(thrown instanceof GitHubFailure)) throw thrown;
  const isPassing = thrown.status >= 429 || /did not answer/.test(thrown.message);
  throw misuse(`The approvals could not be verified. ${thrown.message}`, isPassing ? 'Run this again.' : thrown.fix);
}

/** A workflow's own token is for one repository, so another may be closed to it. */
async function explainRefusal({ github }: Inquiry, thrown: unknown): Promise<Verification> {
  if (!(thrown instanceof GitHubFailure) || ![403, 404].includes(thrown.status)) throw thrown;
  const isMissing = thrown.status === 404 && (await unlessStatus([403, 404], call(github, 'GET', '')));
  return isMissing ? { fault: `${github.repository} has no such pull request` } : { unreadable: thrown.message };
}

function verifierOf(inquiry: Inquiry, isElsewhere: boolean): ApprovalVerifier {
  return {
    forItem(item) {
      const { verify, listReplies } = makeVerifier(inquiry, item);
      return {
        listReplies: (node, content) => listReplies(node, content).catch(failClosed),
        verify: (approval) =>
          verify(approval)
            .catch((thrown: unknown) => (isElsewhere ? explainRefusal(inquiry, thrown) : Promise.reject(thrown)))
            .catch(failClosed),
      };
    },
    isAuthor: async (account) =>
      (await listAuthors(inquiry).catch(failClosed)).some((author) => isSameLogin(author, account)),
    forPullRequest(pull) {
      const github = { ...inquiry.github, repository: pull.repository };
      return verifierOf({ ...inquiry, github, pulls: once(async () => [await getPull(github, pull)]) }, true);
    },
  };
}

export function openVerifier(root: string, env: NodeJS.ProcessEnv, config: Config): ApprovalVerifier {
  return verifierOf(makeInquiry(root, env, config), false);
}
