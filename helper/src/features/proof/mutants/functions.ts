import type { SyntaxNode } from '@lezer/common';
import { childrenOf } from './rules.ts';

type Source = (node: SyntaxNode) => string;

const FUNCTION = /^(Function(Decl|Declaration|Definition|Item)|Method(Decl|Declaration))$/;
const CALL = /^(?:return\s+)?(?:await\s+)?[\w$.:]+\([^\n]*\);?$/;
const NO_LOGIC = /^.?$|^("""|''')|^\w+ := new\(|^return \w+;?$/;
const CONSTANT = /^(?:return\s+)?(["'])[^"'\n]*\1;?$/;

/** The innermost named function that a node is in. */
export function functionAround(node: SyntaxNode): SyntaxNode | undefined {
  for (let each = node.parent; each; each = each.parent) if (FUNCTION.test(each.name)) return each;
  return undefined;
}

/** Whether a function does no more than call another, or give a fixed text. */
export function kindOfFunction(declared: SyntaxNode, source: Source): 'wrapper' | 'constant' | 'logic' {
  const body = declared.lastChild ? childrenOf(declared.lastChild) : [];
  const statements = body.map(source).filter((text) => !NO_LOGIC.test(text));
  const only = statements.length === 1 ? (statements[0] ?? '').trim() : '';
  return CONSTANT.test(only) ? 'constant' : CALL.test(only) ? 'wrapper' : 'logic';
}
