// Keeps the reader's draft comments, and makes the one command that sends them. Nothing leaves the page by itself.
const LONGEST_QUOTE = 200;
/** Each comment takes along the start of what it points at, which may have moved by the time that it is sent. */
const LONGEST_SENT = 80;
const tray = document.getElementById('drafts');
const { key, command } = tray.dataset;
const sent = JSON.parse(tray.dataset.sent);
/** The draft that is being written, and the element that it is written beside. */
let editing;
let drafts = [];

const create = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const button = (textContent, onclick, ariaLabel = null) =>
  create('button', { type: 'button', textContent, onclick, ariaLabel });
const inQuotes = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const written = () => drafts.filter(({ text }) => text.trim());

/** What a place says. A diagram's own text changes as it is drawn, so its source stands for it. */
function quoteOf(place) {
  const { textContent } = place.querySelector('pre') ?? place;
  const sign = place.matches('del') ? '− ' : '';
  return sign + textContent.replace(/\s+/g, ' ').trim().slice(0, LONGEST_QUOTE);
}

/** Only later comments count, since a person may say the same thing again in a new round. */
function isSent({ where, text, known }) {
  return sent.slice(known).some((comment) => comment.where === where && comment.text === text.trim());
}

function placesNamed(where) {
  return [...document.querySelectorAll(`[data-where="${CSS.escape(where)}"]`)];
}

function unchangedPlaces({ where, quote }) {
  return placesNamed(where).filter((place) => quoteOf(place) === quote);
}

/** The page may have been written again since the draft was. A line that only moved takes its draft along. */
function followLine(draft) {
  const [file] = /^.*:(?=\d+$)/.exec(draft.where) ?? [];
  if (!file || unchangedPlaces(draft).length > 0) return draft;
  const same = [...document.querySelectorAll(`[data-where^="${CSS.escape(file)}"]`)].filter(
    (place) => quoteOf(place) === draft.quote,
  );
  const names = new Set(same.map((place) => place.dataset.where));
  return names.size === 1 ? { ...draft, where: [...names][0] } : draft;
}

function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(key)) ?? [];
    drafts = stored.filter((draft) => !isSent(draft)).map(followLine);
  } catch {
    // Storage is refused or spoiled. `save` tells the reader if drafts cannot be kept.
  }
}

function save() {
  try {
    if (written().length > 0) localStorage.setItem(key, JSON.stringify(written()));
    else localStorage.removeItem(key);
  } catch {
    tray.querySelector('.unsaved').hidden = false;
  }
  showCommand();
}

function showCommand() {
  const all = written();
  const flags = all.map(
    ({ where, text, quote }) => ` --comment ${inQuotes(`${where}: ${text.trim()} ⟦${quote.slice(0, LONGEST_SENT)}⟧`)}`,
  );
  document.getElementById('command').textContent = command + flags.join('');
  tray.querySelector('summary').textContent = `${all.length} ${all.length === 1 ? 'comment' : 'comments'}`;
  tray.hidden = all.length === 0 && !(editing && !editing.place);
}

function focusOn(place) {
  if (place) place.tabIndex = 0;
  (place ?? (tray.hidden ? document.querySelector('[aria-selected=true]') : tray.querySelector('summary'))).focus();
}

function edit(draft, place) {
  drafts = drafts.filter((each) => each === draft || each.text.trim());
  editing = { draft, place };
  render();
  document.querySelector('.draft textarea').focus();
}

function finish(place) {
  drafts = written();
  editing = undefined;
  save();
  render();
  focusOn(place);
}

function remove(draft, place) {
  draft.text = '';
  finish(place);
}

/** Every keystroke is saved, so no way of leaving the editor loses text. */
function editor(draft, place) {
  const field = create('textarea', { value: draft.text, rows: 3 });
  field.oninput = () => {
    draft.text = field.value;
    if (place) renderTray();
    save();
  };
  field.onkeydown = (event) => {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey));
    if (!isDone || event.isComposing) return;
    event.preventDefault();
    finish(place);
  };
  const done = button('Done', () => finish(place));
  return [
    create('label', {}, `Comment on ${draft.where}`, field),
    create(
      'p',
      { className: 'actions' },
      done,
      button('Remove', () => remove(draft, place)),
    ),
  ];
}

function view(draft, place) {
  const { where, text, quote } = draft;
  return [
    create('p', { className: 'meta' }, create('strong', {}, 'Draft'), ' on ', create('code', {}, where)),
    unchangedPlaces(draft).length === 0
      ? create('p', { className: 'muted' }, `That place has changed since you wrote this. It said: ${quote}`)
      : '',
    create('p', { className: 'words' }, text),
    create(
      'p',
      { className: 'actions' },
      button('Edit', () => edit(draft, place), `Edit the comment on ${where}`),
      button('Remove', () => remove(draft, place), `Remove the comment on ${where}`),
    ),
  ];
}

/** Without a place, the card is the one in the tray. */
function card(draft, place) {
  const isOpen = editing?.draft === draft && editing.place === place;
  if (!isOpen && !draft.text.trim()) return '';
  return create('div', { className: 'note draft ask' }, ...(isOpen ? editor : view)(draft, place));
}

function renderTray() {
  tray.querySelector('.list').replaceChildren(...drafts.map((draft) => card(draft)));
}

function render() {
  for (const old of document.querySelectorAll('main .draft')) old.remove();
  for (const draft of drafts.toReversed()) {
    // A removed line shares its name with the next one, and a criterion is shown on two tabs.
    const places = /:\d+$/.test(draft.where) ? unchangedPlaces(draft) : placesNamed(draft.where);
    for (const place of places) (place.closest('.scroll') ?? place).after(card(draft, place));
  }
  renderTray();
  showCommand();
}

addEventListener('picked', ({ target: place }) => {
  const draft = { where: place.dataset.where, quote: quoteOf(place), text: '', known: sent.length };
  drafts.push(draft);
  edit(draft, place);
});
// The same page may be open twice.
addEventListener('storage', (event) => {
  if (event.key !== key) return;
  editing = undefined;
  load();
  render();
});
load();
render();
