import { slash } from '../../core/ports/wiring.ts';
import type { ItemStatus } from '../../core/process/status.ts';
import { count } from '../../core/text/words.ts';
import { framed, type Assets } from './frame.ts';
import { h, type Html } from './html.ts';
import { badge, labelOf, titled } from './parts.ts';
import { phaseTrack } from './process.ts';

export type Listed = ItemStatus | { workItem: string; state: 'asleep' | 'unreadable'; next: string };

const GROUPS = ['Waiting for you', 'Under way', 'Set aside', 'Landed', 'Folders with no record'] as const;

function groupOf(item: Listed): (typeof GROUPS)[number] {
  if (item.state === 'unreadable' || item.state === 'sealed') return 'Waiting for you';
  if (item.state === 'open') return item.action === 'ASK_USER' ? 'Waiting for you' : 'Under way';
  if (item.state === 'history' || item.state === 'draft') return 'Folders with no record';
  return item.state === 'complete' ? 'Landed' : 'Set aside';
}

function card(item: Listed, href: string | undefined): Html {
  const title = 'title' in item ? titled(item.title) : item.workItem;
  const isLive = item.state === 'open' || item.state === 'sealed';
  const isResting = ['complete', 'history', 'draft'].includes(item.state);
  return h`<li class="card"><p class="meta"><code>${item.workItem}</code> ${item.state === 'open' ? badge(labelOf(item.currentNode), 'ask') : badge(item.state)}</p>
<h3>${href ? h`<a href="${href}">${title}</a>` : title}</h3>${isLive && phaseTrack(item)}${!isResting && h`<p class="muted">${item.next}</p>`}</li>`;
}

/** `links` has the address of each item's page, where one was written. */
export function renderBoard(items: readonly Listed[], links: ReadonlyMap<string, string>, assets: Assets): string {
  const sorted = items.toSorted((a, b) => a.workItem.localeCompare(b.workItem, 'en', { numeric: true }));
  const groups = GROUPS.map((group) => {
    const cards = sorted.filter((item) => groupOf(item) === group).map((item) => card(item, links.get(item.workItem)));
    return cards.length > 0 && h`<h2>${group} ${badge(String(cards.length))}</h2><ul class="board">${cards}</ul>`;
  });
  const empty = items.length === 0 && h`<p>Start one by typing <code>${slash('work-on')}</code> and what you want.</p>`;
  const header = h`<p class="meta">${count(items.length, 'item')}</p><h1>The board</h1>`;
  return framed('The board · the-loop', header, h`<main>${groups}${empty}</main>`, assets);
}
