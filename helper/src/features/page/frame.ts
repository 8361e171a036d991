import { createHash } from 'node:crypto';
import { h, type Html, type Part } from './html.ts';

export interface Assets {
  style: string;
  script: string;
}

export interface Tab {
  id: string;
  label: string;
  /** Something in it needs the reader: what it is, in a word or two. */
  flag?: string | false;
  body: Part;
}

/** Tells a page from a file that someone wrote. */
export const GENERATOR = '<meta name="generator" content="the-loop">';

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** Plain links and sections, which the script turns into tabs. */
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

/** The whole file. Its policy lets in the page's own style and script, and images that it carries. */
export function framed(title: string, header: Html, body: Html, assets: Assets): string {
  // A browser hashes the text after it has made the line ends plain.
  const [style = '', script = ''] = [assets.style, assets.script].map((text) => text.replaceAll('\r\n', '\n'));
  // Only diagrams have style attributes: in text, the quotation marks are escaped.
  const attributes = new Set([...body.markup.matchAll(/ style="([^"]*)"/g)].map(([, rules = '']) => hashOf(rules)));
  const styles = [hashOf(style), ...(attributes.size > 0 ? ["'unsafe-hashes'", ...attributes] : [])].join(' ');
  const policy = `default-src 'none'; img-src data:; style-src ${styles}; script-src ${hashOf(script)}; base-uri 'none'; form-action 'none'`;
  return h`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${{ markup: GENERATOR }}
<meta http-equiv="Content-Security-Policy" content="${{ markup: policy }}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${{ markup: style }}</style>
</head>
<body>
<header>${header}<button id="theme" type="button" aria-label="Switch theme" hidden>Theme</button></header>
${body}
<footer>Made by the-loop from the files, which stay the source of truth. Nothing on this page answers a gate.</footer>
<script>${{ markup: script }}</script>
</body>
</html>
`.markup;
}
