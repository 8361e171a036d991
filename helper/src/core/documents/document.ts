import { createHash } from 'node:crypto';
import { digestOf } from './digest.ts';
import type { Document, FrontMatter } from './facts.ts';
import { error, type Finding } from './finding.ts';
import { LARGEST_DOCUMENT } from './limits.ts';
import { DEEPEST, parseBody, type Block, type Body } from './markdown/blocks.ts';
import { frontMatterOf, readHead, type Head } from './markdown/front-matter.ts';
import { bare } from './markdown/inline.ts';
import { LOCK_KEYS } from './markdown/lock-keys.ts';

function afterLines(text: string, lines: number): string {
  let at = 0;
  for (let line = 0; line < lines; line++) at = text.indexOf('\n', at) + 1 || text.length;
  return text.slice(at);
}

/** A document that parses each part when it is first asked for, because most checks need few of them. */
class LazyDocument implements Document {
  readonly name: string;
  readonly file: string;
  private readonly read: () => string;
  private known: {
    text?: string;
    source?: string;
    head?: Head;
    body?: Body;
    digest?: string;
    frontMatter?: FrontMatter;
  } = {};

  constructor(name: string, file: string, read: () => string) {
    this.name = name;
    this.file = file;
    this.read = read;
  }

  get text(): string {
    return (this.known.text ??= this.read());
  }

  private get isTooLarge(): boolean {
    return this.text.length > LARGEST_DOCUMENT / 3 && Buffer.byteLength(this.text) > LARGEST_DOCUMENT;
  }

  private get source(): string {
    return (this.known.source ??= this.isTooLarge ? '' : this.text.replace(/\r\n?/g, '\n'));
  }

  private get top(): Head {
    return (this.known.head ??= readHead(this.file, this.source));
  }

  /** The front matter's lines are blanked, not cut, so that every block keeps its line number. */
  private get body(): Body {
    return (this.known.body ??= parseBody('\n'.repeat(this.top.lines) + afterLines(this.source, this.top.lines)));
  }

  get blocks(): Block[] {
    return this.body.blocks;
  }

  get title(): string | undefined {
    const title = this.blocks.find(({ kind, number }) => kind === 'heading' && number === 1)?.text;
    // An escaped `*` or `_` is no emphasis, so a private character stands in for it meanwhile.
    const words = title && bare(title.replaceAll('\\*', '\ue000').replaceAll('\\_', '\ue001'));
    return words
      ?.replace(/\\(?=\p{P}|[<>`|])/gu, '')
      .replaceAll('\ue000', '*')
      .replaceAll('\ue001', '_');
  }

  get frontMatter(): FrontMatter {
    return (this.known.frontMatter ??= frontMatterOf(this.top.data));
  }

  get hasFrontMatter(): boolean {
    return this.top.lines > 0 || this.isTooLarge;
  }

  get head(): Record<string, unknown> {
    return Object.fromEntries(Object.entries(this.top.data).filter(([key]) => !LOCK_KEYS.includes(key)));
  }

  get digest(): string {
    return (this.known.digest ??= this.isTooLarge
      ? createHash('sha256').update(this.text).digest('hex')
      : digestOf(this.head, this.body));
  }

  get faults(): Finding[] {
    const { name, file } = this;
    if (this.isTooLarge) {
      const fix = 'Move data and logs into files of their own, and link them.';
      return [error('document-too-large', { file, line: 1 }, `${name} is over 2 MB.`, fix)];
    }
    const line = this.body.tooDeepAt;
    const message = `Lists or quotes are nested more than ${DEEPEST / 2} deep.`;
    return [...this.top.faults, ...(line ? [error('nesting-too-deep', { file, line }, message, 'Flatten them.')] : [])];
  }
}

/** `text` may be a function, which is called if and when the text is needed. */
export function parseDocument(name: string, file: string, text: string | (() => string)): Document {
  return new LazyDocument(name, file, typeof text === 'string' ? () => text : text);
}
