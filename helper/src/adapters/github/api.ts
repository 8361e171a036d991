import { refusal } from '../../core/failure.ts';
import type { NewPullRequest } from '../../core/ports/tracker.ts';
import { AGENT_COMMENT } from '../../core/process/record/replies.ts';
import { GitHubFailure, request, type Connection } from './request.ts';

/** The parts of GitHub's answers that are read. */
export interface User {
  login: string;
  type: string;
}

export interface Comment {
  id: number;
  node_id: string;
  html_url: string;
  body?: string;
  user: User | null;
  created_at: string;
  updated_at: string;
}

export interface Issue {
  number: number;
  title: string;
  body?: string | null;
  html_url: string;
  state: string;
  user: User | null;
  labels: { name: string }[];
  pull_request?: object;
}

export interface Pull {
  number: number;
  html_url: string;
  state: string;
  draft?: boolean;
  merged_at: string | null;
  node_id: string;
  user: User | null;
  title: string;
  body?: string | null;
  head: { ref: string; sha: string; repo?: { full_name: string } | null };
  base: { ref: string };
  mergeable_state?: string;
}

export interface Review {
  id: number;
  node_id: string;
  html_url: string;
  body: string;
  user: User | null;
  state: string;
  commit_id: string | null;
  submitted_at?: string;
}

export const PAGE = 100;
/** GitHub's limit is 65,536 characters. */
export const LONGEST_BODY = 60_000;

/** A path that starts with `/` is inside the repository. */
function pathOf({ repository }: Connection, path: string): string {
  return path === '' || path.startsWith('/') ? `repos/${repository}${path}` : path;
}

export async function call<Body>(github: Connection, method: string, path: string, body?: object): Promise<Body> {
  return (await request<Body>(github, method, pathOf(github, path), body)).body;
}

export function pageOf(path: string, page: number): string {
  return `${path}${path.includes('?') ? '&' : '?'}per_page=${PAGE}&page=${page}`;
}

export async function listAll<Each>(
  github: Connection,
  path: string,
  pick = (body: never): Each[] => body,
): Promise<Each[]> {
  const all: Each[] = [];
  for (let page = 1; all.length === (page - 1) * PAGE; page++)
    all.push(...pick(await call<never>(github, 'GET', pageOf(path, page))));
  return all;
}

/** Resolves to undefined, instead of throwing, when GitHub answers with one of these statuses. */
export async function unlessStatus<Value>(
  statuses: readonly number[],
  asking: Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await asking;
  } catch (thrown) {
    if (thrown instanceof GitHubFailure && statuses.includes(thrown.status)) return undefined;
    throw thrown;
  }
}

/** Resolves to undefined where GraphQL is refused, as it is in Claude's cloud sessions. Any other error is thrown. */
export async function graphql<Data>(github: Connection, query: string, variables: object): Promise<Data | undefined> {
  return (await unlessStatus([403, 404], call<{ data: Data }>(github, 'POST', 'graphql', { query, variables })))?.data;
}

/** Sends a mutation. If GitHub refuses, the failure says what was not done, and what a person can do instead. */
export async function mutate(
  github: Connection,
  query: string,
  variables: object,
  undone: string,
  fix: string,
): Promise<void> {
  await call(github, 'POST', 'graphql', { query, variables }).catch((thrown: unknown) => {
    if (!(thrown instanceof GitHubFailure) || ![403, 404, 422].includes(thrown.status)) throw thrown;
    throw refusal(`${undone} ${thrown.message}`, fix);
  });
}

/**
 * Creates something unless `find` finds it. A write may succeed although its answer is an error, so `find` runs again
 * after a server error or a timeout.
 */
export async function createOnce<Made>(
  find: () => Promise<Made | undefined>,
  create: () => Promise<Made>,
): Promise<Made> {
  const existing = await find();
  if (existing) return existing;
  try {
    return await create();
  } catch (thrown) {
    const made =
      thrown instanceof GitHubFailure && (thrown.status >= 500 || thrown.status === 0) ? await find() : undefined;
    if (made) return made;
    throw thrown;
  }
}

export function markerOf(name: string): string {
  return `<!-- the-loop:${name} -->`;
}

/** Marks a comment as the helper's own, so that it can be found again and is never read as a decision. */
export function signed(text: string, marker: string): string {
  return `${text}\n\n${marker}\n${AGENT_COMMENT}`;
}

export function listComments(github: Connection, number: number): Promise<Comment[]> {
  return listAll(github, `/issues/${number}/comments`);
}

/** The account that `gh` acts as. An Actions token is refused this request, so a 403 means the Actions bot. */
export async function readViewer(github: Connection): Promise<string> {
  return (await unlessStatus([403], call<User>(github, 'GET', 'user')))?.login ?? 'github-actions[bot]';
}

export function isSameLogin(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && a.toLowerCase() === b?.toLowerCase();
}

/** Opens an issue, unless one of ours with this marker is among the newest. */
export async function openIssue(github: Connection, title: string, body: string, marker: string): Promise<Issue> {
  const viewer = await readViewer(github);
  const find = async (): Promise<Issue | undefined> =>
    (await call<Issue[]>(github, 'GET', pageOf('/issues?state=all&sort=created&direction=desc', 1))).find(
      (issue) => !issue.pull_request && issue.body?.includes(marker) && isSameLogin(issue.user?.login, viewer),
    );
  return createOnce(find, () =>
    call(github, 'POST', '/issues', { title: Array.from(title).slice(0, 250).join(''), body: `${body}\n\n${marker}` }),
  );
}

/**
 * Opens a pull request for the branch, unless it has an open one. Where the GitHub plan has no drafts, it opens an
 * ordinary one. `fork` is the repository that holds the branch, if that is another.
 */
export async function openPull(github: Connection, { fork, ...wanted }: NewPullRequest): Promise<Pull> {
  // A remote may still have the name from before a transfer, so GitHub is asked who owns it.
  const owner =
    fork && !isSameLogin(fork, github.repository)
      ? (await call<{ owner: User }>({ ...github, repository: fork }, 'GET', '')).owner.login
      : undefined;
  const pull = { ...wanted, head: owner ? `${owner}:${wanted.head}` : wanted.head };
  const head = encodeURIComponent(`${owner ?? github.repository.split('/')[0]}:${wanted.head}`);
  const create = (draft: boolean | undefined): Promise<Pull> => call(github, 'POST', '/pulls', { ...pull, draft });
  return createOnce(
    async () => (await call<Pull[]>(github, 'GET', `/pulls?state=open&head=${head}`))[0],
    async () => (pull.draft ? await unlessStatus([422], create(true)) : undefined) ?? create(undefined),
  );
}
