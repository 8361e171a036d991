// Colours the code of a diff as it nears the window, which keeps a long one quick to write and to open.
// It reads one line at a time: a hunk starts anywhere in a file, so a parser would have no whole text.
const KEYWORDS =
  'async await break case catch class const continue def default defer elif else enum except export extends false ' +
  'False finally fn for from func function if impl import in interface let match new nil None null package private ' +
  'pub public raise return static struct switch throw true True try type undefined use var while with yield';
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/;
const KINDS = ['remark', 'string', 'keyword'];

const syntaxWith = (remark) =>
  new RegExp(`(${remark.source})|(${STRING.source})|(?<![.\\w$])(${KEYWORDS.replaceAll(' ', '|')})\\b`, 'g');
const SYNTAXES = [
  [
    /\.([cm]?[jt]sx?|go|rs|java|kt|swift|cs|php|[ch](pp)?|cc|json)$/,
    syntaxWith(/\/\/.*|\/\*.*?(?:\*\/|$)|^\s*\*(?:[ /].*|$)/),
  ],
  [/\.(py|rb|sh|toml)$/, syntaxWith(/(?<!\S)#.*/)],
];

/** The text node and the offset in it, for an offset in a line whose changed words are marked. */
function pointAt(code, offset) {
  let left = offset;
  for (const child of code.childNodes) {
    const text = child.firstChild ?? child;
    if (left <= text.length) return [text, left];
    left -= text.length;
  }
}

function colour(code, syntax) {
  for (const match of code.textContent.matchAll(syntax)) {
    const [startContainer, startOffset] = pointAt(code, match.index);
    const [endContainer, endOffset] = pointAt(code, match.index + match[0].length);
    const range = new StaticRange({ startContainer, startOffset, endContainer, endOffset });
    CSS.highlights.get(KINDS[match.slice(1).findIndex(Boolean)]).add(range);
  }
}

function colourOnceNear(entries, observer) {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    observer.unobserve(target);
    const [, syntax] = SYNTAXES.find(([name]) => name.test(target.closest('[data-path]').dataset.path)) ?? [];
    if (syntax) for (const code of target.querySelectorAll(':scope > .row > code')) colour(code, syntax);
  }
}

if (CSS.highlights) {
  for (const kind of KINDS) CSS.highlights.set(kind, new Highlight());
  const observer = new IntersectionObserver(colourOnceNear, { rootMargin: '100% 0px' });
  for (const rows of document.querySelectorAll('[data-path], .batch')) observer.observe(rows);
}
