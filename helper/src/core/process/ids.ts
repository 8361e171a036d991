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
