import { OPAQUE, text, type Piece } from '../shell/syntax.ts';

/** A stretch of a word. A `group` is `( )`, `$( )` or `@( )`, and a `block` is `{ }`. */
export type Part = Piece | { kind: 'group' | 'block'; tokens: Token[] };

export interface WordToken {
  kind: 'word';
  parts: Part[];
  /** Its unquoted start, which tells a command's name or a parameter from a value. */
  bare: string;
}

export type Token = WordToken | { kind: 'mark'; text: string } | { kind: 'assign'; name: string; isPlain: boolean };

interface Cursor {
  source: string;
  at: number;
}

function take(cursor: Cursor, pattern: RegExp): RegExpExecArray | undefined {
  pattern.lastIndex = cursor.at;
  const found = pattern.exec(cursor.source) ?? undefined;
  if (found) cursor.at = pattern.lastIndex;
  return found;
}

/** PowerShell's variable names ignore case, and `$env:NAME` is treated like `$NAME`. */
function nameOf(variable: string): string {
  return variable.toUpperCase().replace(/^ENV:/, '');
}

/** What expands both inside and outside double quotes. */
function expansion(cursor: Cursor): Part | undefined {
  if (take(cursor, /\$\(/y)) return { kind: 'group', tokens: tokensUntil(cursor, ')') };
  const variable = take(cursor, /\$(?:\{([^}]*)\}|(\w+(?::\w+)?))/y);
  if (variable) return { kind: 'variable', name: nameOf(variable[1] ?? variable[2] ?? ''), quoted: true };
  const escaped = take(cursor, /`([^])/y)?.[1];
  return escaped === undefined ? undefined : text({ n: '\n', r: '\r', t: '\t' }[escaped] ?? escaped);
}

function expandable(cursor: Cursor, end: RegExp): Part[] {
  const parts: Part[] = [text('')];
  while (!take(cursor, end)) {
    const part = expansion(cursor);
    const plain = part ? '' : take(cursor, /""|[^][^"$`\n]*/y)?.[0];
    if (plain === undefined) throw new SyntaxError('A string is not closed.');
    parts.push(part ?? text(plain === '""' ? '"' : plain));
  }
  return parts;
}

function nextParts(cursor: Cursor): Part[] | undefined {
  const literal = take(cursor, /@' *\n([^]*?)\n'@|'((?:[^']|'')*)'/y);
  if (literal) return [text(literal[1] ?? literal[2]?.replaceAll("''", "'") ?? '')];
  if (take(cursor, /@" *\n/y)) return expandable(cursor, /\n"@/y);
  if (take(cursor, /"/y)) return expandable(cursor, /"(?!")/y);
  if (take(cursor, /@?\(/y)) return [{ kind: 'group', tokens: tokensUntil(cursor, ')') }];
  if (take(cursor, /@\{/y)) {
    // Skip a hash table, whose keys would otherwise be read as commands.
    tokensUntil(cursor, '}');
    return [OPAQUE];
  }
  if (take(cursor, /\{/y)) return [{ kind: 'block', tokens: tokensUntil(cursor, '}') }];
  const part = expansion(cursor);
  if (part) return take(cursor, /(?=\.\w|\[)/y) ? [part, OPAQUE] : [part];
  const plain = take(cursor, /[^\s'"`$(){};|&,]+|\$/y);
  return plain && [text(plain[0])];
}

function wordAt(cursor: Cursor): WordToken {
  const bare = take(cursor, /(?!@)[^\s'"`$(){};|&,]*/y)?.[0] ?? '';
  const parts: Part[] = bare ? [text(bare)] : take(cursor, /@\w+/y) ? [OPAQUE] : [];
  // A redirect may touch a value, as in "x">out, but within a bare word it is part of the word.
  while (!take(cursor, bare ? /(?=`\n)/y : /(?=`\n|>)/y)) {
    const next = nextParts(cursor);
    if (!next) break;
    parts.push(...next);
  }
  if (parts.length === 0) throw new SyntaxError('A bracket or a quote has no partner.');
  return { kind: 'word', parts, bare };
}

function tokensUntil(cursor: Cursor, closer: string | undefined): Token[] {
  const tokens: Token[] = [];
  for (;;) {
    while (take(cursor, /[^\S\n]+|`\n|<#[^]*?#>|#.*|[\d*]>&\d|--%/y));
    if (cursor.source[cursor.at] === closer) break;
    const mark = take(cursor, /&&|\|\||[\d*]?>>?|[\n;|&,]/y)?.[0];
    const last = tokens.at(-1);
    const assigned = !mark && last?.kind !== 'word' && take(cursor, /(?:\[\w+\])?\$([\w:]+) *([-+*/]?)=\s*/y);
    // A line that ends in `|`, `,`, `&&` or `||` continues on the next.
    if (mark === '\n' && last?.kind === 'mark' && /^(\||,|&&|\|\|)$/.test(last.text)) continue;
    if (mark) tokens.push({ kind: 'mark', text: mark });
    else if (assigned) tokens.push({ kind: 'assign', name: nameOf(assigned[1] ?? ''), isPlain: !assigned[2] });
    else tokens.push(wordAt(cursor));
  }
  cursor.at++;
  return tokens;
}

/** Throws a SyntaxError where PowerShell would run nothing either. */
export function tokensOf(source: string): Token[] {
  return tokensUntil({ source: source.replaceAll('\r\n', '\n'), at: 0 }, undefined);
}
