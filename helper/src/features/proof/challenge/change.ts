import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffArrays } from 'diff';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { runGit } from '../../../repo/git/git.ts';
import { classifyFile, splitInlineTests, type FileKind } from '../../../testing/file-kinds.ts';
import { findLanguage } from '../mutants/languages.ts';

/** A changed file. A text is absent where the file is, and empty where it is binary, large, minified or generated. */
export interface ChangedFile {
  path: string;
  kind: FileKind;
  before?: string;
  after?: string;
}

export interface Line {
  number: number;
  text: string;
}

export interface Hunk {
  /** Where it is in the new text. */
  line: number;
  removed: Line[];
  added: Line[];
}

const LARGEST = 1024 * 1024;
const COMMENT = /^\s*(\/\/|\/\*|\*|#(?![[!\w])|$)/;
const AFTER_SLASHES = /(["'`])(?:\\.|(?!\1)[^\\\n])*\1|(?<!\s)\s+\/\/.*/g;
const AFTER_HASH = /(["'])(?:\\.|(?!\1)[^\\\n])*\1|(?<!\s)\s+#.*/g;
const ERROR_MESSAGE = /((?:Errorf?|Exception|errors\.New|panic!?)\(f?)(["'`])(?:\\.|(?!\2)[^\\\n])*\2/;
const WORD = /[A-Za-z_$][\w$]*/g;

/** Built files that are committed beside their source. With no source in the change, they are the code. */
function findGenerated(root: string, paths: readonly string[]): Set<string> {
  const code = paths.filter((path) => classifyFile(path) === 'code');
  const { stdout } = runGit(root, ['check-attr', '-z', '--stdin', 'linguist-generated'], { input: code.join('\0') });
  const marked = [...stdout.matchAll(/([^\0]+)\0linguist-generated\0(?:set|true)\0/g)].map(([, path = '']) => path);
  return new Set(marked.length < code.length ? marked : []);
}

const isMinified = (text: string): boolean => text.length > 20_000 && text.length > 150 * text.split('\n').length;

export function readChange(root: string, base: string, paths: readonly string[]): ChangedFile[] {
  const asText = (text: string): string =>
    text.length > LARGEST || text.includes('\0') || isMinified(text) ? '' : text.replaceAll('\r\n', '\n');
  const generated = findGenerated(root, paths);
  return paths.map((path) => {
    const kind = classifyFile(path);
    if (kind !== 'code' && kind !== 'test') return { path, kind };
    const read = generated.has(path) ? (): string => '' : asText;
    const old = runGit(root, ['cat-file', 'blob', `${base}:${path}`]);
    const now = unlessUnreadable(() =>
      lstatSync(join(root, path)).isFile() ? readFileSync(join(root, path), 'utf8') : undefined,
    );
    return { path, kind, before: old.ok ? read(old.stdout) : undefined, after: now && read(now) };
  });
}

/** The part of each file that is tests, or that is code. A line keeps its number. */
export function partOf(files: readonly ChangedFile[], part: 'code' | 'test'): ChangedFile[] {
  const cut = (path: string, text: string | undefined): string | undefined => {
    const [code, tests] = splitInlineTests(path, text ?? '');
    return text === undefined ? undefined : part === 'code' ? code : tests && code.replace(/[^\n]/g, '') + tests;
  };
  return files.flatMap((file) => {
    if (file.kind !== 'code') return file.kind === part ? [file] : [];
    const [before, after] = [cut(file.path, file.before), cut(file.path, file.after)];
    return (before ?? '').trim() === (after ?? '').trim() ? [] : [{ ...file, before, after }];
  });
}

function withoutEndComment(path: string, line: string): string {
  const grammar = findLanguage(path)?.grammar;
  if (!grammar) return line;
  return line.replace(grammar === 'python' ? AFTER_HASH : AFTER_SLASHES, (found, quote?: string) =>
    quote ? found : '',
  );
}

/** Comments, blank lines and indentation are left out. */
function listCodeLines(path: string, text: string): Line[] {
  return text
    .split('\n')
    .flatMap((each, at) => (COMMENT.test(each) ? [] : { number: at + 1, text: withoutEndComment(path, each.trim()) }));
}

export function listHunks({ path, before = '', after = '' }: ChangedFile): Hunk[] {
  const [old, now] = [listCodeLines(path, before), listCodeLines(path, after)];
  const parts = diffArrays(
    old.map(({ text }) => text),
    now.map(({ text }) => text),
  );
  const hunks: Hunk[] = [];
  let [from, to, isOpen] = [0, 0, false];
  for (const { added, removed, count } of parts) {
    if ((added || removed) && !isOpen)
      hunks.push({ line: (now[to] ?? now.at(-1))?.number ?? 1, removed: [], added: [] });
    isOpen = added || removed;
    if (removed) hunks.at(-1)?.removed.push(...old.slice(from, from + count));
    if (added) hunks.at(-1)?.added.push(...now.slice(to, to + count));
    [from, to] = [from + (added ? 0 : count), to + (removed ? 0 : count)];
  }
  return hunks;
}

/** Gives a function that spells old text with the names that the change gave in place of ones that it retired. */
export function findRenames(code: readonly ChangedFile[]): (text: string) => string {
  const wordsIn = (texts: (string | undefined)[]): Set<string> => new Set(texts.join('\n').match(WORD));
  const [old, now] = [wordsIn(code.map(({ before }) => before)), wordsIn(code.map(({ after }) => after))];
  const renames = new Map<string, string>();
  for (const { removed, added } of code.flatMap(listHunks)) {
    removed.forEach(({ text }, at) => {
      const other = added[at]?.text ?? '';
      const words = text.replace(WORD, '_') === other.replace(WORD, '_') ? (other.match(WORD) ?? []) : [];
      text.match(WORD)?.forEach((word, index) => {
        const name = words[index];
        if (name && !now.has(word) && !old.has(name)) renames.set(word, name);
      });
    });
  }
  return (text) => text.replace(WORD, (word) => renames.get(word) ?? word);
}

/** The same after a formatter. */
export function squeezed(text: string): string {
  return text.replace(/\s|;|,(?=\s*[)\]}])/g, '').replace(/["`]/g, "'");
}

/** Only its layout, or the wording of an error's message, has changed. */
function isReformatted({ removed, added }: Hunk): boolean {
  const [old, now] = [removed, added].map((lines) =>
    squeezed(lines.map(({ text }) => text.replace(ERROR_MESSAGE, '$1')).join('\n')),
  );
  return old === now;
}

/** Path -> the lines that the change wrote, and among them the new ones: not those that it only moved, renamed or reformatted. */
export function changedLines(code: readonly ChangedFile[]): Map<string, { touched: Set<number>; fresh: Set<number> }> {
  const rename = findRenames(code);
  const hunks = code.map((file) => [file.path, listHunks(file)] as const);
  const bare = (text: string): string => squeezed(text.replace(/^export |^_(, _)* = /, ''));
  const gone = hunks.flatMap(([, each]) =>
    each.flatMap(({ removed }) => removed.map(({ text }) => bare(rename(text)))),
  );
  const isMoved = ({ text }: Line): boolean =>
    gone.includes(bare(text)) && Boolean(gone.splice(gone.indexOf(bare(text)), 1));
  return new Map(
    hunks.map(([path, each]) => {
      const added = each.flatMap((hunk) => hunk.added);
      const written = each.flatMap((hunk) => (isReformatted(hunk) ? [] : hunk.added));
      const numbers = (lines: Line[]): Set<number> => new Set(lines.map(({ number }) => number));
      const around = each.flatMap(({ line, added: own }) => (own.length === 0 ? { number: line, text: '' } : []));
      return [
        path,
        { touched: numbers([...added, ...around]), fresh: numbers(written.filter((line) => !isMoved(line))) },
      ];
    }),
  );
}
