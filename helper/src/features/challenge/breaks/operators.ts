// The general ways to break a statement, for code that has no earlier version to put back.
import {
  ancestorsOf,
  descendantsOf,
  fieldOf,
  FUNCTION,
  isBodyExpression,
  listStatements,
  namedIn,
  ownNodes,
  withoutBrackets,
  type Splice,
} from '../../../testing/syntax/nodes.ts';
import { helperName } from '../../../testing/syntax/probes.ts';
import type { Parsed, Syntax } from '../../../testing/syntax/source.ts';

export interface Break extends Splice {
  kind: (typeof KINDS)[number];
  /** What a person is shown, where `text` has more in it only to please a compiler. */
  shown?: string;
}

/** In the order in which they are tried. */
const KINDS = ['put back', 'never', 'drop', 'operator', 'literal', 'value', 'always'] as const;

// prettier-ignore
const OPERATORS = new Map(Object.entries({
  '===': '!==', '!==': '===', '==': '!=', '!=': '==', '<': '>=', '>': '<=', '<=': '>', '>=': '<',
  '&&': '||', '||': '&&', and: 'or', or: 'and', in: 'not in', 'not in': 'in', is: 'is not', 'is not': 'is',
  '+': '-', '-': '+', '*': '/', '/': '*', '%': '*', '//': '*',
}));
const OPPOSITES = new Map(Object.entries({ true: 'false', false: 'true', True: 'False', False: 'True' }));
const EMPTY = /^(undefined|null|NULL|None|nil|void 0|Ok\(\(\)\)|\(\))$/;
/** In a typed language these are the empty value already. */
const ZERO = /^(0(\.0)?|""|vec!\[\]|\w+::(new|default)\(\)|[\w.]+\{\})$/;
const DECLARES =
  /^((lexical|var(iable)?|const|short_var|let|local_variable|field|property|local)_declaration(_statement)?|declaration|const_item|static_item|\w*field_definition|export_statement)$/;
const DEFINES =
  /^(class|module|(class|abstract_class|interface|enum|struct|union|impl|trait|mod|macro|\w*namespace|record|template|linkage)_(declaration|definition|item|specifier|specification)|preproc_(if\w*|el\w+|include|call)|(inner_)?attribute_item)$/;

function conditionOf(node: Syntax): Syntax | undefined {
  const isPythons = node.type === 'conditional_expression' && node.children[1]?.type === 'if';
  // `{count > 0 && <Badge />}` is how JSX spells an `if`.
  const isInJsx = fieldOf(node, 'operator')?.text === '&&' && node.parent?.type === 'jsx_expression';
  const found = isPythons ? node.children[2] : isInJsx ? fieldOf(node, 'left') : fieldOf(node, 'condition');
  return found && !/^let_|_statement$/.test(found.type) ? withoutBrackets(found) : undefined;
}

function valueOf(statement: Syntax, source: Parsed): Syntax | undefined {
  const own = ownNodes(statement, source.language);
  const returned = own.slice(0, 2).find(({ type, isNamed }) => isNamed && type.startsWith('return'));
  const [given] = namedIn(returned);
  if (given)
    return /^(expression|argument)_list$/.test(given.type) && source.language.grammar !== 'python'
      ? namedIn(given).findLast(({ text }) => !EMPTY.test(text))
      : given;
  const isTail =
    source.language.grammar === 'rust' &&
    statement.parent?.type === 'block' &&
    !/_(statement|declaration|item)$/.test(statement.type);
  if (isTail || statement.type === 'binary' || isBodyExpression(statement, source.language)) return statement;
  if (!DECLARES.test(statement.type) && !isLocalAssignment(statement)) return undefined;
  const assigned = own.find(({ field }) => field === 'value' || field === 'right' || field === 'default_value');
  return assigned ?? own.find(({ parent }, at) => own[at - 1]?.type === '=' && own[at - 1]?.parent === parent);
}

/** In Python, Ruby and PHP this declares its name, so it cannot be dropped. */
function isLocalAssignment(statement: Syntax): boolean {
  const node = statement.type === 'expression_statement' ? statement.children[0] : statement;
  const target = fieldOf(node, 'left')?.type ?? '';
  return (
    (node?.type === 'assignment' && /^(identifier|constant|pattern_list|left_assignment_list)$/.test(target)) ||
    (target === 'variable_name' && node?.type === 'assignment_expression')
  );
}

/** The type that a value must have, where the source says it. */
function typeOf(value: Syntax, statement: Syntax): string | undefined {
  if (!statement.type.startsWith('return')) return fieldOf(statement, 'type')?.text;
  const declared = ancestorsOf(statement).find(({ type }) => FUNCTION.test(type));
  const result = fieldOf(declared, 'result') ?? fieldOf(declared, 'type');
  if (result?.type !== 'parameter_list') return result?.text;
  const types = namedIn(result).map((each) => fieldOf(each, 'type')?.text);
  return types.length === namedIn(value.parent).length ? types[namedIn(value.parent).indexOf(value)] : undefined;
}

function emptied(value: Syntax, statement: Syntax, source: Parsed): Break[] {
  const { language } = source;
  const { from, to, text } = value;
  const name = fieldOf(statement, 'left')?.children.find((each) => each.isNamed && each.text !== '_')?.text;
  if (statement.type === 'short_var_declaration' && name)
    return [{ kind: 'value', from, to, text: `${text}; ${helperName(source)}Zero(&${name})`, shown: language.nothing }];
  if (EMPTY.test(text) && !language.isCompiled) return [{ kind: 'value', from, to, text: '1' }];
  const isEmpty = EMPTY.test(text) || (language.isCompiled && ZERO.test(text)) || OPPOSITES.has(text);
  const empty = isEmpty ? undefined : language.emptied(text, typeOf(value, statement));
  return empty ? [{ kind: 'value', from, to, text: empty, shown: language.nothing }] : [];
}

function breaksAt(node: Syntax, { language }: Parsed): Break[] {
  const { type, from, to, text, parent } = node;
  const condition = conditionOf(node);
  if (condition) {
    const isInverted = /^(unless|until)/.test(type);
    const fixed = (kind: Break['kind'], value: boolean): Break => ({
      kind,
      from: condition.from,
      to: condition.to,
      text: language.fixed(condition.text, value),
      shown: language.grammar === 'python' ? undefined : String(value),
    });
    return [fixed('never', isInverted), ...(/^(while|until|for|do)/.test(type) ? [] : [fixed('always', !isInverted)])];
  }
  const isOperator = !node.isNamed && /^(binary|boolean_operator|comparison_operator)/.test(parent?.type ?? '');
  const joinsText = /^[+%*]$/.test(text) && /["'`]/.test(parent?.text ?? '');
  const other = isOperator && !joinsText && (text !== 'in' || language.grammar === 'python') && OPERATORS.get(text);
  if (other) return [{ kind: 'operator', from, to, text: other }];
  return node.isNamed && OPPOSITES.has(text) ? [{ kind: 'literal', from, to, text: OPPOSITES.get(text) ?? '' }] : [];
}

/** What a typed language cannot empty still has a number or a string that can be changed. */
function otherLiteral(node: Syntax): Break[] {
  const { type, from, to, text } = node;
  if (/number|integer|int_literal/.test(type) && /^\d{1,9}$/.test(text))
    return [{ kind: 'value', from, to, text: String(Number(text) + 1) }];
  return /string/.test(type) && /^"[^\n]*"$/.test(text) ? [{ kind: 'value', from: to - 1, to: to - 1, text: '?' }] : [];
}

/** Whether it only gives a name to a function, a class or an import. What runs is the statements inside. */
export function isDefinition(statement: Syntax, source: Parsed): boolean {
  const inner = fieldOf(statement, 'declaration') ?? statement;
  const value = valueOf(statement, source) ?? fieldOf(statement.children[0], 'right');
  const defines = ({ type }: Syntax): boolean => FUNCTION.test(type) || DEFINES.test(type);
  const isReturned = statement.type.startsWith('return') || value === statement;
  const isEmptyDeclaration = DECLARES.test(statement.type) && !value;
  return (
    defines(inner) ||
    isEmptyDeclaration ||
    (value !== undefined && defines(withoutBrackets(value)) && (!isReturned || value === statement))
  );
}

/** The ways to break a statement, the most telling first. */
export function listBreaks(statement: Syntax, source: Parsed): Break[] {
  const { language } = source;
  const { type, from, to, text } = statement;
  // A statement that does nothing, such as `pass`, is noticed only by a test that gets there.
  if (type === 'pass_statement') return [{ kind: 'drop', from, to, text: language.crash.replace(/; $/, '') }];
  const own = ownNodes(statement, language);
  const value = valueOf(statement, source);
  const isPart = /_clause$|^(elsif|when|match_arm|decorator|annotation)$|case|^switch_(default|section|block)/.test(
    type,
  );
  const isDroppable =
    !value &&
    !DECLARES.test(type) &&
    !/^(super|this)\(/.test(text) &&
    !conditionOf(own[1]?.type.startsWith('if') ? own[1] : statement);
  const dropped: Break = {
    kind: 'drop',
    from,
    to,
    text: isPart ? '' : language.dropped(text),
    shown: language.grammar === 'python' && !isPart ? 'pass' : '',
  };
  const breaks = [
    ...own.flatMap((node) => breaksAt(node, source)),
    ...(isDroppable ? [dropped] : []),
    ...(value ? emptied(value, statement, source) : []),
    ...(value && language.isCompiled ? descendantsOf(value).flatMap(otherLiteral).slice(0, 1) : []),
  ];
  // A clause such as `default:` may not compile when dropped, and what is inside it stands for it.
  const [inner] = isPart ? listStatements(source, statement) : [];
  const ordered = breaks.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  return inner ? [...ordered, ...listBreaks(inner, source)] : ordered;
}
