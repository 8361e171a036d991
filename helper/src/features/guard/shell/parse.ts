import { forEachChild, parse, type SyntaxNode } from 'unbash';
import type { Piece, Redirect, Script, Word } from './syntax.ts';

type Of<Type extends SyntaxNode['type']> = Extract<SyntaxNode, { type: Type }>;

const LONGEST = 2 ** 21;
const UNPARSABLE: Script = { kind: 'unparsable' };
const NOTHING: Script = { kind: 'list', steps: [] };
const OPAQUE: Piece = { kind: 'opaque', scripts: [] };

function text(value: string): Piece {
  return { kind: 'text', text: value };
}

function scriptsWithin(node: SyntaxNode): Script[] {
  const scripts: Script[] = [];
  forEachChild(node, (child) => {
    if (child.type === 'Script' || child.type === 'CompoundList') scripts.push(scriptOf(child));
    else scripts.push(...scriptsWithin(child));
  });
  return scripts;
}

function piecesOf(part: SyntaxNode, quoted: boolean): Piece[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [text(part.value)];
    case 'DoubleQuoted':
      return [text(''), ...part.parts.flatMap((child) => piecesOf(child, true))];
    case 'Glob':
      return [{ kind: 'glob', text: part.text }];
    case 'SimpleExpansion':
      return [{ kind: 'variable', name: part.text.slice(1), quoted }];
    case 'ParameterExpansion':
      if (part.text === `\${${part.parameter}}`) return [{ kind: 'variable', name: part.parameter, quoted }];
      break;
    case 'CommandExpansion':
      return [{ kind: 'output', script: part.script ? scriptOf(part.script) : UNPARSABLE, quoted }];
    case 'BraceExpansion':
      if (/^\{[\w./-]*(,[\w./-]*)+\}$/.test(part.text)) {
        return [{ kind: 'choice', texts: part.text.slice(1, -1).split(',') }];
      }
      break;
    default:
  }
  return [{ kind: 'opaque', scripts: scriptsWithin(part) }];
}

function wordOf(word: SyntaxNode): Word {
  if (word.type === 'Assignment') return [text(`${word.name}=`), ...valueOf(word)];
  if (word.type !== 'Word') return piecesOf(word, false);
  const pieces = word.parts?.flatMap((part) => piecesOf(part, false)) ?? [text(word.value)];
  const [first, ...rest] = pieces;
  if (!word.text.startsWith('~') || first?.kind !== 'text') return pieces;
  return /^~(\/|$)/.test(word.text) ? [{ kind: 'home' }, text(first.text.slice(1)), ...rest] : [OPAQUE, ...rest];
}

function valueOf({ value, append, index }: Of<'Assignment'>): Word {
  return [...(append || index ? [OPAQUE] : []), ...(index ? wordOf(index) : []), ...wordOf(value)];
}

function heredocOf({ body, operator }: Of<'HereDoc'>): Word {
  const pieces = body.parts?.flatMap((part) => piecesOf(part, true)) ?? [text(body.text)];
  if (operator === '<<') return pieces;
  return pieces.map((piece) => (piece.kind === 'text' ? text(piece.text.replace(/^\t+/gm, '')) : piece));
}

function redirectOf(node: Of<'Redirect' | 'HereDoc' | 'HereString'>): Redirect {
  const { descriptor, operator } = node;
  const standard = operator.startsWith('<') ? 0 : 1;
  const isStandard = !descriptor || (descriptor.type === 'FileDescriptor' && descriptor.value === standard);
  if (node.type === 'HereDoc') return { kind: 'text', isStandard, word: heredocOf(node) };
  const word = node.target ? wordOf(node.target) : [OPAQUE];
  if (node.type === 'HereString') return { kind: 'text', isStandard, word: [...word, text('\n')] };
  if (operator === '<' || operator === '<&') return { kind: 'read', isStandard, word };
  if (operator === '>&' && /^(\d+-?|-)$/.test(node.target?.value ?? '')) {
    return { kind: 'write', isStandard, word: [text('/dev/fd')] };
  }
  if (operator === '>&' && !isStandard) return { kind: 'write', isStandard, word: [OPAQUE, ...word] };
  return { kind: operator.endsWith('>>') || operator === '<>' ? 'append' : 'write', isStandard, word };
}

function redirected(body: Script, redirects: Of<'Command'>['redirects']): Script {
  return redirects.length > 0 ? { kind: 'redirected', body, redirects: redirects.map(redirectOf) } : body;
}

function commandOf({ name, prefix, args, redirects }: Of<'Command'>): Script {
  const assignments = prefix.flatMap((node) =>
    node.type === 'Assignment' ? [{ name: node.name, value: valueOf(node) }] : [],
  );
  return redirected({ kind: 'command', assignments, words: (name ? [name, ...args] : []).map(wordOf) }, redirects);
}

function scriptOf(node: SyntaxNode): Script {
  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      if ('errors' in node && node.errors?.length) return UNPARSABLE;
      return { kind: 'list', steps: node.commands.map(scriptOf) };
    case 'Statement':
      return node.background ? { kind: 'subshell', body: scriptOf(node.command) } : scriptOf(node.command);
    case 'Command':
      return commandOf(node);
    case 'Redirected':
      return redirected(scriptOf(node.command), node.redirects);
    case 'Pipeline': {
      const body: Script = { kind: node.commands.length > 1 ? 'pipe' : 'list', steps: node.commands.map(scriptOf) };
      return node.prefixes.filter(({ type }) => type === 'Negation').length % 2 ? { kind: 'not', body } : body;
    }
    case 'AndOr':
      return node.commands
        .map(scriptOf)
        .reduce((left, right, at) => ({ kind: node.operators[at - 1] === '&&' ? 'and' : 'or', left, right }));
    case 'If':
      return [node, ...node.elif].reduceRight<Script>(
        (no, { clause, then }) => ({ kind: 'if', test: scriptOf(clause), yes: scriptOf(then), no }),
        node.else ? scriptOf(node.else) : NOTHING,
      );
    case 'For':
      return {
        kind: 'for',
        name: node.name.value,
        words: node.wordlist?.map(wordOf) ?? [[OPAQUE]],
        body: scriptOf(node.body),
      };
    case 'Subshell':
      return { kind: 'subshell', body: scriptOf(node.body) };
    case 'BraceGroup':
      return scriptOf(node.body);
    case 'Function':
      return { kind: 'function', name: node.name.value, body: scriptOf(node.body) };
    case 'While':
    case 'Case':
    case 'ArithmeticFor':
    case 'ArithmeticCommand':
    case 'TestCommand': {
      const branches = scriptsWithin(node).map((body): Script => ({ kind: 'maybe', body }));
      return { kind: 'maybe', body: { kind: 'list', steps: branches } };
    }
    default:
      return UNPARSABLE;
  }
}

/** A limit on unclosed `$(`, because the parser rereads to the end of the source for each one. */
const MOST_UNCLOSED = 100;

/**
 * The only caller of unbash. That parser recovers from errors by guessing, and a guess must not deny a command, so a
 * script with errors is `unparsable`.
 */
export function parseShell(source: string): Script {
  if (source.length > LONGEST || source.split('$(').length - source.split(')').length > MOST_UNCLOSED)
    return UNPARSABLE;
  try {
    return scriptOf(parse(source));
  } catch {
    return UNPARSABLE;
  }
}
