// Gets Mermaid to the reader's browser, where templates/page/diagrams.js unpacks and runs it.
//
// Mermaid travels gzipped, as a string in a style sheet. A page that is opened from disk may not fetch a file, and the
// browser cannot check the hash of a script file there, but it can load a style sheet. The unpacked text then runs
// as an inline script, which the page's policy allows only if its hash is right.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { misuse } from '../../core/failure.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { writeFile } from '../../repo/files/write.ts';
import { h, type Html } from './html.ts';

export interface Mermaid {
  /** The SHA-256 of the unpacked script, in base64. */
  hash: string;
  /** The element that holds the style sheet, or links to it. */
  element: Html;
}

function readShipped(name: string): Buffer {
  const file = join(PLUGIN_ROOT, 'helper', 'dist', name);
  if (!existsSync(file)) throw misuse(`The plugin has no helper/dist/${name}.`, 'Install the plugin again.');
  return readFileSync(file);
}

function readHash(): string {
  return readShipped('mermaid.sha256').toString().trim();
}

function readStyleSheet(): string {
  return `#packed-mermaid::before{content:"${readShipped('mermaid.js.gz').toString('base64')}"}`;
}

/** For a page that is passed on, and so must work as a single file. */
export function inlineMermaid(): Mermaid {
  const sheet = { markup: readStyleSheet() };
  return { hash: readHash(), element: h`<style id="packed-mermaid">${sheet}</style>` };
}

/** Writes one copy for all the pages in `folder`. Each version has its own name, so older pages keep working. */
export function linkMermaid(folder: string): Mermaid {
  const hash = readHash();
  const name = `mermaid-${Buffer.from(hash, 'base64').toString('hex', 0, 6)}.css`;
  if (!existsSync(join(folder, name))) writeFile(join(folder, name), readStyleSheet());
  return { hash, element: h`<link id="packed-mermaid" rel="stylesheet" href="${name}">` };
}
