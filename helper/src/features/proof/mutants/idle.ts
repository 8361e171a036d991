import type { SyntaxNode } from '@lezer/common';
import { childrenOf, type Source } from './rules.ts';

const NO_BEHAVIOUR =
  /^(Import|Use|Package|Type(Alias|Annotation|Def|Decl|Arg|Param)|Interface|Ambient|Decorator|Attribute|Annotation|Assert)|Comment/;
const LOGGING =
  /^(?:await\s+)?(?:(?:self|this)\.)?_?(?:console|log|logger|logging|slog|tracing|warnings|debug|trace|print|println|eprintln|info|warn(?:_\w+)?|debug_assert\w*|fmt\.F?Print\w*|System\.(?:out|err))\s*[.(!:]/i;
const NEVER_RUN =
  /^if\s+(?:(?:typing\.|t\.)?TYPE_CHECKING|__name__\s*==)|^def __repr__|^raise NotImplementedError\b|^unreachable!/;
const CANNOT_HAPPEN = /^(?:panic|throw|raise)\b.*(?:unreachable|illegal state|(?:never|cannot|can't) happen)/i;
const ELSEWHERE = /^if\b[^\n{:]*(?:sys\.(?:version_info|platform)|os\.name|process\.platform|runtime\.GOOS|cfg!\()/;

const isIdle = (statement: string): boolean => LOGGING.test(statement) || CANNOT_HAPPEN.test(statement);

/** A branch that only logs, or only says that it cannot be reached. */
function isIdleBranch(node: SyntaxNode, source: Source): boolean {
  const bodies = node.name.startsWith('If')
    ? childrenOf(node).filter(({ name }) => /^(Block|Body|ExpressionStatement)$/.test(name))
    : [];
  const statements = bodies.flatMap((body) =>
    body.name === 'ExpressionStatement' ? [body] : childrenOf(body).filter(({ name }) => name.length > 1),
  );
  return statements.length > 0 && statements.every((each) => isIdle(source(each)));
}

/** Whether no test on this machine could be expected to notice a fault in this node. */
export function isUntestable(node: SyntaxNode, source: Source): boolean {
  if (node.type.isError || NO_BEHAVIOUR.test(node.name)) return true;
  if (!node.parent) return false;
  const text = source(node);
  const isElsewhere = node.name.startsWith('If') && ELSEWHERE.test(text);
  return isIdle(text) || NEVER_RUN.test(text) || isElsewhere || isIdleBranch(node, source);
}

/** `if (!text.includes('?')) return text;` and `if (items.length === 0) return [];` usually only save time. */
export function isShortCut(condition: string, branch: string): boolean {
  const returned = /^[{:]?\s*return ([\w$]+|\[\]|\{\}|''|"");?\s*\}?$/.exec(branch.trim())?.[1];
  if (returned === undefined || /^(true|false|null|undefined|None|nil)$/i.test(returned)) return false;
  if (/^[A-Za-z_$]/.test(returned))
    return /\b(includes|indexOf|length|len|in)\b/.test(condition) && condition.split(/[^\w$]+/).includes(returned);
  return /^(!\S+\.(length|size)|(\S+\.(length|size)|len\(\S+\)) ===? 0)$/.test(condition);
}
