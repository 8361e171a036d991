import { OPAQUE, text, type Redirect, type Script, type Word } from '../shell/syntax.ts';
import { cmdlet, cmdletForMethod, command, lines, type Argument } from './cmdlets.ts';
import { tokensOf, type Part, type Token, type WordToken } from './tokens.ts';

const isMark = (token: Token | undefined, pattern: RegExp): boolean =>
  token?.kind === 'mark' && pattern.test(token.text);

function split(tokens: Token[], pattern: RegExp): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (isMark(token, pattern)) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs;
}

function wordOf({ parts, bare }: WordToken): Word {
  // In PowerShell a backslash separates folders on every system. Text with a quote or a line break is not a path.
  const isPath = !parts.some((part) => part.kind === 'text' && /["\n]/.test(part.text));
  const pieces = parts.map((part: Part, at): Word => {
    if ('tokens' in part) {
      if (part.kind === 'block') return [OPAQUE];
      const script = scriptOf(part.tokens);
      const next = parts[at + 1];
      const hasMember = at === 0 && next?.kind === 'text' && /^[.[]/.test(next.text);
      return [hasMember ? { kind: 'opaque', scripts: [script] } : { kind: 'output', script, quoted: true }];
    }
    if (part.kind !== 'text' || !isPath) return [part];
    const path = part.text.replaceAll('\\', '/');
    const isHome = at === 0 && /^~([\\/]|$)/.test(bare);
    return isHome ? [{ kind: 'variable', name: 'HOME', quoted: true }, text(path.slice(1))] : [text(path)];
  });
  return pieces.flat();
}

/** The members of `@('a', 'b')`, or else the one word. */
function membersOf(token: WordToken): Word[] {
  const [only, ...others] = token.parts;
  const members = only?.kind === 'group' && others.length === 0 ? split(only.tokens, /^[,\n]$/) : [];
  const values = members.flat().filter((each): each is WordToken => each.kind === 'word' && !each.bare);
  const isList = values.length > 1 && values.length === members.flat().length && members.every((run) => run.length < 2);
  return (isList ? values : [token]).map(wordOf);
}

function argumentsOf(tokens: Token[]): Argument[] {
  const args: Argument[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.kind !== 'word') continue;
    if (isMark(tokens[at - 1], /^,$/) && args.length > 0) args.at(-1)?.words.push(...membersOf(token));
    else args.push({ words: membersOf(token), parameter: /^-([a-z]+)(:|$)/i.exec(token.bare)?.[1]?.toLowerCase() });
  }
  return args;
}

/** The arguments of a .NET method. A computed one, as in `$a + 'b'`, is unknown. */
function methodArguments(part: Part | undefined): Argument[] {
  return split(part?.kind === 'group' ? part.tokens.filter((each) => !isMark(each, /\n/)) : [], /^,$/).map(
    ([first, ...more]) => ({ words: [first?.kind === 'word' && more.length === 0 ? wordOf(first) : [OPAQUE]] }),
  );
}

function makeCall(tokens: Token[]): Script {
  const isInvoked = isMark(tokens[0], /^&$/) || (tokens[0]?.kind === 'word' && tokens[0].bare === '.');
  const [head, ...tail] = tokens.slice(isInvoked ? 1 : 0);
  if (head?.kind !== 'word') return command('true');
  if (!head.bare && !isInvoked) {
    const [value, ...operators] = argumentsOf(tokens).map(({ words }) => words);
    return lines(operators.length > 0 ? [[OPAQUE], ...(value ?? []), ...operators.flat()] : (value ?? []));
  }
  const forMethod = cmdletForMethod(head.bare.toLowerCase());
  const args = forMethod ? methodArguments(head.parts[1]) : argumentsOf(tail);
  const program = forMethod ? [] : wordOf(head);
  const spelt = program.map((piece) => (piece.kind === 'text' ? piece.text : '/')).join('');
  // Windows finds a program whatever its case, and a cmdlet may be given with its module.
  const name = spelt.toLowerCase().replace(/^microsoft\.powershell\.\w+\//, '');
  const named = name.includes('/') ? program : [text(name.replace(/\.exe$/, ''))];
  return (
    cmdlet(forMethod ?? name, args) ?? {
      kind: 'command',
      assignments: [],
      words: [named, ...args.flatMap(({ words }) => words)],
    }
  );
}

/** A block, as of `if`, `try` or `ForEach-Object`, is taken as a branch that may run. */
function blocksIn(tokens: Token[]): Script[] {
  return tokens
    .flatMap((token) => (token.kind === 'word' ? token.parts : []))
    .flatMap((part): Script[] => (part.kind === 'block' ? [scriptOf(part.tokens)] : []));
}

function stageOf(tokens: Token[]): Script {
  const redirects: Redirect[] = [];
  const rest: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    if (token.kind === 'word' && before?.kind === 'mark' && before.text.endsWith('>')) {
      const [first] = token.parts;
      const isNowhere = /^nul$/i.test(token.bare) || (first?.kind === 'variable' && first.name === 'NULL');
      redirects.push({
        kind: before.text.endsWith('>>') ? 'append' : 'write',
        isStandard: /^[1*>]/.test(before.text),
        word: isNowhere ? [text('/dev/null')] : wordOf(token),
      });
    } else if (!isMark(token, />/)) rest.push(token);
  }
  const call = makeCall(rest);
  const blocks = blocksIn(rest);
  const body: Script = blocks.length > 0 ? { kind: 'list', steps: [...blocks, call] } : call;
  return redirects.length > 0 ? { kind: 'redirected', body, redirects } : body;
}

function statementOf(tokens: Token[]): Script {
  const [first, ...rest] = tokens;
  if (first?.kind === 'assign') {
    const value: Word = [
      ...(first.isPlain ? [] : [OPAQUE]),
      { kind: 'output', script: statementOf(rest), quoted: true },
    ];
    return { kind: 'command', assignments: [{ name: first.name, value }], words: [] };
  }
  const stages = split(tokens, /^\|$/).map(stageOf);
  return stages.length === 1 && stages[0] ? stages[0] : { kind: 'pipe', steps: stages };
}

/** A statement after `&&` or `||` is meant to run, so it is judged like any other. */
function scriptOf(tokens: Token[]): Script {
  const statements = split(tokens, /^(\n|;|&&|\|\|)$/).filter((run) => run.length > 0);
  return { kind: 'list', steps: statements.map(statementOf) };
}

const LONGEST = 2 ** 21;

/** Parses the simple part of PowerShell into the guard's shell syntax. */
export function parsePowerShell(source: string): Script {
  try {
    return source.length > LONGEST ? { kind: 'unparsable' } : scriptOf(tokensOf(source));
  } catch {
    return { kind: 'unparsable' };
  }
}

/**
 * Whether a command has only words and simple strings. The parser is partial, so only such a command may skip the
 * permission prompt.
 */
export function isPlainPowerShell(source: string): boolean {
  return source.length < 2000 && /^(?:[\w ./\\:=-]|"[\w .,/\\:-]*"|'[\w .,/\\:-]*')+$/.test(source);
}
