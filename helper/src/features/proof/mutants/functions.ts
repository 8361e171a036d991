import type { SyntaxNode } from '@lezer/common';
import { childrenOf, type Source } from './rules.ts';

const FUNCTION = /^(Function(Decl|Declaration|Definition|Item)|Method(Decl|Declaration))$/;
const NO_LOGIC = /^.?$|^("""|''')|^\w+ := (new\(|\S+\{\}$)|^return &?(?!true|false)[a-z]\w*;?$/;
const CALL = /^(?:return\s+)?(?:await\s+)?(?:[\w$]+(?:\.|::))*_*([\w$]+)\([^\n]*\);?$/;
const CONSTANT = /^(?:return\s+)?(?:(["'])[^"'\n]*\1|[Tt]rue|[Ff]alse);?$/;
const FIELD_COPY = /^(?:self|this)\.[_#]*(\w+) = \1;?$/;

/** The innermost named function that a node is in. */
export function functionAround(node: SyntaxNode): SyntaxNode | undefined {
  for (let each = node.parent; each; each = each.parent) if (FUNCTION.test(each.name)) return each;
  return undefined;
}

/**
 * Whether a test of this node could only repeat it: a constant's getter, a function that only hands its call on to
 * another, or a constructor's `this.x = x`, whose gap shows where `x` is read.
 */
export function isBoilerplate(node: SyntaxNode, declared: SyntaxNode, source: Source): boolean {
  const { name, parameters } = headOf(declared, source);
  if (FIELD_COPY.test(source(node))) return /^(constructor|__init__)$/.test(name);
  const body = declared.lastChild ? childrenOf(declared.lastChild) : [];
  const [only = '', ...others] = body.map((each) => source(each).trim()).filter((text) => !NO_LOGIC.test(text));
  if (others.length > 0) return false;
  if (CONSTANT.test(only)) return /^\((&?self)?\)$/.test(parameters);
  const callee = CALL.exec(only)?.[1];
  if (callee === undefined || name === '') return false;
  const names = [...parameters.matchAll(/[(,]\s*(\w+)/g)].map(([, each = '']) => each);
  const handsAllOn = names.length > 2 && names.every((each) => only.split(/\W+/).includes(each));
  return handsAllOn || callee.includes(name) || name.endsWith(callee);
}

/** A function's name and parameters, without a Go method's receiver or a result's type. */
function headOf(declared: SyntaxNode, source: Source): { name: string; parameters: string } {
  const children = childrenOf(declared);
  const at = children.findIndex(
    ({ name }, index) => /Param/.test(name) && /Name|Def|Ident/.test(children[index - 1]?.name ?? ''),
  );
  const [name, parameters] = [children[at - 1], children[at]];
  return name && parameters ? { name: source(name), parameters: source(parameters) } : { name: '', parameters: '' };
}
