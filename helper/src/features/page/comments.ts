import { commentsAt, openFromPeople, viewComment, type CommentView } from '../../core/process/comments.ts';
import type { Item } from '../../core/process/item.ts';
import { placeWord } from '../review/index.ts';
import { h, type Html, type Part } from './html.ts';
import { badge } from './parts.ts';

/** What people have said since they last approved, and whatever of theirs is still unanswered. */
export function currentComments(item: Item): CommentView[] {
  const open = openFromPeople(item.record);
  const all = [...commentsAt(item, false), ...commentsAt(item, true), ...open.map((each) => viewComment(item, each))];
  return [...new Map(all.map((comment) => [comment.ref, comment])).values()].sort(
    (a, b) => Number(a.ref.slice(1)) - Number(b.ref.slice(1)),
  );
}

/** A comment with its answer. The copy at its place has the id that the copies in lists link to. */
export function commentCard(comment: CommentView, role: 'at its place' | 'in a list'): Html {
  const { ref, where, author, origin, text, answer, hasChanged } = comment;
  const place = h`<code>${where}</code>`;
  const standing =
    answer === undefined ? badge('no answer yet', 'warn') : badge(placeWord(comment), hasChanged ? 'good' : 'quiet');
  return h`<div class="note comment ${answer === undefined ? 'warn' : 'ask'}" data-ref="${ref}"${role === 'at its place' && h` id="at-${ref}"`}>
<p class="meta"><strong>${ref}</strong> from ${author}${origin === 'thread' && ' on GitHub'}, on ${role === 'in a list' ? h`<a href="#at-${ref}">${place}</a>` : place} ${standing}</p>
<p class="words">${text}</p>${answer !== undefined && h`<p class="answer"><strong>The agent:</strong> <span class="words">${answer}</span></p>`}</div>`;
}

export function commentList(comments: readonly CommentView[]): Part {
  const answered = comments.filter(({ answer }) => answer !== undefined).length;
  return (
    comments.length > 0 &&
    h`<div id="comments"><h3>Comments ${badge(`${answered} of ${comments.length} answered`, answered < comments.length ? 'warn' : 'good')}</h3>${comments.map((comment) => commentCard(comment, 'in a list'))}</div>`
  );
}
