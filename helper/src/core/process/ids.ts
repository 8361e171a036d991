import { misuse } from '../failure.ts';

const LONGEST_SLUG = 48;
const ID = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]{0,79}$/u;
/** What git refuses in a branch's name, or Windows in a folder's. */
const UNUSABLE = /\.\.|\.$|\.lock$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export function isId(text: string): boolean {
  return ID.test(text) && !UNUSABLE.test(text);
}

export function assertId(text: string): string {
  if (isId(text)) return text;
  throw misuse(
    `"${text}" cannot be an item's id: it names one folder inside the spec folder, and a branch.`,
    'Use up to 80 letters, digits, ".", "_" and "-", as in csv-export.',
  );
}

const LONGEST_TITLE = 60;
const LEAD_IN = /^(?:(?:please|hey|ok|so|can you|could you|let's|i(?: would|'d)? (?:want|need|like)(?: you)? to),? )+/i;
const LOOSE_END = /(?: (?:a|an|the|and|or|but|so|that|to|of|in|on|at|for|with|when|if|is|it|as|by|from))+$/i;

/** A request that is too long for a title is cut to its first clause, or else at a word. */
export function shortTitle(request: string): string {
  if (request.length <= LONGEST_TITLE) return request;
  const words = request.replace(LEAD_IN, '');
  const clause = /^(.{20,}?)(?:[.,;:!?] | [-–—(]| so | because | but | which )/.exec(words)?.[1] ?? words;
  if (clause.length <= LONGEST_TITLE) return clause;
  const cut = Array.from(clause)
    .slice(0, LONGEST_SLUG + 1)
    .join('');
  return cut.replace(/(?<=.{20}) \S*$/, '').replace(LOOSE_END, '');
}

export function slugOf(title: string): string {
  const words =
    title
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const letters = Array.from(words.join('-'));
  const cut = letters.slice(0, LONGEST_SLUG + 1).join('');
  const slug = letters.length > LONGEST_SLUG && cut.includes('-') ? cut.slice(0, cut.lastIndexOf('-')) : cut;
  if (slug === '')
    throw misuse(`"${title}" has no letter or digit to make an id from.`, 'Give a title in words, or add --id ID.');
  return isId(slug) ? slug : `${slug}-item`;
}

export const REPOSITORY = String.raw`[\w-]+/(?!\.\.?(?:[/#]|$))[\w.-]+?`;

export function assertRepository(name: string): string {
  if (new RegExp(`^${REPOSITORY}$`).test(name)) return name;
  throw misuse(`"${name}" is no repository.`, 'Write it as owner/name.');
}
