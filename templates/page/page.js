// The page reads from top to bottom without this script, which adds tabs, a theme switch and a few buttons.
const COPIED_MS = 2000;
const root = document.documentElement;
const tabs = [...document.querySelectorAll('.tabs a')];
const panelOf = (tab) => document.getElementById(tab.hash.slice(1));

/** A browser may refuse storage and history, as in a sandboxed frame. The page then only forgets more. */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const POSITIONS = `the-loop:positions:${location.pathname}`;
/** Tab -> how far it was scrolled. */
const positions = ifAllowed(() => JSON.parse(sessionStorage.getItem(POSITIONS))) ?? {};
/** The links that were followed, so that going back can return the focus to one. */
const followed = [];
let selected;

function notePosition() {
  if (selected) positions[selected.hash] = scrollY;
}

function select(chosen) {
  notePosition();
  selected = chosen;
  for (const tab of tabs) {
    tab.setAttribute('aria-selected', String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).classList.toggle('away', tab !== chosen);
  }
}

/** The element that a link points to. If a heading is missing, the link leads to that heading's document. */
function targetOf(hash) {
  const id = ifAllowed(() => decodeURIComponent(hash.slice(1))) ?? '';
  return document.getElementById(id) ?? document.getElementById(id.split('--')[0]);
}

/** Opens the tab that holds the target. A whole tab, or one that the reader returns to, is as they left it. */
function show(target, isReturning = false) {
  const panel = target?.closest('.panel');
  const top = Math.min(scrollY, document.querySelector('header').offsetHeight);
  select(tabs.find((tab) => panelOf(tab) === panel) ?? tabs[0]);
  target?.closest('details')?.setAttribute('open', '');
  const left = positions[selected.hash];
  if (!panel || target === panel || (isReturning && left !== undefined)) scrollTo(0, left ?? top);
  else target.scrollIntoView();
}

function openTab(tab) {
  show(panelOf(tab));
  ifAllowed(() => history.replaceState(null, '', tab.hash));
}

function moveByKey(event) {
  const at = tabs.indexOf(event.target);
  const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const tab = tabs.at(to % tabs.length);
  openTab(tab);
  tab.focus({ preventScroll: true });
}

function follow(event) {
  const link = event.target.closest('a[href^="#"]');
  const target = link && targetOf(link.hash);
  if (!target || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (tabs.includes(link)) return openTab(link);
  ifAllowed(() => {
    history.replaceState({ link: followed.push(link) - 1, top: scrollY }, '');
    history.pushState(null, '', link.hash);
  });
  show(target);
  if (!target.hasAttribute('tabindex')) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function returnTo({ state }) {
  const link = followed[state?.link];
  show(link ?? targetOf(location.hash));
  if (state) scrollTo(0, state.top);
  link?.focus({ preventScroll: true });
}

if (tabs.length > 0) {
  tabs[0].parentElement.setAttribute('role', 'tablist');
  tabs[0].parentElement.addEventListener('keydown', moveByKey);
  for (const tab of tabs) {
    tab.setAttribute('role', 'tab');
    tab.setAttribute('aria-controls', panelOf(tab).id);
    panelOf(tab).setAttribute('role', 'tabpanel');
  }
  root.classList.add('tabbed');
  // A comment's place may be on no tab, such as a file that the item did not change.
  for (const link of document.querySelectorAll('.comment a')) if (!targetOf(link.hash)) link.removeAttribute('href');
  history.scrollRestoration = 'manual';
  addEventListener('click', follow);
  addEventListener('popstate', returnTo);
  addEventListener('pagehide', () => {
    notePosition();
    ifAllowed(() => sessionStorage.setItem(POSITIONS, JSON.stringify(positions)));
  });
  const isReturning = performance.getEntriesByType('navigation')[0]?.type !== 'navigate';
  const left = { ...positions };
  show(targetOf(location.hash), isReturning);
  // Diagrams change the height of what lies above, so the position is set again once they are drawn.
  const settled = scrollY;
  const settle = () => {
    if (scrollY !== settled) return;
    if (isReturning && selected.hash in left) scrollTo(0, left[selected.hash]);
    else if (targetOf(location.hash)?.matches('.panel *')) show(targetOf(location.hash));
  };
  addEventListener('load', settle);
  addEventListener('diagrams-drawn', settle, { once: true });
}

const THEME = 'the-loop:theme';
const theme = document.getElementById('theme');
const chosenTheme = ifAllowed(() => localStorage.getItem(THEME));
if (chosenTheme) root.dataset.theme = chosenTheme;
theme.hidden = false;
theme.addEventListener('click', () => {
  const now = root.dataset.theme ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
  root.dataset.theme = now === 'dark' ? 'light' : 'dark';
  ifAllowed(() => localStorage.setItem(THEME, root.dataset.theme));
});

for (const button of document.querySelectorAll('[data-copy]')) {
  const source = document.getElementById(button.dataset.copy) ?? button.previousElementSibling;
  const label = button.textContent;
  let timer;
  button.hidden = false;
  button.setAttribute('aria-live', 'polite');
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = 'Copied';
    } catch {
      source.closest('details')?.setAttribute('open', '');
      getSelection().selectAllChildren(source);
      button.textContent = 'Selected: copy it';
    }
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = label), COPIED_MS);
  });
}

addEventListener('beforeprint', () => {
  const closed = [...document.querySelectorAll('details:not([open])')];
  for (const details of closed) details.open = true;
  addEventListener('afterprint', () => closed.forEach((details) => (details.open = false)), { once: true });
});
