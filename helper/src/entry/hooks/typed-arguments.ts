import { misuse } from '../../process/failure.ts';

/** `list` takes the known names that follow it, so that a title can come after `--skip design`. */
export type FlagKinds = Record<string, 'switch' | 'value' | 'list'>;

export interface Typed {
  flags: Map<string, string[]>;
  text: string;
}

interface Word {
  text: string;
  start: number;
  end: number;
}

const WORD = /(?:--[a-z-]+=)?(?:"[^"]*"|'[^']*'|“[^”]*”)(?=\s|$)|\S+/g;

function unquoted(text: string): string {
  return /^"[^"]*"$|^'[^']*'$|^“[^”]*”$/.test(text) ? text.slice(1, -1) : text;
}

/** The flags from this word on, and the first word that is none. */
function readFlags(
  words: readonly Word[],
  from: number,
  kinds: FlagKinds,
  names: readonly string[],
): { flags: [string, string][]; next: number } {
  const flags: [string, string][] = [];
  let next = from;
  for (let word = words[next]; word; word = words[next]) {
    const [, name = '', inline] = /^(--?[a-z-]+)(?:=(.*))?$/s.exec(word.text) ?? [];
    const kind = Object.hasOwn(kinds, name) ? kinds[name] : undefined;
    const value = kind === 'switch' ? '' : (inline ?? words[next + 1]?.text);
    if (!kind || value === undefined) break;
    next += kind === 'switch' || inline !== undefined ? 1 : 2;
    flags.push([name, unquoted(value)]);
    while (kind === 'list' && names.includes(words[next]?.text ?? '')) flags.push([name, words[next++]?.text ?? '']);
  }
  return { flags, next };
}

/** People type prose here, apostrophes and all. So flags count before or after the text, and the text is kept as typed. */
export function parseTyped(line: string, kinds: FlagKinds, names: readonly string[] = []): Typed {
  const words = [...line.matchAll(WORD)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
  const leading = readFlags(words, 0, kinds, names);
  const stray = words[leading.next]?.text ?? '';
  if (/^--[a-z]/.test(stray)) {
    const problem = Object.hasOwn(kinds, stray) ? 'needs a value' : 'is no flag of this command';
    throw misuse(
      `${stray} ${problem}.`,
      `Its flags are ${Object.keys(kinds).join(', ') || 'none'}. Put text that starts with -- in quotes.`,
    );
  }
  let end = leading.next;
  while (end < words.length && readFlags(words, end, kinds, names).next < words.length) end++;
  const flags = new Map<string, string[]>();
  for (const [name, value] of [...leading.flags, ...readFlags(words, end, kinds, names).flags]) {
    flags.set(name, [...(flags.get(name) ?? []), value]);
  }
  const text = end > leading.next ? line.slice(words[leading.next]?.start, words[end - 1]?.end) : '';
  return { flags, text: unquoted(text) };
}
