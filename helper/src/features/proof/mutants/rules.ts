import type { SyntaxNode } from '@lezer/common';
import type { Language } from './languages.ts';

/** One way to break the code. Of those in one statement, the lowest rank is the one that is reported. */
export interface Edit {
  from: number;
  to: number;
  text: string;
  /** What a person is shown, where `text` has more in it only to please a compiler. */
  shown?: string;
  rank: number;
  /** For a condition that is made false: the branch that then never runs. */
  branch?: SyntaxNode;
}

const RANK = { condition: 1, drop: 2, operator: 3, value: 4, literal: 5 };
/** Edits from this rank on only show that a test depends on the code. Their survival says nothing. */
export const PROBE = 9;

// prettier-ignore
const OPERATORS: Record<string, string> = {
  '===': '!==', '!==': '===', '==': '!=', '!=': '==', '<': '>=', '>': '<=', '<=': '>', '>=': '<',
  '&&': '||', '||': '&&', and: 'or', or: 'and', '+': '-', '-': '+', '*': '/', '/': '*', '%': '*', '//': '*',
};
const OPPOSITES: Record<string, string> = { true: 'false', false: 'true', True: 'False', False: 'True' };
const EMPTY = /^(undefined|null|None|nil|void 0|NotImplemented|self|this|Ok\(\(\)\)|\(\))$/;
const DROPPABLE = /^(Throw|Raise|Update|Delete|Yield|IncDec|Defer|Break|Continue)Statement$|^Assignment$/;
const EFFECT = /^(Call|Await|Assignment|Postfix|Update|Yield|Try|MethodInv|MacroInv)/;
const FUNCTION = /^(Function(Declaration|Expression|Definition|Item)|ArrowFunction|MethodDeclaration|Property)$/;

export type Source = (node: SyntaxNode) => string;

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!child.name.includes('Comment')) children.push(child);
  return children;
}

const replace = ({ from, to }: SyntaxNode, text: string, rank: number, shown?: string): Edit => ({
  from,
  to,
  text,
  rank,
  shown,
});

function conditionsOf(node: SyntaxNode): SyntaxNode[] {
  const children = childrenOf(node);
  if (/^(Conditional|Ternary)Expression$/.test(node.name))
    return children.slice(children[1]?.name === 'if' ? 2 : 0).slice(0, 1);
  if (!/^If(Statement|Expression)$/.test(node.name)) return [];
  // Go puts a statement before the condition, so there it is what precedes the block.
  const found = children.filter(
    (_, at) => /^(if|elif|;)$/.test(children[at - 1]?.name ?? '') && children[at + 1]?.name !== ';',
  );
  return found
    .filter(({ name }) => !/^(Let|Block|else)/.test(name))
    .map((child) => (child.name === 'ParenthesizedExpression' ? (childrenOf(child)[1] ?? child) : child));
}

function branchOf(condition: SyntaxNode, node: SyntaxNode): SyntaxNode | undefined {
  return node.name.startsWith('If') ? childrenOf(node).find(({ from }) => from >= condition.to) : undefined;
}

/** Whether removing this statement changes what the code does, and leaves every name declared. */
function isDroppable(node: SyntaxNode, source: Source): boolean {
  if (DROPPABLE.test(node.name)) return !/^_ = [^(]*$/.test(source(node));
  const [first] = childrenOf(node);
  if (node.name === 'AssignStatement') return first?.name === 'MemberExpression';
  const isStatement = /^Expr(ession)?Statement$/.test(node.name) && EFFECT.test(first?.name ?? '');
  return (isStatement || node.name === 'MacroInvocation') && !/^(super\b|module\.exports|exports\.)/.test(source(node));
}

function returnedBy(node: SyntaxNode, source: Source, language: Language): SyntaxNode | undefined {
  const children = childrenOf(node).filter(({ name }) => name !== ';');
  if (/^Return(Statement|Expression)$/.test(node.name))
    return children.length === 2 || language.grammar === 'go' ? children.slice(1).at(-1) : undefined;
  if (node.name === 'ArrowFunction') return children.at(-1)?.name === 'Block' ? undefined : children.at(-1);
  const isTail = language.grammar === 'rust' && node.name === 'ExpressionStatement' && node.nextSibling?.name === '}';
  return isTail && !source(node).endsWith(';') && !/^(If|Match|Loop|For|While)/.test(children[0]?.name ?? '')
    ? children[0]
    : undefined;
}

function emptied(value: SyntaxNode, text: string, { grammar, nothing }: Language): Edit[] {
  if (Object.hasOwn(OPPOSITES, text)) return [replace(value, OPPOSITES[text] ?? '', RANK.drop)];
  if (EMPTY.test(text)) return [];
  // These are Rust's default values already, so that mutant would change nothing.
  if (grammar === 'rust' && /^(0(\.0)?|""|vec!\[\]|(String|Vec|HashMap|HashSet)::new\(\)|\w+::default\(\))$/.test(text))
    return [];
  if (grammar === 'go' && /^(err\b|errors\.|fmt\.Errorf|Err[A-Z])/.test(text))
    return [replace(value, `func() error { _ = ${text}; return nil }()`, RANK.value, 'nil')];
  if (value.name.startsWith('String') && !nothing) return [replace(value, '""', RANK.value)];
  return nothing ? [replace(value, nothing, RANK.value, nothing.replace(/ as never$/, ''))] : [];
}

function swapped(node: SyntaxNode, source: Source): Edit[] {
  const [left, operator, right] = childrenOf(node);
  if (!node.name.startsWith('BinaryExp') || !left || !operator || !right) return [];
  const text = source(operator);
  const isText = /^[+%*]$/.test(text) && [left, right].some((side) => /["'`]/.test(source(side)));
  return Object.hasOwn(OPERATORS, text) && !isText ? [replace(operator, OPERATORS[text] ?? '', RANK.operator)] : [];
}

/** A Go function that returns at once, with the zero value of each of its results. */
function guttedGo(node: SyntaxNode, source: Source): Edit[] {
  const [before, result, body] = childrenOf(node).slice(-3);
  if (!/^(Function|Method)Decl$/.test(node.name) || !result || body?.name !== 'Block') return [];
  const listed = childrenOf(result).flatMap((each) => (each.name === 'Parameter' && each.lastChild) || []);
  const types = before?.name !== 'Parameters' ? [] : result.name === 'Parameters' ? listed : [result];
  const text = `if true { return ${types.map((type) => `*new(${source(type)})`).join(', ')} };`;
  return [{ from: body.from + 1, to: body.from + 1, text, rank: PROBE }];
}

/** A Rust function that returns a default at once. A test of its failures needs one that is a success. */
function guttedRust(node: SyntaxNode, source: Source): Edit[] {
  const body = node.lastChild;
  if (node.name !== 'FunctionItem' || body?.name !== 'Block') return [];
  const result = /->\s*(?:\w+::)*(Option|Result)\b[^-]*$/.exec(source(node).slice(0, body.from - node.from))?.[1];
  const nothing = 'Default::default()';
  const values = result === 'Result' ? [`Ok(${nothing})`] : result ? [nothing, `Some(${nothing})`] : [nothing];
  return values.map((value) => ({
    from: body.from + 1,
    to: body.from + 1,
    text: `if true { return ${value}; }`,
    rank: PROBE,
  }));
}

/** A function that does nothing, which any test of it must notice. */
function gutted(node: SyntaxNode, source: Source, { grammar, leave }: Language): Edit[] {
  if (grammar === 'go') return guttedGo(node, source);
  if (grammar === 'rust') return guttedRust(node, source);
  const body = FUNCTION.test(node.name) ? node.lastChild : null;
  if (body?.name === 'Body' && grammar === 'python')
    return [{ from: body.from, to: body.to, text: ': return None\n', rank: PROBE }];
  return body?.name === 'Block' && leave && childrenOf(body).length > 2
    ? [{ from: body.from + 1, to: body.from + 1, text: leave, rank: PROBE }]
    : [];
}

/** The ways to break this one node. */
export function editsAt(node: SyntaxNode, source: Source, language: Language): Edit[] {
  const text = (): string => source(node);
  const value = returnedBy(node, source, language);
  const isPython = language.grammar === 'python';
  const isRustTail = language.grammar === 'rust' && !text().endsWith(';');
  const isNumber = /^(Number|Integer|IntegerLiteral)$/.test(node.name) && /^\d{1,9}$/.test(text());
  return [
    ...conditionsOf(node).flatMap((condition) => [
      {
        ...replace(condition, language.fixed(source(condition), false), RANK.condition, isPython ? undefined : 'false'),
        branch: branchOf(condition, node),
      },
      replace(condition, language.fixed(source(condition), true), PROBE + 1),
    ]),
    ...(isDroppable(node, source) && !isRustTail
      ? [replace(node, language.dropped(text()), RANK.drop, isPython ? undefined : '')]
      : []),
    ...swapped(node, source),
    ...(value ? emptied(value, source(value), language) : []),
    ...(node.name.startsWith('Bool') && Object.hasOwn(OPPOSITES, text())
      ? [replace(node, OPPOSITES[text()] ?? '', RANK.literal)]
      : []),
    ...(isNumber ? [replace(node, String(Number(text()) + 1), PROBE + 1)] : []),
    ...gutted(node, source, language),
  ];
}
