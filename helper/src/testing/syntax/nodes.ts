// What can be asked of a syntax tree in any language.
import type { Language } from './languages.ts';
import type { Parsed, Syntax } from './source.ts';

export const FUNCTION =
  /^(function(_(declaration|definition|expression|item))?|generator_function\w*|arrow_function|(singleton_)?method|method_(definition|declaration)|(constructor|accessor|operator)_declaration|local_function_statement|anonymous_function\w*|lambda(_expression)?|func_literal|closure_expression)$/;
export const LITERAL = /string|char|regex|number|integer|float|_literal$|symbol$|^(true|false|boolean|null|none|nil)$/;
const PUNCTUATION = /^[(),;]$/;
const WRAPPER = /^(parenthesized_\w+|formal_parameters|required_parameter|condition_clause)$/;
/** These begin a statement's own text though they are none: `elif x:`, `case 1:`, a decorator. */
const CLAUSE =
  /^(elif_clause|elsif|else_if_clause|when|match_arm|(expression|type|default)_case|decorator|annotation)$/;
const HEADER_FIELD = /^(initializer|init|initialize|condition|update|increment|name|alias)$/;
/** The statements that have a single statement or expression for a body, where they have no block. */
const HAS_BODY = /_modifier$|^(arrow_function|lambda(_expression)?|closure_expression|match_arm|(singleton_)?method)$/;

/** The node and all below it, in the order of the text. Nothing below a node for which `isLeaf` holds is given. */
export function descendantsOf(node: Syntax, isLeaf?: (node: Syntax) => boolean, found: Syntax[] = []): Syntax[] {
  found.push(node);
  for (const child of node.children)
    if (isLeaf?.(child)) found.push(child);
    else descendantsOf(child, isLeaf, found);
  return found;
}

export function ancestorsOf({ parent }: Syntax): Syntax[] {
  const found: Syntax[] = [];
  for (let each = parent; each; each = each.parent) found.push(each);
  return found;
}

export const fieldOf = (node: Syntax | undefined, name: string): Syntax | undefined =>
  node?.children.find(({ field }) => field === name);

export const namedIn = (node: Syntax | undefined): Syntax[] => node?.children.filter(({ isNamed }) => isNamed) ?? [];

export const isWithin = (inner: Pick<Syntax, 'from' | 'to'>, outer: Pick<Syntax, 'from' | 'to'>): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

export function withoutBrackets(node: Syntax): Syntax {
  const [only, ...others] = namedIn(node);
  return only && others.length === 0 && WRAPPER.test(node.type) ? withoutBrackets(only) : node;
}

/** An expression that is the whole body of a function or of a branch, as in `(a) => a + 1`. */
export function isBodyExpression({ type, field, parent }: Syntax, { blocks }: Language): boolean {
  const isBody = field === 'body' || (field === 'value' && parent?.type === 'match_arm');
  return isBody && !blocks.test(type) && HAS_BODY.test(parent?.type ?? '');
}

/** Whether this node is judged by itself: a statement, a declaration, a clause, or a body that is an expression. */
export function isStatement(node: Syntax, language: Language): boolean {
  const { type, field = '', isNamed, parent } = node;
  if (!isNamed || !parent || language.blocks.test(type) || HEADER_FIELD.test(field)) return false;
  const isInCase =
    /case|^switch_(default|section|block_statement_group)$/.test(parent.type) && type.endsWith('declaration');
  return (
    language.blocks.test(parent.type) ||
    type.endsWith('_statement') ||
    CLAUSE.test(type) ||
    isInCase ||
    isBodyExpression(node, language)
  );
}

export function outermostFunction(node: Syntax): Syntax | undefined {
  return ancestorsOf(node).findLast(({ type }) => FUNCTION.test(type));
}

export function listStatements({ root, language }: Parsed, within = root): Syntax[] {
  return descendantsOf(within).filter((node) => node !== within && isStatement(node, language));
}

/** A statement's nodes, less those of the statements inside it. */
export function ownNodes(statement: Syntax, language: Language): Syntax[] {
  const isInner = (node: Syntax): boolean => node !== statement && isStatement(node, language);
  return descendantsOf(statement, isInner).filter((node) => !isInner(node));
}

function leafKey({ type, text }: Syntax): string {
  if (type === 'jsx_text') return text.replace(/\s+/g, ' ').trim();
  if (!/string|char|escape/.test(type)) return text;
  if (/_(start|end)$/.test(type)) return text.replace(/["'`]+/, "'");
  // A formatter may change the quotes around a text, and so which of those inside it are escaped.
  const quoted = /fragment|content|escape/.test(type)
    ? text
    : text.replace(/^(\w*)("{3}|'{3}|["'`])([^]*)\2$/, "$1'$3'");
  return quoted.replace(/\\(["'`])|\r/g, '$1');
}

/**
 * Stands for a node's code, and is the same after a formatter or with other comments. With a language, the statements
 * inside the node are left out, with the braces around them.
 */
export function codeKey(node: Syntax, without?: Language): string {
  if (node.children.length === 0) return without?.blocks.test(node.type) ? '' : leafKey(node);
  if (without?.blocks.test(node.type)) return '';
  const keys = node.children
    .filter((child) => (child.isNamed ? !(without && isStatement(child, without)) : !PUNCTUATION.test(child.type)))
    .map((child) => codeKey(child, without))
    .filter(Boolean);
  return keys.length === 1 && WRAPPER.test(node.type) ? (keys[0] ?? '') : `(${keys.join(' ')})`;
}

/** A replacement of a stretch of text. */
export interface Splice {
  from: number;
  to: number;
  text: string;
}

export const insertion = (at: number, text: string): Splice => ({ from: at, to: at, text });

/** The splices must not overlap. Those at one place apply in the order given. */
export function spliced(text: string, splices: readonly Splice[]): string {
  let [result, at] = ['', 0];
  for (const splice of splices.toSorted((a, b) => a.from - b.from)) {
    result += text.slice(at, splice.from) + splice.text;
    at = splice.to;
  }
  return result + text.slice(at);
}
