/** The subset of bash that the guard follows. */
export type Piece =
  | { kind: 'text' | 'glob'; text: string }
  | { kind: 'home' }
  | { kind: 'choice'; texts: string[] }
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

export type Script =
  | Command
  | { kind: 'list' | 'pipe'; steps: Script[] }
  | { kind: 'and' | 'or'; left: Script; right: Script }
  | { kind: 'if'; test: Script; yes: Script; no: Script }
  | { kind: 'subshell' | 'not' | 'maybe'; body: Script }
  | { kind: 'for'; name: string; words: Word[]; body: Script }
  | { kind: 'function'; name: string; body: Script }
  | { kind: 'redirected'; body: Script; redirects: Redirect[] }
  | { kind: 'unparsable' };

/** Stands for a part of a value that is known only by running the command. No real argument can contain it. */
export const UNKNOWN = '\0';

/** Stands for the words of an expansion that has too many to list. */
export const TOO_MANY = `${UNKNOWN}many`;

export function isKnown(text: string | undefined): text is string {
  return text !== undefined && !text.includes(UNKNOWN);
}
