/** As much of a shell's syntax as it takes to find the programs that a command runs, and their arguments. */
export type Piece =
  | { kind: 'text'; text: string }
  | { kind: 'variable'; name: string; quoted: boolean }
  | { kind: 'output'; script: Script; quoted: boolean }
  /** Its value cannot be told, but the scripts within it still run. */
  | { kind: 'opaque'; scripts: Script[] };

export type Word = Piece[];

export interface Redirect {
  /** `text` is a heredoc or a here-string. */
  kind: 'write' | 'append' | 'read' | 'text';
  /** Whether it stands for standard input or output, and no other descriptor. */
  isStandard: boolean;
  word: Word;
}

export interface Command {
  kind: 'command';
  assignments: { name: string; value: Word }[];
  words: Word[];
}

/** Conditions and loops are lists, since each of their parts may run. Each step of a pipe has a shell of its own. */
export type Script =
  | Command
  | { kind: 'list' | 'pipe'; steps: Script[] }
  | { kind: 'for'; name: string; words: Word[]; body: Script }
  | { kind: 'function'; name: string; body: Script }
  | { kind: 'redirected'; body: Script; redirects: Redirect[] }
  | { kind: 'unparsable' };

/** Stands for a part of a value that is known only by running the command. No real argument can contain it. */
export const UNKNOWN = '\0';

/** Stands before each `*`, `?` or `[…]` that is a wildcard. The guard never lists what a glob matches. */
export const WILDCARD = '\u0001';

export function asGlob(value: string): string {
  return value.replace(/[*?]|\[[^\]/]+\]/g, `${WILDCARD}$&`);
}

export const OPAQUE: Piece = { kind: 'opaque', scripts: [] };

export function text(value: string): Piece {
  return { kind: 'text', text: value };
}

export function isKnown(value: string | undefined): value is string {
  return value !== undefined && !value.includes(UNKNOWN) && !value.includes(WILDCARD);
}
