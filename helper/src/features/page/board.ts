import { MERGED_EARLY } from '../../core/process/evaluate.ts';
import { count } from '../../core/text/words.ts';
import { slash } from '../../repo/ports.ts';
import type { ListedPromise } from '../drift/index.ts';
import type { BoardItem } from '../status/index.ts';
import { framed, type Assets, tabbed } from './frame.ts';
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
  'Reverted or deleted',
  'Folders with no record',
] as const;

function groupOf({ state, ready, waitsFor, ref }: BoardItem): (typeof GROUPS)[number] {
  if (state === 'history' || state === 'draft') return 'Folders with no record';
  if (state === 'complete') return 'Landed';
  if (state === 'reverted' || state === 'deleted') return 'Reverted or deleted';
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
  const early = item.isUnapproved && badge(MERGED_EARLY, 'warn');
  const track = item.currentNode !== null && (state === 'open' || state === 'sealed') && phaseTrack(item);
  const facts = [owner !== null && `With ${owner}.`, after !== null && `After ${after}.`, item.next].filter(Boolean);
  return h`<li class="card"><p class="meta"><code>${workItem}</code> ${state === 'open' && item.currentNode !== null ? badge(labelOf(item.currentNode), 'ask') : badge(state)}${early}</p>
<h3>${href ? h`<a href="${href}">${title}</a>` : title}</h3>${track}${!isResting && h`<p class="muted">${facts.join(' ')}</p>`}</li>`;
}

function promiseEntry(
  { text, tests, note, workItem, id, approvedBy, area }: ListedPromise,
  links: ReadonlyMap<string, string>,
): Html {
  const href = links.get(workItem ?? '');
  const shown = tests.map(({ name, file }) => h`<p>Test: ${name} <span class="muted">${file}</span></p>`);
  return h`<li class="card"><p><strong>${titled(text)}</strong></p>${tests.length > 0 ? shown : h`<p>${badge('no test', 'warn')} ${note}</p>`}<p class="meta">${area && badge(area)} ${href ? h`<a href="${href}">${workItem}</a>` : workItem} ${id}${approvedBy && `, approved by ${approvedBy}`}</p></li>`;
}

/** templates/page/promises.js brings the search to life. */
function promisesPanel(promises: readonly ListedPromise[], links: ReadonlyMap<string, string>): Html {
  return h`<h2>What the project promises</h2><p id="search" hidden><label>Search <input type="search"></label> <span role="status"></span></p><ul class="plain promises">${promises.map((each) => promiseEntry(each, links))}</ul>`;
}

/** `links` has the address of each item's page, where one was written. */
export function renderBoard(
  items: readonly BoardItem[],
  promises: readonly ListedPromise[],
  links: ReadonlyMap<string, string>,
  assets: Assets,
): string {
  const sorted = items.toSorted((a, b) => a.workItem.localeCompare(b.workItem, 'en', { numeric: true }));
  const groups = GROUPS.map((group) => {
    const cards = sorted.filter((item) => groupOf(item) === group).map((item) => card(item, links.get(item.workItem)));
    return cards.length > 0 && h`<h2>${group} ${badge(String(cards.length))}</h2><ul class="board">${cards}</ul>`;
  });
  const empty = items.length === 0 && h`<p>Start one by typing <code>${slash('work-on')}</code> and what you want.</p>`;
  const header = h`<p class="meta">${count(items.length, 'item')}</p><h1>The board</h1>`;
  const title = 'The board · the-loop';
  if (promises.length === 0) return framed(title, header, h`<main>${groups}${empty}</main>`, assets);
  const tabs = [
    { id: 'items', label: 'Items', body: [groups, empty] },
    { id: 'promises', label: 'Promises', body: promisesPanel(promises, links) },
  ];
  return framed(title, header, tabbed(tabs), assets, [assets.searchScript]);
}
