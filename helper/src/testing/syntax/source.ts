import type { TreeCursor } from '@vscode/tree-sitter-wasm';
import { findLanguage, type Language } from './languages.ts';

/** A node of a syntax tree. Comments and docstrings are left out, and a string with no code in it has no children. */
export interface Syntax {
  type: string;
  /** Its role in its parent, such as `condition`. */
  field?: string;
  /** False for keywords, operators and punctuation. */
  isNamed: boolean;
  /** The parser could not make sense of it, or had to make it up. */
  isError: boolean;
  from: number;
  to: number;
  text: string;
  children: Syntax[];
  parent?: Syntax;
}

/** A file's text. It has a tree if its language has a grammar, and it is neither too large nor too deeply nested. */
export interface Source {
  path: string;
  text: string;
  lineAt: (offset: number) => number;
  language?: Language;
  root?: Syntax;
}

export type Parsed = Required<Source>;

export const isParsed = (source: Source | undefined): source is Parsed => source?.root !== undefined;

export const LARGEST_PARSED = 1_500_000;
const DEEPEST = 500;
const LONGEST_PARSE_MS = 10_000;
const STRING = /string|char|regex|heredoc_body|symbol/;
const CODE_IN_STRING = /interpolation|substitution|variable_name|expression/;
const SCRIPT = /(?<=<script\b(?:[^>"]|"[^"]*"){0,400}>)[^]*?(?=<\/script>)/g;
/** A block begins a line and holds no tag, so a mention of one in a comment swallows no markup. */
const STYLE = /^<style\b[^<>]*>[^<]*(?:<(?![a-z/!])[^<]*)*<\/style>/gim;
const CODE_IN_STYLE = /v-bind\(|\$\{/;

/** Where a Vue or Svelte component has its scripts. Any other file has none. */
export function listScripts({ path, text }: Pick<Source, 'path' | 'text'>): { from: number; to: number }[] | undefined {
  if (!/\.(vue|svelte)$/.test(path)) return undefined;
  return [...text.matchAll(SCRIPT)].map(({ 0: { length }, index }) => ({ from: index, to: index + length }));
}

/** Where a component has its style blocks. */
export function listStyles(source: Source): { from: number; to: number }[] {
  const scripts = listScripts(source);
  if (!scripts) return [];
  return [...source.text.matchAll(STYLE)]
    .filter(([block]) => !CODE_IN_STYLE.test(block))
    .map(({ 0: { length }, index }) => ({ from: index, to: index + length }))
    .filter((style) => !scripts.some(({ from, to }) => style.from < to && from < style.to));
}

/** The same file without those blocks. Its tree and lines are still the whole file's. */
export function withoutStyles(source: Source): Source {
  const { text } = source;
  const styles = listStyles(source);
  const kept = [...styles, { from: text.length }].map(({ from }, at) => text.slice(styles[at - 1]?.to, from));
  return { ...source, text: kept.join('').trimEnd() };
}

/** A component's text with blanks in place of its markup, so that every offset stays as it is. */
function codeOf(path: string, text: string): string {
  const scripts = listScripts({ path, text });
  return scripts?.reduce((code, { from, to }) => code.padEnd(from) + text.slice(from, to), '') ?? text;
}

function isRemark({ type, text, children }: Syntax): boolean {
  const isDocstring = type === 'expression_statement' && children.length === 1 && children[0]?.type === 'string';
  return isDocstring || type.includes('comment') || (type === 'jsx_text' && !text.trim());
}

function convert(cursor: TreeCursor, text: string, parent: Syntax | undefined, depth: number): Syntax {
  if (depth > DEEPEST) throw new RangeError('The code is nested too deeply.');
  const { nodeType: type, nodeIsNamed: isNamed, startIndex: from, endIndex: to } = cursor;
  const node: Syntax = {
    type,
    field: cursor.currentFieldName ?? undefined,
    isNamed,
    isError: type === 'ERROR' || (from === to && cursor.nodeIsMissing),
    from,
    to,
    text: text.slice(from, to),
    children: [],
    parent,
  };
  if (!cursor.gotoFirstChild()) return node;
  do {
    const child = convert(cursor, text, node, depth + 1);
    if (!isRemark(child)) node.children.push(child);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  const isPlain = (child: Syntax): boolean => !CODE_IN_STRING.test(child.type) && child.children.length === 0;
  if (STRING.test(type) && node.children.every(isPlain)) node.children = [];
  return node;
}

async function parse(language: Language, code: string): Promise<Syntax | undefined> {
  const parser = await (await import('./tree-sitter.ts')).loadParser(language.grammar);
  const deadline = Date.now() + LONGEST_PARSE_MS;
  const tree = parser.parse(code, null, { progressCallback: () => Date.now() > deadline });
  if (!tree) {
    parser.reset();
    return undefined;
  }
  const cursor = tree.walk();
  try {
    return convert(cursor, code, undefined, 0);
  } catch (thrown) {
    if (thrown instanceof RangeError) return undefined;
    throw thrown;
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function makeLineFinder(text: string): Source['lineAt'] {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

export async function readSource(path: string, text: string, mayParse = true): Promise<Source> {
  const language = mayParse && text.length <= LARGEST_PARSED ? findLanguage(path) : undefined;
  const root = language && (await parse(language, codeOf(path, text)));
  return { path, text, lineAt: makeLineFinder(text), ...(root && { language, root }) };
}
