// The changed statements that have no behaviour, or whose faults no test here could be expected to notice.
import { ancestorsOf, fieldOf, listStatements } from '../../../testing/syntax/nodes.ts';
import type { Parsed, Syntax } from '../../../testing/syntax/source.ts';

const NO_BEHAVIOUR =
  /^(import|future_import|package|use_|using_directive|namespace_use|extern_crate|type_|interface_|ambient|declare_|global_statement|nonlocal|empty_|hash_bang|php_tag|text|access_specifier|\w*_signature|assert_statement|static_assert|alias_declaration)/;
const WIRING =
  /^(export\s*(type\s*)?[{*]|export default [\w$]+;?$|(const|let|var) [^=]{1,300}= require\([^()]*\)[\w.]*;?$|(module\.)?exports(\.\w+)? = (\{[\w\s,:]*\}|\w+);?$|__all__\b|(require(_relative|_once)?|attr_\w+|include|extend) |(private|protected|public|module_function|\.\.\.)$|if (\w+\.)?TYPE_CHECKING|@(\w+\.)?(overload|override|abstractmethod|wraps|SuppressWarnings)\b|_ = [^(]*$)/;
const LOGGER = String.raw`(?:(?:self|\$?this)(?:\.|->))?[_@$]?(?:console|log|logger|logging|slog|tracing|warnings|fmt|System\.(?:out|err))`;
const LEVEL = String.raw`(?:log|debug|trace|info|warn|error|exception|critical|notice|verbose|e?print)\w*`;
/** A call of a logger's method, or of a function or macro that only prints. */
const LOGS = new RegExp(
  String.raw`^(?:await\s+)?(?:${LOGGER}(?:\.|->|::)${LEVEL}(?:!?\(| ["'{])|(?:log|debug|trace|print|e?println|info|warn(?:_\w+)?|debug_assert\w*|assert)\s*!?\()`,
  'i',
);
const CANNOT_HAPPEN =
  /^raise NotImplementedError\b|^unreachable!|^(?:panic|throw|raise)\b.*(?:unreachable|illegal state|(?:never|cannot|can't) happen)/i;
const PLATFORM =
  /sys\.(?:version_info|platform)|os\.name|process\.platform|runtime\.GOOS|cfg!\(|RUBY_(VERSION|ENGINE)|PHP_(VERSION|OS)/;

export const ONLY_LOGS = 'it only logs, or words an error';
export const ELSEWHERE = 'it is for another platform or set of features';

export const REWIRED = 'it takes the same names from another module';

/** Whether an import differs only in the module that it names. */
export function isRewired(was: Syntax, node: Syntax): boolean {
  const MODULE = /["'][^"']*["']|^from +\S+/;
  const [old = '', now = ''] = [was, node].map(({ text }) => text.replace(/[\s;]+$/, ''));
  const moduleOf = (text: string): string | undefined => MODULE.exec(text)?.[0].replace(/["']|\.[cm]?[jt]sx?\b/g, '');
  const isImport = /^(import|from) (?!type )|= require\(/.test(now);
  return isImport && old.replace(MODULE, '') === now.replace(MODULE, '') && moduleOf(old) !== moduleOf(now);
}

export function hasNoBehaviour(node: Syntax): boolean {
  const isType = (each: Syntax): boolean =>
    NO_BEHAVIOUR.test((fieldOf(each, 'declaration') ?? each).type) && !/switch|case/.test(each.type);
  const isEmptyBody = node.type === 'pass_statement' && !node.parent?.parent?.type.startsWith('except');
  return (
    isEmptyBody ||
    WIRING.test(node.text) ||
    isType(node) ||
    ancestorsOf(node).some(({ type }) => /^(interface|ambient|type_alias)_decl/.test(type))
  );
}

/** A statement that only logs or says that it cannot be reached, or a branch that holds nothing else. */
export function isIdle(node: Syntax, source: Parsed): boolean {
  const isOne = ({ text }: Syntax): boolean => LOGS.test(text) || CANNOT_HAPPEN.test(text.slice(0, 300));
  const inner = node.type.startsWith('if') && node.text.length < 1000 ? listStatements(source, node) : [];
  return isOne(node) || (inner.length > 0 && inner.every(isOne));
}

/** Whether this stretch lies in the text of an error that is thrown or made. */
export function wordsAnError(statement: Syntax, piece: string): boolean {
  return (
    /^[a-z]?["'`]/.test(piece) && /^(throw|raise)\b|(Errorf?|Exception|errors\.New|panic!?)\(/.test(statement.text)
  );
}

/** Whether a switch that the compiler or the platform sets may leave this statement out. */
export function isConditional(statement: Syntax, { path, text }: Parsed): boolean {
  const isSwitched = (node: Syntax): boolean => {
    const above = node.parent?.children.slice(0, node.parent.children.indexOf(node)) ?? [];
    const marks = above.slice(above.findLastIndex(({ type }) => type !== 'attribute_item') + 1);
    const isIncludeGuard = node.parent === undefined || (!node.parent.parent && /^#\s*ifndef \w+_H/.test(node.text));
    return (
      marks.some((mark) => mark.text.startsWith('#[cfg(')) ||
      (node.type.startsWith('preproc_') && !isIncludeGuard) ||
      PLATFORM.test(fieldOf(node, 'condition')?.text ?? '')
    );
  };
  const isFileOfPlatform =
    /(_(windows|darwin|\w*bsd|plan9|js|wasm|arm64)\.go|\b(windows|win32|macos|darwin)(\/.*)?\.(rs|c|cpp))$/.test(
      path,
    ) || /^\/\/go:build /m.test(text);
  return isFileOfPlatform || [statement, ...ancestorsOf(statement)].some(isSwitched);
}

/** `if (!text.includes('?')) return text;` and `if (items.length === 0) return [];` usually only save time. */
export function isShortCut(statement: Syntax): boolean {
  const condition = fieldOf(statement, 'condition')?.text.replace(/^\((.*)\)$/s, '$1') ?? '';
  const branch = fieldOf(statement, 'consequence')?.text.trim() ?? '';
  const returned = /^\{?\s*return ([\w$]+|\[\]|\{\}|''|"");?\s*\}?$/.exec(branch)?.[1];
  if (returned === undefined || /^(true|false|null|undefined|None|nil|\d+)$/i.test(returned)) return false;
  if (/^[A-Za-z_$]/.test(returned))
    return /\b(includes|indexOf|length|len|in)\b/.test(condition) && condition.split(/[^\w$]+/).includes(returned);
  return /^(!\S+\.(length|size)|(\S+\.(length|size)|len\(\S+\)) ===? 0)$/.test(condition);
}
