import type { Rejected } from '../../core/documents/handoff/handoff.ts';
import { hasMarker, readHandoff, readPart, type Part, type Read } from '../../core/documents/handoff/read.ts';
import type { Search } from '../../core/ports/handoff.ts';
import type { Config } from '../../core/process/config.ts';
import { AGENT_COMMENT } from '../../core/process/record/replies.ts';
import { isSameLogin, listComments, type Comment } from './api.ts';
import { isAuthorsOwn, makeAuthorityCheck, type IsAuthorized } from './authority.ts';
import type { Connection } from './request.ts';

/**
 * Whether a comment is a handoff record. One of the helper's briefs is not, even if it quotes a document with a record.
 */
function isRecord({ body = '' }: Comment): boolean {
  const isQuoting = body.trimEnd().endsWith(AGENT_COMMENT) && !body.trimStart().startsWith('<!-- the-loop:handoff ');
  return hasMarker(body) && !isQuoting;
}

async function judge(github: Connection, isAuthorized: IsAuthorized, comment: Comment): Promise<Read | Rejected> {
  if (!(await isAuthorized(comment.user)))
    return { reason: `${comment.user?.login ?? 'its author'} is not authorized` };
  const read = readHandoff(comment.body ?? '');
  if ('reason' in read || (await isAuthorsOwn(github, comment))) return read;
  return { reason: 'it was edited, and not by its author alone as far as GitHub tells' };
}

async function partsAfter(github: Connection, record: Comment, later: readonly Comment[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const comment of later.filter(({ user }) => isSameLogin(user?.login, record.user?.login))) {
    const part = readPart(comment.body ?? '');
    if (part && (await isAuthorsOwn(github, comment))) parts.push(part);
  }
  return parts;
}

/** The newest well-formed record by an authorized user that nobody else has edited. */
export async function findHandoff(
  github: Connection,
  issueNumber: number,
  config: Pick<Config, 'authorizedUsers'>,
): Promise<Search> {
  const comments = await listComments(github, issueNumber);
  const isAuthorized = makeAuthorityCheck(github, config);
  const passedOver: Search['passedOver'] = [];
  for (const comment of comments.filter(isRecord).reverse()) {
    const read = await judge(github, isAuthorized, comment);
    if ('reason' in read) {
      passedOver.push({ url: comment.html_url, reason: read.reason });
      continue;
    }
    const later = await partsAfter(github, comment, comments.slice(comments.indexOf(comment) + 1));
    return { found: { source: comment.html_url, read, later }, passedOver };
  }
  return { passedOver };
}
