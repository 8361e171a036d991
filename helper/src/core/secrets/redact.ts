import { misuse } from '../failure.ts';
import type { Known } from './known.ts';
import { isWords, looksGenerated } from './looks.ts';
import { CREDENTIALS, PERSONAL_DATA, type Shape } from './shapes.ts';

export interface Secret {
  start: number;
  end: number;
  kind: string;
}

/** What stands in a secret's place, also after Markdown's escapes. It has no hash, by which a guess could be tested. */
const MARKER = /\\?\[redacted: ([\w ]{1,80})\\?\]/g;
const HIDDEN = /\[redacted: [\w ]{1,80}\]/;
/** A generated value is known by this much of its start, since runners and briefs cut long lines. */
const TELLING_START = 12;

/** The text as it is searched, at its own length: no marker passes for a value, and no escape breaks a token. */
function searchable(text: string): string {
  return text
    .replace(MARKER, (marker, kind: string) => `${kind}\``.padStart(marker.length, '`'))
    .replaceAll('\\_', '__');
}

function findShapes(text: string, shapes: readonly Shape[]): Secret[] {
  return shapes.flatMap(({ kind, pattern, accepts }) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const [start, end] = match.indices?.[1] ?? [match.index, match.index + match[0].length];
      return accepts?.(text.slice(start, end), match) === false ? [] : { start, end, kind };
    }),
  );
}

function findValue(text: string, value: string, name: string): Secret[] {
  const head = looksGenerated(value.slice(0, TELLING_START)) ? value.slice(0, TELLING_START) : value;
  const kind = name.replace(/\W/g, '').slice(0, 80) || 'variable';
  const found: Secret[] = [];
  for (let start = text.indexOf(head), end = 0; start >= 0; start = text.indexOf(head, end)) {
    end = start + head.length;
    while (end - start < value.length && text[end] === value[end - start]) end++;
    // A short value may occur by chance inside a digest.
    const isInWord = value.length < 8 && /[a-z\d]/i.test(text.charAt(start - 1) + text.charAt(end));
    if (!isInWord) found.push({ start, end, kind });
  }
  return found;
}

/** The secrets in a text, in order and never overlapping. */
export function findSecrets(text: string, known: Known, shapes: readonly Shape[] = CREDENTIALS): Secret[] {
  const searched = searchable(text);
  const values = [...known].flatMap(([value, name]) => findValue(searched, searchable(value), name));
  const merged: Secret[] = [];
  for (const secret of [...values, ...findShapes(searched, shapes)].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else merged.push(secret);
  }
  return merged;
}

function hide(text: string, secrets: readonly Secret[]): string {
  let [hidden, done] = ['', 0];
  for (const { start, end, kind } of secrets) {
    hidden += text.slice(done, start) + text.slice(start, end).replace(/\S(?:[^\r\n]*\S)?/g, `[redacted: ${kind}]`);
    done = end;
  }
  return hidden + text.slice(done);
}

/** The text with `[redacted: kind]` in place of each secret's value. Every line keeps its number. */
export function redact(text: string, known: Known, shapes: readonly Shape[] = CREDENTIALS): string {
  const hidden = hide(text, findSecrets(text, known, shapes));
  // A marker ends a word, and so may uncover a secret that stood right beside the first.
  return hidden === text ? text : hide(hidden, findSecrets(hidden, known, shapes));
}

/** As `redact`, and personal data is hidden too. */
export function redactLog(text: string, known: Known): string {
  return redact(text, known, [...CREDENTIALS, ...PERSONAL_DATA]);
}

/** For a command or an id, which would no longer work if a part of it were hidden. `what` opens the sentence. */
export function assertNoSecret(what: string, text: string, known: Known): void {
  const [secret] = findSecrets(text, known);
  if (!secret) return;
  throw misuse(
    `${what} holds a secret (${secret.kind}), and it would be committed: ${redact(text, known)}`,
    'Leave the value out, or name it by its variable, as in $API_TOKEN. If it is real, rotate it.',
  );
}

export function hasHidden(text: string): boolean {
  return HIDDEN.test(text);
}

/**
 * Whether a stored text is this one, perhaps with secrets hidden. It needs no variable, so it gives the same answer in a
 * clone that has no `.env`.
 */
export function standsFor(stored: string, text: string): boolean {
  if (stored === text || !hasHidden(stored)) return stored === text;
  const [first = '', ...rest] = stored.split(HIDDEN);
  if (!text.startsWith(first) || !text.endsWith(rest.at(-1) ?? '')) return false;
  let at = first.length;
  const fits = rest.every((part, index) => {
    const end = index === rest.length - 1 ? text.length - part.length : text.indexOf(part, at + 1);
    const value = end > at ? text.slice(at, end) : '';
    at = end + part.length;
    return /^\S{6,}$/.test(value) && !isWords(value);
  });
  return fits || redact(text, new Map()) === stored;
}
