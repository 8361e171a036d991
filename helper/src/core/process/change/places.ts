import { posix } from 'node:path';
import { closest } from 'fastest-levenshtein';
import type { Document } from '../../documents/facts.ts';
import { descendants, type Block } from '../../documents/markdown/blocks.ts';
import { folded, readable } from '../../documents/markdown/inline.ts';
import { pinnedBlocks, sectionAt } from '../../documents/markdown/sections.ts';
import { keyOf } from '../../hash.ts';
import { listMapped } from '../capabilities.ts';
import { previewPlace } from '../record/previews.ts';
import { latest } from '../record/record.ts';
import type { Comment } from '../record/review-entries.ts';
import type { Item } from '../snapshot.ts';

/** A place that exists, as a comment records it. */
export type FoundPlace = Pick<Comment, 'where' | 'file' | 'line' | 'lastLine' | 'was'>;

const FORMS = [
  /^([^\s:：#]+)\s*[:：](?!\d+\b(?:[-:]\d+)?[:：\s])\s*/,
  /^([^\n:：]+?\.md#[^\n:：]*?)\s*[:：]\s*/i,
  /^((?:[A-Za-z]:[\\/])?[^\n:：]+:\d+(?:-\d+)?)(?::\d+)?(?:\s*[:：]\s*|\s+)/,
  /^([^\n:：]+\.\w+)[:：]\s+/,
];

export const LINES = /^(.+):(\d+)(?:-(\d+))?$/;

/** Splits `WHERE: TEXT`. */
export function splitComment(given: string): { where: string; text: string } | undefined {
  const whole = given
    .replace(/\r\n?/g, '\n')
    .trim()
    .replace(/^`([^`\n]+)`/, '$1');
  const forms = /^[A-Za-z]:[\\/]/.test(whole) ? FORMS.slice(2) : FORMS;
  const [lead = '', where] = forms.map((form) => form.exec(whole)).find(Boolean) ?? [];
  const text = whole.slice(lead.length).trim();
  return where && text ? { where: where.trim(), text } : undefined;
}

/** Splits off what the page adds to a comment: the text that was pointed at. */
export function splitQuote(given: string): { text: string; quote?: string } {
  const [, text = given, quote] = /^(.+?) ⟦(.*)⟧$/s.exec(given) ?? [];
  return { text, quote: quote || undefined };
}

/** A heading's anchor, as GitHub makes it. */
export function headingSlug(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
}

/** Gives the anchors of one document's headings, in their order. A repeated one gets a number, as on GitHub. */
export function headingAnchors(): (text: string) => string {
  const seen = new Map<string, number>();
  return (text) => {
    const slug = headingSlug(text);
    const repeats = seen.get(slug) ?? 0;
    seen.set(slug, repeats + 1);
    return repeats > 0 ? `${slug}-${repeats}` : slug;
  };
}

function sectionsOf({ name, blocks }: Document): FoundPlace[] {
  const anchorOf = headingAnchors();
  const words = (each: readonly Block[]): string[] => descendants(each).map(({ text }) => folded(text));
  return pinnedBlocks(blocks).flatMap((block, at, pinned) => {
    if (block.kind !== 'heading') return [];
    const was = keyOf(words(sectionAt(pinned, at).blocks)).slice(0, 16);
    return { where: `${name}#${anchorOf(readable(block.text))}`, was };
  });
}

export function criteriaOf(item: Item): FoundPlace[] {
  return [...item.chain.criteria, ...item.chain.abuseCases, ...listMapped(item)].map(({ id, text }) => ({
    where: id,
    was: keyOf(text).slice(0, 16),
  }));
}

function documentNamed({ documents }: Item, path: string): Document | undefined {
  return [...documents.values()].find(({ name, file }) => path === name || path === file);
}

const tidied = (path: string): string => posix.normalize(path.normalize('NFC').replaceAll('\\', '/'));

/** The file that a path means, and how many lines it has. A deleted file has those that it had. */
function findFile(item: Item, path: string): { name: string; file: string; lines: number } | undefined {
  if (/^(\/|\.\.(\/|$)|[A-Za-z]:)/.test(path)) return undefined;
  const document = documentNamed(item, path);
  const file = document?.file ?? path;
  const text = item.versions.now(file) ?? item.versions.atBase(file);
  return text === undefined
    ? undefined
    : { name: document?.name ?? file, file, lines: text.replace(/\n$/, '').split('\n').length };
}

function previewsOf({ record }: Item): FoundPlace[] {
  return (latest(record, 'previewed')?.previews ?? []).map(({ after }, at) => ({
    where: previewPlace(at),
    was: keyOf(after).slice(0, 16),
  }));
}

export function findPlace(item: Item, where: string): FoundPlace | undefined {
  const criterion = [...criteriaOf(item), ...previewsOf(item)].find(
    (each) => each.where.toLowerCase() === where.toLowerCase(),
  );
  if (criterion) return criterion;
  const [, name, heading] = /^(.+?\.md)#(.*)$/i.exec(where) ?? [];
  const document = name === undefined ? undefined : documentNamed(item, tidied(name));
  if (document)
    return sectionsOf(document).find((each) => each.where === `${document.name}#${headingSlug(heading?.trim() ?? '')}`);
  const [, path = where, digits, last] = LINES.exec(where) ?? [];
  const found = findFile(item, tidied(path));
  const line = digits === undefined ? undefined : Number(digits);
  if (!found || (line !== undefined && (line < 1 || line > found.lines))) return undefined;
  const lastLine = line && Number(last) > line ? Math.min(Number(last), found.lines) : undefined;
  const lines = line === undefined ? '' : `:${line}${lastLine ? `-${lastLine}` : ''}`;
  return { where: found.name + lines, file: found.file, line, lastLine };
}

/** Where the quoted text is now, if it has left `where` for one other line or criterion. */
export function followQuote(item: Item, where: string, quote = ''): string {
  const [, path, line] = LINES.exec(where) ?? [];
  const file = path && findFile(item, tidied(path))?.file;
  const places = file
    ? (item.versions.now(file) ?? '').split('\n').map((text, at) => ({ id: `${path}:${at + 1}`, text }))
    : [...item.chain.criteria, ...item.chain.abuseCases].map(({ id, text }) => ({ id, text: readable(text) }));
  const isOfThem = line !== undefined || /^[A-Z]{1,3}[\d.]+$/.test(where);
  const fitting = quote && isOfThem ? places.filter(({ text }) => folded(text).startsWith(quote.trim())) : [];
  return fitting.length === 1 ? (fitting[0]?.id ?? where) : where;
}

/** The place that someone most likely meant by one that does not exist. */
export function nearestPlace(item: Item, where: string): string | undefined {
  const documents = [...item.documents.values()];
  const nearest = (text: string, among: string[]): string | undefined =>
    among.find((each) => each.endsWith(`/${text}`)) ?? (among.length > 0 ? closest(text, among) : undefined);
  if (where.includes('#'))
    return nearest(
      where.toLowerCase(),
      documents.flatMap(sectionsOf).map((each) => each.where),
    );
  const [, path = where, digits] = LINES.exec(where) ?? [];
  const ids = criteriaOf(item).map((each) => each.where);
  if (digits === undefined && /^\p{L}{1,4}[\d.-]+$/u.test(where) && ids.length > 0)
    return nearest(where.toUpperCase(), ids);
  const paths = [...item.diff().changes.map((change) => change.path), ...documents.map(({ name }) => name)];
  const found = findFile(item, tidied(path)) ?? findFile(item, nearest(tidied(path), paths) ?? '');
  return (
    found && (digits === undefined ? found.name : `${found.name}:${Math.max(1, Math.min(Number(digits), found.lines))}`)
  );
}
