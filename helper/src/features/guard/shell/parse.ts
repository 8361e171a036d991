import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { asGlob, OPAQUE, text, type Piece, type Redirect, type Script, type Word } from './syntax.ts';

type Of<Type extends SyntaxNode['type']> = Extract<SyntaxNode, { type: Type }>;

const LONGEST = 2 ** 21;
const UNPARSABLE: Script = { kind: 'unparsable' };
const MOST_CHOICES = 1000;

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
      return [text(asGlob(part.text))];
    case 'ProcessSubstitution':
      return [text('/dev/fd/'), { kind: 'opaque', scripts: scriptsWithin(part) }];
    case 'SimpleExpansion':
      return [{ kind: 'variable', name: part.text.slice(1), quoted }];
    case 'ParameterExpansion':
      if ([`\${${part.parameter}}`, '${TMPDIR:-/tmp}'].includes(part.text))
        return [{ kind: 'variable', name: part.parameter, quoted }];
      break;
    case 'CommandExpansion':
      return [{ kind: 'output', script: part.script ? scriptOf(part.script) : UNPARSABLE, quoted }];
    case 'BraceExpansion':
      return [text(asGlob(/^\{\d+\.\.\d+\}$/.test(part.text) ? '[0-9]*' : '*'))];
    default:
  }
  return [{ kind: 'opaque', scripts: scriptsWithin(part) }];
}

/** The words that `src/{a,b}.js` stands for. Any other braces count as a wildcard. */
function wordsOf(word: SyntaxNode): Word[] {
  const parts = word.type === 'Word' ? (word.parts ?? []) : [];
  const at = parts.findIndex(
    (part) => part.type === 'BraceExpansion' && /^\{[\w./*?-]*(,[\w./*?-]*)+\}$/.test(part.text),
  );
  if (word.type !== 'Word' || at < 0) return [wordOf(word)];
  const words = (parts[at]?.text ?? '')
    .slice(1, -1)
    .split(',')
    .flatMap((value) =>
      wordsOf({ ...word, parts: parts.with(at, { ...word, type: 'Literal', value: asGlob(value), text: value }) }),
    );
  if (words.length > MOST_CHOICES) throw new RangeError('The braces stand for too many words.');
  return words;
}

function wordOf(word: SyntaxNode): Word {
  if (word.type === 'Assignment') return [text(`${word.name}=`), ...valueOf(word)];
  if (word.type !== 'Word') return piecesOf(word, false);
  const pieces = word.parts?.flatMap((part) => piecesOf(part, false)) ?? [text(word.value)];
  const [first, ...rest] = pieces;
  if (!word.text.startsWith('~') || first?.kind !== 'text') return pieces;
  const home: Piece = { kind: 'variable', name: 'HOME', quoted: true };
  return /^~(\/|$)/.test(word.text) ? [home, text(first.text.slice(1)), ...rest] : [OPAQUE, ...rest];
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
  if (operator === '>&' && (!isStandard || /^(\d+-?|-)$/.test(node.target?.value ?? '')))
    return { kind: 'write', isStandard, word: [text('/dev/fd/'), ...word] };
  return { kind: operator.endsWith('>>') || operator === '<>' ? 'append' : 'write', isStandard, word };
}

function redirected(body: Script, redirects: Of<'Command'>['redirects']): Script {
  return redirects.length > 0 ? { kind: 'redirected', body, redirects: redirects.map(redirectOf) } : body;
}

function commandOf({ name, prefix, args, redirects }: Of<'Command'>): Script {
  const assignments = prefix.flatMap((node) =>
    node.type === 'Assignment' ? [{ name: node.name, value: valueOf(node) }] : [],
  );
  return redirected({ kind: 'command', assignments, words: (name ? [name, ...args] : []).flatMap(wordsOf) }, redirects);
}

function subshell(body: Script): Script {
  return { kind: 'pipe', steps: [body] };
}

function scriptOf(node: SyntaxNode): Script {
  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      if ('errors' in node && node.errors?.length) return UNPARSABLE;
      return { kind: 'list', steps: node.commands.map(scriptOf) };
    case 'Statement':
      return node.background ? subshell(scriptOf(node.command)) : scriptOf(node.command);
    case 'Command':
      return commandOf(node);
    case 'Redirected':
      return redirected(scriptOf(node.command), node.redirects);
    case 'Pipeline':
      return { kind: node.commands.length > 1 ? 'pipe' : 'list', steps: node.commands.map(scriptOf) };
    case 'AndOr':
      return { kind: 'list', steps: node.commands.map(scriptOf) };
    case 'For':
      return {
        kind: 'for',
        name: node.name.value,
        words: node.wordlist?.flatMap(wordsOf) ?? [[OPAQUE]],
        body: scriptOf(node.body),
      };
    case 'Subshell':
      return subshell(scriptOf(node.body));
    case 'BraceGroup':
      return scriptOf(node.body);
    case 'Function':
      return { kind: 'function', name: node.name.value, body: scriptOf(node.body) };
    case 'If':
    case 'While':
    case 'Case':
    case 'ArithmeticFor':
    case 'ArithmeticCommand':
    case 'TestCommand':
      return { kind: 'list', steps: scriptsWithin(node) };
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
