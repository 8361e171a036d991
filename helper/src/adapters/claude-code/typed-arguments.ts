import { distance } from 'fastest-levenshtein';
import { flagsOf, type Command } from '../../core/commands.ts';
import { misuse } from '../../core/failure.ts';
import { slashFor } from '../../core/ports/spelling.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import { list } from '../../core/text/words.ts';
import { slash } from '../../repo/ports.ts';

/**
 * `list` takes the known names that follow it, so that a title can come after `--skip design`.
 * `text` only announces the prose, as `-m` does, so within or after the prose it is a word like any other.
 * `authority` is a switch that counts only before the prose, since no rule can tell "fine, --land" from "hold off on
 * --land" in every language.
 */
export type FlagKinds = Record<string, 'switch' | 'authority' | 'value' | 'list' | 'text'>;

export interface Typed {
  flags: Map<string, string[]>;
  text: string;
  /** The `authority` flags that were only words of the text. */
  spoken: string[];
}

export interface Word {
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

export interface Layout {
  leading: Flag[];
  prose: Word[];
  trailing: Flag[];
  /** Whether a `text` flag said that what follows is prose. */
  isAnnounced: boolean;
}

const WORD = /(?:--[a-z-]+=)?(?:"[^"]*"|'[^']*'|“[^”]*”)(?=\s|$)|\S+/g;

export function kindsOf(command: Command): FlagKinds {
  const kinds = flagsOf(command).map(({ name, hasValue, takes, isAuthority }) => {
    if (hasValue) return [name, takes === 'list' ? 'list' : 'value'] as const;
    return [name, isAuthority ? 'authority' : 'switch'] as const;
  });
  return Object.fromEntries(kinds);
}

/** The typed flags of this command, as the CLI would hand them to its verb. */
export function optionsOf(command: Command, { flags }: Typed): object {
  const options = flagsOf(command).flatMap(({ name, hasValue, takes }): [string, unknown][] => {
    const [values, key] = [flags.get(name), name.replace(/^--(no-)?/, '')];
    if (!values) return [];
    if (!hasValue) return [[key, !name.startsWith('--no-')]];
    if (takes === 'list') return [[key, values.flatMap((value) => value.split(',')).filter(Boolean)]];
    return [[key, takes === 'repeated' ? values : takes ? Number(values.at(-1)) : values.at(-1)]];
  });
  return Object.fromEntries(options);
}

export function isSwitch(kind: FlagKinds[string] | undefined): boolean {
  return kind === 'switch' || kind === 'authority';
}

function unquoted(text: string): string {
  return /^"[^"]*"$|^'[^']*'$|^“[^”]*”$/.test(text) ? text.slice(1, -1) : text;
}

function kindOf({ text }: Word, kinds: FlagKinds): { name: string; inline?: string; kind?: FlagKinds[string] } {
  const [, name = '', inline] = /^(--?[a-z-]+)(?:=(.*))?$/s.exec(text) ?? [];
  return { name, inline, kind: Object.hasOwn(kinds, name) ? kinds[name] : undefined };
}

/**
 * Reads the flags from word `from` on. `next` is the first word that is not one. A `text` flag needs a quoted value.
 */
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
    // A switch takes no value, so --land=no is not --land.
    if (isSwitch(kind) && inline !== undefined) break;
    const value = isSwitch(kind) ? '' : (inline ?? words[next + 1]?.text);
    if (!kind || value === undefined || (kind === 'text' && value === unquoted(value))) break;
    next += isSwitch(kind) || inline !== undefined ? 1 : 2;
    const span = { start: word.start, end: words[next - 1]?.end ?? word.end };
    flags.push({ name, value: unquoted(value), ...span });
    while (kind === 'list' && names.includes(words[next]?.text ?? ''))
      flags.push({ name, value: words[next++]?.text ?? '', ...span });
  }
  return { flags, next };
}

/**
 * Splits a line into leading flags, prose and trailing flags. Trailing flags count only if they run to the line's end.
 */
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
  return { leading, prose: rest.slice(0, end), trailing: readFlags(rest, end, after, names).flags, isAnnounced };
}

/**
 * Refuses a first word that looks like a mistyped flag: one that stands alone, or is close to one of ours. Prose may
 * otherwise open with another program's flag, as in "--json prints nothing".
 */
function assertProse([first, second]: readonly Word[], kinds: FlagKinds, { mayOpen }: Reading): void {
  const unknownFlag = /^--[a-z][^=]*/.exec(first?.text ?? '')?.[0];
  const own = Object.keys(kinds);
  const isNear = (flag: string): boolean => distance(flag, unknownFlag ?? '') <= (flag.length > 5 ? 2 : 1);
  if (!unknownFlag || (second && mayOpen?.(unknownFlag) && !own.some(isNear))) return;
  const ofValue = isSwitch(kinds[unknownFlag]) ? 'takes no value' : 'needs a value';
  throw misuse(
    `${unknownFlag} ${own.includes(unknownFlag) ? ofValue : 'is no flag of this command'}.`,
    `Its flags are ${own.join(', ') || 'none'}. Put text that starts with -- in quotes.`,
  );
}

export interface Reading {
  /** What a `list` flag may take. */
  names?: readonly string[];
  /** Which unknown flags the prose may start with. */
  mayOpen?: (flag: string) => boolean;
  /** Whether a word that stands alone names something, such as a lane, and so is none of the person's own words. */
  isName?: (word: string) => boolean;
}

/** The `authority` flags that stand after the first of the person's own words. */
function lateFlags({ leading, prose, trailing, isAnnounced }: Layout, kinds: FlagKinds, { isName }: Reading): Flag[] {
  const [first, second] = prose;
  const isOnlyName = first && !second && !isAnnounced && isName?.(first.text);
  const words = leading.find(({ name }) => kinds[name] === 'text') ?? (isOnlyName ? undefined : first);
  if (!words) return [];
  return [...leading, ...trailing].filter(({ name, start }) => kinds[name] === 'authority' && start > words.start);
}

/** Parses a slash command's arguments. The prose is kept as typed, apostrophes and all. */
export function parseTyped(line: string, kinds: FlagKinds, reading: Reading = {}): Typed {
  const layout = layoutOf(line, kinds, reading.names);
  const { leading, prose, trailing, isAnnounced } = layout;
  if (!isAnnounced) assertProse(prose, kinds, reading);
  const late = lateFlags(layout, kinds, reading);
  const flags = new Map<string, string[]>();
  for (const flag of [...leading, ...trailing])
    if (!late.includes(flag)) flags.set(flag.name, [...(flags.get(flag.name) ?? []), flag.value]);
  const words = prose.length > 0 ? [unquoted(line.slice(prose[0]?.start, prose.at(-1)?.end))] : [];
  const text = [...words, ...late.map(({ name }) => name)].join(' ');
  const mentioned = new Set(text.match(/--[a-z-]+/g));
  return { flags, text, spoken: [...mentioned].filter((name) => kinds[name] === 'authority' && !flags.has(name)) };
}

interface Standing {
  workItem: string;
  currentNode?: string;
}

/** The commands that give what these flags would have given, from where the item stands now. */
function commandsFor(spoken: readonly string[], { workItem: id, currentNode }: Standing): string[] {
  const squash = spoken.includes('--squash') ? ' --squash' : '';
  const isSealed = currentNode === WORK_ITEM.nodes.at(-1)?.id;
  const toLand = isSealed ? slashFor({ id, slash }, 'land') : `${slashFor({ id, slash }, 'select')} --land`;
  return [
    ...(spoken.includes('--security')
      ? [`If the result needs your sign-off, type: ${slashFor({ id, slash }, 'approve')} --security`]
      : []),
    ...(spoken.includes('--land') || squash ? [`If you want it landed, type: ${toLand}${squash}`] : []),
  ];
}

/** Lines for the person, where a flag that gives authority was read as their words. They may have meant either. */
export function spokenNote({ spoken }: Typed, standing: Standing): string {
  if (spoken.length === 0) return '';
  const what = `${list(spoken)} ${spoken.length > 1 ? 'were' : 'was'} read as your words, and gave nothing.`;
  return ['', `${what} Such a flag counts only before your words.`, ...commandsFor(spoken, standing)].join('\n');
}
