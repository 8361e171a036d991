import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { keyOf, sha256 } from '../../core/hash.ts';
import { classifyFile } from '../../core/process/change/file-kinds.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { fields, runGit } from '../../repo/git/git.ts';
import { codeKey } from '../../testing/syntax/nodes.ts';
import { isParsed, LARGEST_PARSED, readSource, type Source, withoutStyles } from '../../testing/syntax/source.ts';
import { listInlineTests, listTests, type DeclaredTest } from '../../testing/syntax/tests.ts';

/**
 * `code` is what the product runs or loads. `built` is taken away with it, but has no lines to judge. `other` stays as it
 * is in every run: prose, styles, and set-up such as a manifest, which the tests may need.
 */
export type Role = 'code' | 'built' | 'test' | 'other';

/** A side is absent where the file is, and has no text where that is not UTF-8. */
export interface ChangedFile {
  path: string;
  role: Role;
  before?: Source;
  after?: Source;
  /** Stands for its new content. */
  digest: string;
}

/** The paths that differ between a base and the checkout, or a commit. */
export interface ChangeToRead {
  root: string;
  base: string;
  commit?: string;
  paths: readonly string[];
}

/** Syntax trees take about a hundred times the memory of their text. Files past this get their hunks put back. */
const MOST_PARSED = 2 * LARGEST_PARSED;
const LARGEST = 16 * 1024 * 1024;

/** A file as a checkout of this commit would have it. */
export function readAt(root: string, commit: string, path: string): string | undefined {
  const { ok, stdout } = runGit(root, ['cat-file', '--filters', `${commit}:${path}`]);
  return ok ? stdout : undefined;
}

function readNow({ root, commit }: ChangeToRead, path: string): string | undefined {
  if (commit) return readAt(root, commit, path);
  return unlessUnreadable(() => {
    const stats = lstatSync(join(root, path));
    return stats.isFile() && stats.size <= LARGEST ? readFileSync(join(root, path), 'utf8') : `\0${stats.mtimeMs}`;
  });
}

/** The kinds of the files that have this file's name in them. */
function findUsers({ root, commit }: ChangeToRead, path: string): Set<string> {
  const search = ['grep', '-l', '-z', '-I', '-F', '-e', posix.basename(path), commit ?? '--untracked'];
  const users = fields(runGit(root, search).stdout).map((each) => each.slice(commit ? commit.length + 1 : 0));
  return new Set(users.filter((each) => each !== path).map(classifyFile));
}

function roleOf(change: ChangeToRead, path: string, isNew: boolean, hasOtherCode: boolean): Role {
  const kind = classifyFile(path);
  if (kind === 'code' || kind === 'test') return kind;
  // A tool reads its settings from the root of a package. Elsewhere, `app.config.js` is the product's own.
  const isInPackageRoot = (): boolean =>
    !path.includes('/') || existsSync(join(change.root, posix.dirname(path), 'package.json'));
  if (kind === 'setup' && /^[^.].*\.conf(ig)?\.[cm]?[jt]s$/.test(path) && !isInPackageRoot()) return 'code';
  if (kind !== 'data') return 'other';
  const users = findUsers(change, path);
  if (users.has('code')) return 'code';
  if (/(^|\/)fixtures?\//.test(path) || (users.has('test') && (isNew || hasOtherCode))) return 'test';
  return path.includes('/') || users.has('test') ? 'code' : 'other';
}

function findGenerated(root: string, paths: readonly string[]): Set<string> {
  const { stdout } = runGit(root, ['check-attr', '-z', '--stdin', 'linguist-generated'], { input: paths.join('\0') });
  return new Set([...stdout.matchAll(/([^\0]+)\0linguist-generated\0(?:set|true)\0/g)].map(([, path = '']) => path));
}

export async function readChange(change: ChangeToRead): Promise<ChangedFile[]> {
  const { root, base, paths } = change;
  const code = paths.filter((path) => classifyFile(path) === 'code');
  const generated = findGenerated(root, code);
  let room = MOST_PARSED;
  const files: ChangedFile[] = [];
  for (const path of paths) {
    const texts = [readAt(root, base, path), readNow(change, path)];
    const isText = texts.every((text) => !text || (text.length <= LARGEST && !/[\0\ufffd]/.test(text)));
    const named = roleOf(change, path, texts[0] === undefined, code.length > 0);
    // With no source beside them in the change, generated files are the code.
    const isBuilt = named === 'code' && (generated.has(path) || path.includes('.min.')) && generated.size < code.length;
    const isRead = isText && !isBuilt && named !== 'other';
    room -= isRead ? texts.reduce((sum, text = '') => sum + (text.length > LARGEST_PARSED ? 0 : text.length), 0) : 0;
    const [before, after] = await Promise.all(
      texts.map(async (text) =>
        text === undefined ? undefined : readSource(path, isRead ? text : '', isRead && room >= 0),
      ),
    );
    const declaresTests =
      /test|spec/i.test(posix.basename(path)) && listTests(after).some(({ assertions }) => assertions.length > 0);
    const isEmpty = texts.every((text) => !text);
    const role =
      isBuilt || (isEmpty && named === 'code') ? 'built' : declaresTests && !path.endsWith('.rs') ? 'test' : named;
    files.push({ path, role, before, after, digest: sha256(texts[1] ?? '\0') });
  }
  return files;
}

export const withRole = (files: readonly ChangedFile[], ...roles: Role[]): ChangedFile[] =>
  files.filter(({ role }) => roles.includes(role));

/** The files that hold tests, or what tests need. */
export function testFiles(files: readonly ChangedFile[]): ChangedFile[] {
  const hasInline = ({ before, after }: ChangedFile): boolean => [before, after].flatMap(listInlineTests).length > 0;
  return files.filter((file) => file.role === 'test' || (file.role === 'code' && hasInline(file)));
}

export function testsIn(files: readonly ChangedFile[], side: 'before' | 'after'): DeclaredTest[] {
  return testFiles(files).flatMap((file) => listTests(file[side]));
}

/** Stands for a file's code without its inline tests, whatever its comments and layout. */
function productKey(source: Source | undefined): string | undefined {
  const tests = listInlineTests(source);
  const nodes = source?.root?.children.filter((node) => !tests.includes(node));
  return /\.(vue|svelte)$/.test(source?.path ?? '') || !nodes
    ? source?.text
    : nodes.map((node) => codeKey(node)).join();
}

/** Whether there is anything to take away. */
export function hasCode(files: readonly ChangedFile[]): boolean {
  return withRole(files, 'code').some(({ before, after }) => !after?.text || productKey(before) !== productKey(after));
}

/** A comment that a compiler, a linter or the shell obeys. */
const DIRECTIVE =
  /^#!.*|(?:\/\/|\/\*|#)\W*(?:go:|\+build|eslint|@ts-|@jsx|__PURE__|type:|noqa|nolint|nosec|pragma|frozen_string|coding[:=]|<reference).*/gm;

/** Stands for a changed file's code, whatever its comments, layout and styles. It is empty where that is the base's. */
export function codeDigest({ role, before, after }: ChangedFile): string | undefined {
  if (role !== 'code' || !isParsed(after)) return undefined;
  const [old, now] = [before, after]
    .map((source) => source && withoutStyles(source))
    .map((source) => keyOf([productKey(source), source?.text.match(DIRECTIVE)]));
  return old === now ? '' : keyOf([old, now]).slice(0, 12);
}
