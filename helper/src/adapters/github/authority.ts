import type { Config } from '../../core/process/config.ts';
import { call, graphql, isSameLogin, unlessStatus, type Comment, type User } from './api.ts';
import { EDITS } from './queries.ts';
import type { Connection } from './request.ts';

export type IsAuthorized = (user: User | null | undefined) => Promise<boolean>;

/**
 * A user is authorized if listed in `authorizedUsers` or, with no list, if they may write to the repository. A bot
 * never is. GitHub's `author_association` is not used, because it is not a permission.
 *
 * GitHub tells permissions only to those who may push. For anyone else only the repository's owner is known to be a
 * writer, unless `mustKnow` makes that refusal an error.
 */
export function makeAuthorityCheck(
  github: Connection,
  { authorizedUsers = [] }: Pick<Config, 'authorizedUsers'>,
  { mustKnow = false } = {},
): IsAuthorized {
  const known = new Map<string, boolean>();
  const mayWrite = async (login: string): Promise<boolean> => {
    const asking = call<{ permission: string }>(
      github,
      'GET',
      `/collaborators/${encodeURIComponent(login)}/permission`,
    );
    const answer = await unlessStatus(mustKnow ? [404] : [403, 404], asking);
    return answer
      ? ['admin', 'maintain', 'write'].includes(answer.permission)
      : isSameLogin(login, github.repository.split('/')[0]);
  };
  return async (user) => {
    if (!user || user.type === 'Bot' || user.login.endsWith('[bot]')) return false;
    const login = user.login.toLowerCase();
    if (authorizedUsers.length > 0) return authorizedUsers.some((name) => isSameLogin(name.replace(/^@/, ''), login));
    if (!known.has(login)) known.set(login, await mayWrite(login));
    return known.get(login) === true;
  };
}

interface Edits {
  node: { userContentEdits: { totalCount: number; nodes: { editor: { login: string } | null }[] } } | null;
}

/**
 * Who edited a comment, or undefined if that is unknown. Any writer can edit any comment, and only GraphQL says who
 * did.
 */
export async function listEditors(github: Connection, nodeId: string): Promise<string[] | undefined> {
  const edits = (await graphql<Edits>(github, EDITS, { id: nodeId }))?.node?.userContentEdits;
  return edits && edits.totalCount <= edits.nodes.length
    ? edits.nodes.map(({ editor }) => editor?.login ?? '')
    : undefined;
}

/** Whether every word of the comment is its author's. */
export async function isAuthorsOwn(github: Connection, comment: Comment): Promise<boolean> {
  if (comment.updated_at === comment.created_at) return true;
  return (
    (await listEditors(github, comment.node_id))?.every((login) => isSameLogin(login, comment.user?.login)) ?? false
  );
}
