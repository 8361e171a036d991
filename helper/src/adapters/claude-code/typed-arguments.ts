import { distance } from 'fastest-levenshtein';
import { misuse } from '../../core/failure.ts';

/**
 * `list` takes the known names that follow it, so that a title can come after `--skip design`.
 * `text` only announces the prose, as `-m` does, so within or after the prose it is a word like any other.
 */
export type FlagKinds = Record<string, 'switch' | 'value' | 'list' | 'text'>;

export interface Typed {
  flags: Map<string, string[]>;
  text: string;
}

interface Word {
  text: string;
  start: number;
  end: number;
}

export interface Flag {
  name: string;
  value: string;
  start: number;
  end: number;
}

interface Layout {
  leading: Flag[];
  prose: Word[];
  trailing: Flag[];
  /** Whether a `text` flag said that what follows is prose. */
  isAnnounced: boolean;
}

const WORD = /(?:--[a-z-]+=)?(?:"[^"]*"|'[^']*'|“[^”]*”)(?=\s|$)|\S+/g;
/** After one of these the sentence is not over, so a flag is what it speaks of: "do not --land". */
const UNFINISHED = /^(?:not|don['’]?t|never|no|without|with|the|an?|of|for|to|about|from|as|like|or|use|using)$/i;

function unquoted(text: string): string {
  return /^"[^"]*"$|^'[^']*'$|^“[^”]*”$/.test(text) ? text.slice(1, -1) : text;
}

function kindOf({ text }: Word, kinds: FlagKinds): { name: string; inline?: string; kind?: FlagKinds[string] } {
  const [, name = '', inline] = /^(--?[a-z-]+)(?:=(.*))?$/s.exec(text) ?? [];
  return { name, inline, kind: Object.hasOwn(kinds, name) ? kinds[name] : undefined };
}

/** The flags from this word on, and the first word that is none. A `text` flag is one only with a value in quotes. */
function readFlags(
  words: readonly Word[],
  from: number,
  kinds: FlagKinds,
  names: readonly string[],
): { flags: Flag[]; next: number } {
  const flags: Flag[] = [];
  let next = from;
  for (let word = words[next]; word; word = words[next]) {
    const { name, inline, kind } = kindOf(word, kinds);
    const value = kind === 'switch' ? '' : (inline ?? words[next + 1]?.text);
    if (!kind || value === undefined || (kind === 'text' && value === unquoted(value))) break;
    next += kind === 'switch' || inline !== undefined ? 1 : 2;
    const span = { start: word.start, end: words[next - 1]?.end ?? word.end };
    flags.push({ name, value: unquoted(value), ...span });
    while (kind === 'list' && names.includes(words[next]?.text ?? ''))
      flags.push({ name, value: words[next++]?.text ?? '', ...span });
  }
  return { flags, next };
}

/** Flags count before the prose, and after it where they run to the end of the line. */
export function layoutOf(line: string, kinds: FlagKinds, names: readonly string[] = []): Layout {
  const words = [...line.matchAll(WORD)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
  const { flags: leading, next } = readFlags(words, 0, kinds, names);
  const rest = words.slice(next);
  const { name = '', inline, kind } = rest[0] ? kindOf(rest[0], kinds) : {};
  const isAnnounced = kind === 'text' && Boolean(inline ?? rest[1]);
  if (isAnnounced && rest[0] && inline) rest[0] = { ...rest[0], text: inline, start: rest[0].start + name.length + 1 };
  else if (isAnnounced) rest.shift();
  const after = Object.fromEntries(Object.entries(kinds).filter(([, each]) => each !== 'text'));
  let end = Math.min(1, rest.length);
  while (end < rest.length && readFlags(rest, end, after, names).next < rest.length) end++;
  if (UNFINISHED.test(rest[end - 1]?.text ?? '')) end = rest.length;
  return { leading, prose: rest.slice(0, end), trailing: readFlags(rest, end, after, names).flags, isAnnounced };
}

/** Prose may open with some program's flag, as in "--json prints nothing". Alone, or nearly one of ours, it is a slip. */
function assertProse([first, second]: readonly Word[], kinds: FlagKinds, mayOpen: (word: string) => boolean): void {
  const stray = /^--[a-z][^=]*/.exec(first?.text ?? '')?.[0];
  const own = Object.keys(kinds);
  const isNear = (flag: string): boolean => distance(flag, stray ?? '') <= (flag.length > 5 ? 2 : 1);
  if (!stray || (second && mayOpen(stray) && !own.some(isNear))) return;
  throw misuse(
    `${stray} ${own.includes(stray) ? 'needs a value' : 'is no flag of this command'}.`,
    `Its flags are ${own.join(', ') || 'none'}. Put text that starts with -- in quotes.`,
  );
}

/** People type prose here, apostrophes and all, and it is kept as typed. `mayOpen` says which unknown flags may open it. */
export function parseTyped(
  line: string,
  kinds: FlagKinds,
  names: readonly string[] = [],
  mayOpen: (word: string) => boolean = () => false,
): Typed {
  const { leading, prose, trailing, isAnnounced } = layoutOf(line, kinds, names);
  if (!isAnnounced) assertProse(prose, kinds, mayOpen);
  const flags = new Map<string, string[]>();
  for (const { name, value } of [...leading, ...trailing]) flags.set(name, [...(flags.get(name) ?? []), value]);
  return { flags, text: prose.length > 0 ? unquoted(line.slice(prose[0]?.start, prose.at(-1)?.end)) : '' };
}
