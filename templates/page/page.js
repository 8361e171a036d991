// The page reads from top to bottom without this script, which adds tabs, a theme switch and a few buttons.
const root = document.documentElement;
const tabs = [...document.querySelectorAll('.tabs a')];
const panelOf = (tab) => document.getElementById(tab.hash.slice(1));

function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute('aria-selected', String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).classList.toggle('away', tab !== chosen);
  }
  const list = chosen.parentElement;
  list.scrollLeft = chosen.offsetLeft - (list.clientWidth - chosen.clientWidth) / 2;
}

/** The element that a link points to. If a heading is missing, the link leads to that heading's document. */
function targetOf(hash) {
  const id = decodeURIComponent(hash.slice(1));
  return document.getElementById(id) ?? document.getElementById(id.split('--')[0]);
}

function show(hash) {
  const target = targetOf(hash);
  const panel = target?.closest('.panel');
  select(tabs.find((tab) => panelOf(tab) === panel) ?? tabs[0]);
  target?.closest('details')?.setAttribute('open', '');
  if (panel && target !== panel) (target.closest('details') ?? target).scrollIntoView();
  else scrollTo(0, Math.min(scrollY, document.querySelector('header').offsetHeight));
}

function go(hash) {
  show(hash);
  try {
    if (location.hash !== hash) history.pushState(null, '', hash);
  } catch {
    // A sandboxed frame has no history of its own.
  }
}

function moveByKey(event) {
  const at = tabs.indexOf(event.target);
  const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const tab = tabs.at(to % tabs.length);
  go(tab.hash);
  tab.focus();
}

function follow(event) {
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(link.hash);
  const target = targetOf(link.hash);
  if (tabs.includes(link) || !target) return;
  if (!target.hasAttribute('tabindex')) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

if (tabs.length > 0) {
  tabs[0].parentElement.setAttribute('role', 'tablist');
  tabs[0].parentElement.addEventListener('keydown', moveByKey);
  for (const tab of tabs) {
    tab.setAttribute('role', 'tab');
    tab.setAttribute('aria-controls', panelOf(tab).id);
    panelOf(tab).setAttribute('role', 'tabpanel');
    panelOf(tab).tabIndex = 0;
  }
  root.classList.add('tabbed');
  addEventListener('click', follow);
  addEventListener('hashchange', () => show(location.hash));
  addEventListener('load', () => show(location.hash));
  select(tabs[0]);
}

const theme = document.getElementById('theme');
theme.hidden = false;
theme.addEventListener('click', () => {
  const now = root.dataset.theme ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
  root.dataset.theme = now === 'dark' ? 'light' : 'dark';
});

for (const command of navigator.clipboard ? document.querySelectorAll('.reply code') : []) {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Copy' });
  button.addEventListener('click', () =>
    navigator.clipboard.writeText(command.textContent).then(
      () => (button.textContent = 'Copied'),
      () => getSelection().selectAllChildren(command),
    ),
  );
  command.after(button);
}

addEventListener('beforeprint', () => {
  const closed = [...document.querySelectorAll('details:not([open])')];
  for (const details of closed) details.open = true;
  addEventListener('afterprint', () => closed.forEach((details) => (details.open = false)), { once: true });
});
