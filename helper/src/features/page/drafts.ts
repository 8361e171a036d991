// The markup that templates/page/comments.js fills in. Without scripts it stays hidden.
import { port, slash, slashFor } from '../../core/ports/wiring.ts';
import { openFromPeople } from '../../core/process/comments.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { entriesOf, latest, startOf } from '../../core/process/record.ts';
import { openRequest } from '../../core/process/request.ts';
import type { ItemStatus } from '../../core/process/status.ts';
import { h, type Html } from './html.ts';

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
  return h`<aside id="drafts" aria-label="Your comments" data-key="${key}" data-command="${slashFor({ id, outer }, 'request-changes')}" data-sent="${JSON.stringify(sent)}" hidden>
<details><summary></summary><div class="list"></div>
<p class="muted">${port('host').howToDecide ? 'Paste this command into a terminal of your own.' : h`Paste this command into your session. If it shows there as pasted text, type <code>${slash('request-changes')}</code> and a space first.`} The comments stay here until the page is written again.</p><pre tabindex="0"><code id="command"></code></pre></details>
<button type="button" class="button" data-copy="command">Copy command</button>
<p class="unsaved" hidden>This browser does not keep drafts. Copy the command before you reload.</p></aside>`;
}
