import { posix } from 'node:path';
import MarkdownIt, { type Token } from 'markdown-it';
import { CHECKBOX, DEEPEST } from '../../core/documents/markdown/blocks.ts';
import { readable } from '../../core/documents/markdown/inline.ts';
import { headingAnchors, headingSlug } from '../../core/process/change/places.ts';
import { diffBlock } from './diff.ts';
import { escape, h, type Html } from './html.ts';
import { diagram, preformatted } from './parts.ts';
import { markPlaces, type Places } from './prose-places.ts';

/** The files that a document may link to or show as images. Names are relative to the item's folder. */
export interface Links {
  folder: string;
  /** For each file's name, the id of the element that shows it on the page. */
  anchors: ReadonlyMap<string, string>;
  /** Reads an image as a `data:` URL, or gives undefined if the page may not include it. */
  image: (name: string) => string | undefined;
}

export interface Prose {
  body: Html;
  outline: { id: string; text: string }[];
}

const parser = new MarkdownIt({ html: true, maxNesting: DEEPEST + 10 });
const { rules } = parser.renderer;
const MOST_NARROW_COLUMNS = 3;
const WEB = /^(https?:\/\/|mailto:)/i;

// Raw HTML is shown as written, comments included, so that the reviewer sees everything that the agent will read.
rules.html_block = (tokens, index) => h`<p class="raw">${tokens[index]?.content.trim()}</p>`.markup;
rules.html_inline = (tokens, index) => {
  const text = tokens[index]?.content ?? '';
  return /^<br ?\/?>$/i.test(text) ? '<br>' : escape(text);
};
rules.table_open = (tokens, index) =>
  h`<div class="scroll" tabindex="0"><table class="${tokens[index]?.attrGet('class')}">`.markup;
rules.table_close = () => '</table></div>';
rules.ready = (tokens, index) => tokens[index]?.content ?? '';

function replace(token: Token, { markup }: Html): void {
  Object.assign(token, { type: 'ready', content: markup, children: null });
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function resolve(from: string, path: string): string {
  return path === '' ? from : posix.join(posix.dirname(from), decoded(path));
}

/** Where a link leads: to the web or to a part of this page. Others are dropped, as moving the page would break them. */
function targetOf(href: string, name: string, { anchors }: Links): string | undefined {
  if (WEB.test(href)) return href;
  const [path = '', fragment] = href.split('#');
  const anchor = anchors.get(resolve(name, path));
  return anchor && `#${anchor}${fragment ? `--${headingSlug(decoded(fragment))}` : ''}`;
}

function imageOf(token: Token, name: string, links: Links): Html {
  const source = String(token.attrGet('src') ?? '');
  const data = /^([a-z][a-z\d+.-]*:|\/)/i.test(source) ? undefined : links.image(resolve(name, source));
  return data
    ? h`<img src="${data}" alt="${token.content || decoded(source)}">`
    : h`<span class="raw">[image not shown: ${token.content} ${decoded(source).slice(0, 200)}]</span>`;
}

function rewriteLinksAndImages(tokens: readonly Token[], name: string, links: Links): void {
  let closing: Html | undefined;
  for (const token of tokens) {
    if (token.type === 'image') replace(token, imageOf(token, name, links));
    if (token.type === 'link_open') {
      const href = String(token.attrGet('href') ?? '');
      const target = targetOf(href, name, links);
      closing = target ? h`</a>` : h`</span>`;
      replace(token, target ? h`<a href="${target}" rel="noreferrer">` : h`<span title="${decoded(href)}">`);
    }
    if (token.type === 'link_close' && closing) {
      replace(token, closing);
      closing = undefined;
    }
    if (token.type === 'code_inline' && !closing && token.content.startsWith(`${links.folder}/`)) {
      const anchor = links.anchors.get(token.content.slice(links.folder.length + 1));
      if (anchor) replace(token, h`<a href="#${anchor}"><code>${token.content}</code></a>`);
    }
  }
}

function rewriteCheckbox(item: Token, [first]: readonly Token[]): void {
  const box = first?.type === 'text' ? CHECKBOX.exec(first.content) : null;
  if (!first || !box) return;
  const state = /x/i.test(box[1] ?? '') ? 'ticked' : 'unticked';
  item.attrSet('class', 'check');
  replace(
    first,
    h`<span class="box ${state}" role="img" aria-label="${state}"></span>${first.content.slice(box[0].length)}`,
  );
}

function codeOf({ info, content }: Token): Html {
  const language = info.trim().split(/\s/)[0]?.toLowerCase();
  if (language === 'mermaid') return diagram(content);
  return language === 'diff' ? diffBlock(content.trimEnd().split('\n')) : preformatted(content);
}

/** A narrow screen shows each row of a wide table as a card, whose cells carry their column's name. */
function labelCells(tokens: readonly Token[]): void {
  let table: Token | undefined;
  let labels: string[] = [];
  let column = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'table_open') [table, labels] = [token, []];
    if (token.type === 'tr_open') column = 0;
    if (token.type !== 'th_open' && token.type !== 'td_open') continue;
    const side = /center|right/.exec(String(token.attrGet('style')))?.[0];
    token.attrs = side ? [['class', side]] : null;
    if (token.type === 'td_open') token.attrSet('data-label', labels[column++] ?? '');
    else if (labels.push(readable(tokens[index + 1]?.content ?? '')) > MOST_NARROW_COLUMNS)
      table?.attrSet('class', 'wide');
  }
}

export function renderInline(text: string, links: Links, name = ''): Html {
  const tokens = parser.parseInline(text, {});
  rewriteLinksAndImages(tokens[0]?.children ?? [], name, links);
  return { markup: parser.renderer.render(tokens, parser.options, {}) };
}

/** Renders Markdown as HTML. Headings move down by `demote` levels, so that they rank below the page's own headings. */
export function renderProse(text: string, links: Links, name = '', demote = 1, places?: Places): Prose {
  const tokens = parser.parse(text, {});
  labelCells(tokens);
  const outline: Prose['outline'] = [];
  const anchorOf = headingAnchors();
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'heading_open' && name) {
      const words = (tokens[index + 1]?.children ?? []).filter(({ type }) => type !== 'html_inline');
      const title = words.map(({ content }) => content).join('');
      const id = `${links.anchors.get(name)}--${anchorOf(title)}`;
      token.attrSet('id', id);
      if (token.tag === 'h2' && title.trim()) outline.push({ id, text: title });
    }
    if (token.type.startsWith('heading_')) token.tag = `h${Math.min(6, Number(token.tag[1]) + demote)}`;
    if (token.type === 'list_item_open') rewriteCheckbox(token, tokens[index + 2]?.children ?? []);
    if (token.type === 'inline') rewriteLinksAndImages(token.children ?? [], name, links);
    if (token.type === 'fence' || token.type === 'code_block') replace(token, codeOf(token));
  }
  const marked = places ? markPlaces(tokens, places) : tokens;
  return { body: { markup: parser.renderer.render(marked, parser.options, {}) }, outline };
}
