import { createHash } from 'node:crypto';
import type { Known } from '../../core/secrets/known.ts';
import { findSecrets, redact } from '../../core/secrets/redact.ts';
import { escape, h, type Html, type Part } from './html.ts';
import type { Mermaid } from './mermaid.ts';
import { hasDiagram } from './parts.ts';

/** The text between two tags, and the attributes that hold words. A mark of changed words may stand inside a secret. */
const TEXT = /(?<=>)(?:[^<]+|<\/?mark>)+|(?<= (?:href|title|alt|aria-label|data-label)=")[^"]+/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

function textOf(markup: string): string {
  return markup
    .replace(/<\/?mark>/g, '')
    .replace(/&(?:#(\d+)|(\w+));/g, (whole, code?: string, name = '') =>
      code ? String.fromCharCode(Number(code)) : (ENTITIES[name as string] ?? whole),
    );
}

/** Redacts what a reader sees, and leaves the tags and the embedded images whole. */
function redactMarkup({ markup }: Html, known: Known): Html {
  // Most pages hold no secret, and one search of all their text is much quicker than one for each piece.
  if (findSecrets(textOf(markup.match(TEXT)?.join('\n') ?? ''), known).length === 0) return { markup };
  return {
    markup: markup.replace(TEXT, (piece) => {
      const text = textOf(piece);
      const hidden = redact(text, known);
      return hidden === text ? piece : escape(hidden);
    }),
  };
}

export interface Assets {
  style: string;
  script: string;
  diagramScript: string;
  syntaxScript: string;
  searchScript: string;
  /** For a page that offers commenting. */
  commentScripts: string[];
  /** Called only for a page that has a diagram, because Mermaid is large. */
  provideMermaid: () => Mermaid | undefined;
  /** What the page must not show, besides secrets of a known shape. */
  secrets: Known;
}

export interface Tab {
  id: string;
  label: string;
  /** Why the tab needs the reader's attention, in a word or two. It is shown as a dot. */
  flag?: string | false;
  body: Part;
}

/** Marks a file as a generated page, so that `--out` never replaces a file that someone wrote. */
export const GENERATOR = '<meta name="generator" content="the-loop">';

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** Renders tabs as plain links and sections, which work without scripts. The page's script makes them tabs. */
export function tabbed(tabs: readonly Tab[]): Html {
  const links = tabs.map(
    ({ id, label, flag }) =>
      h`<a id="tab-${id}" href="#${id}">${label}${flag && h`<span class="flag" role="img" aria-label="(${flag})" title="${flag}"></span>`}</a>`,
  );
  const panels = tabs.map(
    ({ id, label, body }) => h`<section class="panel" id="${id}" aria-label="${label}">${body}</section>\n`,
  );
  return h`<nav class="tabs" aria-label="Sections"><div>${links}</div></nav>\n<main>${panels}</main>`;
}

/** The content security policy: scripts run only by hash, and nothing is loaded from the network. */
function policyFor(style: string, scripts: readonly string[], mermaid: Mermaid | undefined): string {
  const hashes = [...scripts.map(hashOf), ...(mermaid ? [`'sha256-${mermaid.hash}'`] : [])];
  // Mermaid writes styles as it draws, so they have no hash yet. It may also come in a style sheet beside the page.
  const styles = mermaid ? "'unsafe-inline' 'self'" : hashOf(style);
  return `default-src 'none'; img-src data:; media-src data:; style-src ${styles}; script-src ${hashes.join(' ')}; base-uri 'none'; form-action 'none'`;
}

/** Browsers turn CRLF into LF before they hash an inline style or script, so the text to hash must have LF too. */
function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** Wraps a header and a body into a whole HTML file, redacted and with its style, scripts and policy. */
export function framed(
  title: string,
  header: Html,
  body: Html,
  assets: Assets,
  modules: readonly string[] = [],
): string {
  const mermaid = hasDiagram(body) ? assets.provideMermaid() : undefined;
  const style = withLf(assets.style);
  const scripts = (mermaid ? [assets.script, assets.diagramScript] : [assets.script]).map(withLf);
  const policy = policyFor(style, [...scripts, ...modules.map(withLf)], mermaid);
  const content = h`<header>${header}<button id="theme" type="button" aria-label="Switch theme" hidden>Theme</button></header>\n${body}`;
  return h`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${{ markup: GENERATOR }}
<meta http-equiv="Content-Security-Policy" content="${{ markup: policy }}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
${redactMarkup(h`<title>${title}</title>`, assets.secrets)}
<link rel="icon" href="data:,">
<style>${{ markup: style }}</style>
</head>
<body>
${redactMarkup(content, assets.secrets)}
<footer>Made by the-loop from the files, which stay the source of truth. Nothing on this page answers a gate.</footer>
${scripts.map((markup) => h`<script>${{ markup }}</script>`)}
${modules.map((text) => h`<script type="module">${{ markup: withLf(text) }}</script>`)}
${mermaid?.element}
</body>
</html>
`.markup;
}
