// Lets the reader pick a place to comment on, and tells comments.js of it with a "picked" event.
// A document, a file's diff or the list of criteria is one tab stop, and the arrow keys move within it.
const PLACE = '[data-where]';
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20, End: Infinity, Home: -Infinity };
const main = document.querySelector('main');
const plus = Object.assign(document.createElement('button'), { id: 'plus', type: 'button', textContent: '+' });
let offered;

function pick(place) {
  place.dispatchEvent(new Event('picked', { bubbles: true }));
}

function offer(place) {
  offered?.classList.remove('offered');
  place?.classList.add('offered');
  offered = place;
  plus.hidden = !place;
  if (!place) return;
  const { top, left } = place.getBoundingClientRect();
  plus.setAttribute('aria-label', `Comment on ${place.dataset.where}`);
  plus.style.top = `${top + scrollY + parseFloat(getComputedStyle(place).paddingTop)}px`;
  plus.style.left = `${Math.max(0, left + scrollX - plus.offsetWidth)}px`;
}

function makeTabStop(place) {
  for (const other of place.closest('[data-places]').querySelectorAll(`${PLACE}[tabindex]`)) {
    if (other === place) continue;
    other.removeAttribute('tabindex');
    other.removeAttribute('aria-describedby');
  }
  place.tabIndex = 0;
  place.setAttribute('aria-describedby', 'how-to-comment');
}

function moveByKey(event) {
  const { target, key } = event;
  if (!target.matches(PLACE) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (key !== 'Enter' && !(key in STEPS)) return;
  event.preventDefault();
  if (key === 'Enter') return pick(target);
  const places = [...target.closest('[data-places]').querySelectorAll(PLACE)];
  const next = places[Math.max(0, Math.min(places.length - 1, places.indexOf(target) + STEPS[key]))];
  next.tabIndex = 0;
  next.focus();
}

for (const group of document.querySelectorAll('[data-places]')) {
  const first = group.querySelector(PLACE);
  if (first) makeTabStop(first);
}
Object.assign(plus, { hidden: true, tabIndex: -1 });
main.append(plus);
document.getElementById('how-to-comment').hidden = false;

plus.addEventListener('click', () => pick(offered));
main.addEventListener('keydown', moveByKey);
main.addEventListener('pointerover', ({ target }) => {
  const place = target.closest(PLACE);
  if (place && place !== offered) offer(place);
});
// A click may change the tab or fold a file, and leave the button beside nothing.
addEventListener('click', ({ target }) => offer(target.closest('a') ? undefined : target.closest(PLACE)));
addEventListener('popstate', () => offer(undefined));
addEventListener('resize', () => offer(undefined));
addEventListener('focusin', ({ target }) => {
  // A tap focuses the table or the document around the place.
  if (target === plus || target.matches('.scroll, [tabindex="-1"]:not([data-where], a)')) return;
  if (!target.matches(PLACE)) return offer(undefined);
  makeTabStop(target);
  offer(target);
});
