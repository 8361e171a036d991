import { count } from '../../core/text/words.ts';
import { slash } from '../../repo/ports.ts';
import type { BoardItem } from '../status/index.ts';
import { framed, type Assets } from './frame.ts';
import { h, type Html } from './html.ts';
import { badge, labelOf, titled } from './parts.ts';
import { phaseTrack } from './process.ts';

const GROUPS = [
  'Waiting for you',
  'Waiting for a person, on another branch',
  'Ready to start',
  'Under way',
  'Waiting for another item',
  'Set aside',
  'Landed',
  'Folders with no record',
] as const;

function groupOf({ state, ready, waitsFor, ref }: BoardItem): (typeof GROUPS)[number] {
  if (state === 'history' || state === 'draft') return 'Folders with no record';
  if (state === 'complete') return 'Landed';
  if (state === 'paused' || state === 'abandoned') return 'Set aside';
  if (waitsFor === 'parent') return 'Waiting for another item';
  if (ready) return 'Ready to start';
  if (waitsFor === 'agent' || waitsFor === 'other') return 'Under way';
  return ref === null ? 'Waiting for you' : 'Waiting for a person, on another branch';
}

function card(item: BoardItem, href: string | undefined): Html {
  const { workItem, state, owner, after } = item;
  const title = titled(item.title);
  const isResting = ['complete', 'history', 'draft'].includes(state);
  const track = item.currentNode !== null && (state === 'open' || state === 'sealed') && phaseTrack(item);
  const facts = [owner !== null && `With ${owner}.`, after !== null && `After ${after}.`, item.next].filter(Boolean);
  return h`<li class="card"><p class="meta"><code>${workItem}</code> ${state === 'open' && item.currentNode !== null ? badge(labelOf(item.currentNode), 'ask') : badge(state)}</p>
<h3>${href ? h`<a href="${href}">${title}</a>` : title}</h3>${track}${!isResting && h`<p class="muted">${facts.join(' ')}</p>`}</li>`;
}

/** `links` has the address of each item's page, where one was written. */
export function renderBoard(items: readonly BoardItem[], links: ReadonlyMap<string, string>, assets: Assets): string {
  const sorted = items.toSorted((a, b) => a.workItem.localeCompare(b.workItem, 'en', { numeric: true }));
  const groups = GROUPS.map((group) => {
    const cards = sorted.filter((item) => groupOf(item) === group).map((item) => card(item, links.get(item.workItem)));
    return cards.length > 0 && h`<h2>${group} ${badge(String(cards.length))}</h2><ul class="board">${cards}</ul>`;
  });
  const empty = items.length === 0 && h`<p>Start one by typing <code>${slash('work-on')}</code> and what you want.</p>`;
  const header = h`<p class="meta">${count(items.length, 'item')}</p><h1>The board</h1>`;
  return framed('The board · the-loop', header, h`<main>${groups}${empty}</main>`, assets);
}
