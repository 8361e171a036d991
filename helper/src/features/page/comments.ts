import { slashFor } from '../../core/ports/spelling.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { commentsAt, openFromPeople, viewComment, type CommentView } from '../../core/process/record/comments.ts';
import { stateWord, stillFails } from '../../core/process/record/experiments.ts';
import { entriesOf, latest, startOf } from '../../core/process/record/record.ts';
import type { FindingTest, TriedFinding } from '../../core/process/record/review-entries.ts';
import { openRequest } from '../../core/process/request.ts';
import type { Item } from '../../core/process/snapshot.ts';
import type { ItemStatus } from '../../core/process/status.ts';
import { port, slash } from '../../repo/ports.ts';
import { placeWord } from '../review/index.ts';
import { h, type Html, type Part } from './html.ts';
import { badge, disclosure } from './parts.ts';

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
  const {
    ref,
    where,
    quote,
    author,
    origin,
    text,
    answer,
    answeredBy = 'The agent',
    hasChanged,
    trial,
    test,
  } = comment;
  const place = h`<code>${where}</code>`;
  const isOpen = stillFails(trial) || (answer === undefined && !trial?.isFixed && trial?.state !== 'not-reproduced');
  const standing =
    answer === undefined
      ? isOpen && badge('no answer yet', 'warn')
      : badge(placeWord(comment), hasChanged ? 'good' : 'quiet');
  return h`<div class="note comment ${isOpen ? 'warn' : 'ask'}" data-ref="${ref}"${role === 'at its place' && h` id="at-${ref}"`}>
<p class="meta"><strong>${ref}</strong> from ${author}${origin === 'thread' && ' on GitHub'}, on ${role === 'in a list' ? h`<a href="#at-${ref}">${place}</a>` : place} ${standing}</p>
${quote && role === 'in a list' && h`<p class="muted">On: ${quote}</p>`}<p class="words">${text}</p>${trial && test && trialPart(trial, test)}${answer !== undefined && h`<p class="answer"><strong>${answeredBy}:</strong> <span class="words">${answer}</span></p>`}</div>`;
}

function trialPart(trial: TriedFinding, { file, content }: FindingTest): Html {
  const now = trial.isFixed ? badge('fixed', 'good') : stillFails(trial) && badge('still fails', 'warn');
  const test = disclosure(h`Its test, <code>${file}</code>`, h`<pre tabindex="0"><code>${content}</code></pre>`);
  return h`<p>${badge(stateWord(trial), stillFails(trial) ? 'warn' : 'quiet')} ${now} ${trial.detail && h`<code>${trial.detail}</code>`}</p>${test}`;
}

export function commentList(comments: readonly CommentView[]): Part {
  const answered = comments.filter(({ answer }) => answer !== undefined).length;
  return (
    comments.length > 0 &&
    h`<div id="comments"><h3>Comments ${badge(`${answered} of ${comments.length} answered`, answered < comments.length ? 'warn' : 'good')}</h3>${comments.map((comment) => commentCard(comment, 'in a list'))}</div>`
  );
}

// The markup that templates/page/comments.js fills in. Without scripts it stays hidden.

/** Whether `request-changes` would be accepted. */
export function takesComments(position: Position, { state }: ItemStatus): boolean {
  if (state !== 'open') return state === 'sealed';
  const { record } = position.item;
  const request = openRequest(position);
  if (request) return request.gate.gate?.approves !== 'selection';
  const isAnswering = openFromPeople(record).length > 0;
  return isAnswering && (!position.codeLocked || latest(record, 'changes-requested') !== undefined);
}

export const HOW_TO_COMMENT = h`<p id="how-to-comment" class="muted" hidden>To comment, point at a criterion, a paragraph or a line of the diff, and press +. By keyboard, Tab to one, move with ↑ and ↓, and press Enter.</p>`;

export function draftsTray({ item: { id, record, outer } }: Position): Html {
  const sent = entriesOf(record, 'comment').map(({ where, text }) => ({ where, text }));
  // Pages from disk share one storage, and two repositories may each have an item of this name.
  const key = `the-loop:drafts:${id}:${startOf(record)?.id}`;
  return h`<aside id="drafts" aria-label="Your comments" data-key="${key}" data-command="${slashFor({ id, outer, slash }, 'request-changes')}" data-sent="${JSON.stringify(sent)}" hidden>
<details><summary></summary><div class="list"></div>
<p class="muted">${port('host').howToDecide ? 'Paste this command into a terminal of your own.' : h`Paste this command into your session. If it shows there as pasted text, type <code>${slash('request-changes')}</code> and a space first.`} The comments stay here until the page is written again.</p><pre tabindex="0"><code id="command"></code></pre></details>
<button type="button" class="button" data-copy="command">Copy command</button>
<p class="unsaved" hidden>This browser does not keep drafts. Copy the command before you reload.</p></aside>`;
}
