// Puts code before statements, and leaves their own text as it is. So a test that only reads the source notices nothing.
import { keyOf } from '../../core/hash.ts';
import { ancestorsOf, fieldOf, FUNCTION, insertion, isBodyExpression, spliced, type Splice } from './nodes.ts';
import type { ProbeSetting } from './probe-code.ts';
import { listScripts, type Parsed, type Syntax } from './source.ts';

/** No statement may stand before these, or in a list of members or of cases. */
const UNFIT =
  /^(explicit_constructor_invocation|rescue|\w*(import|function|class|method)\w*_(statement|declaration|definition|item)|export_statement|global_statement|case_\w+|default_statement|elif_clause|elsif|else_if_clause|when|match_arm|\w+_case|decorator|annotation|\w*attribute_item)$/;
const NO_STATEMENTS = /(class|switch|interface)_(body|block)$|declaration_list$|_declarations$|^decorated_definition$/;
const STAYS_FIRST = /^(package_clause|future_import_statement|preproc_(include|def|call))$/;
const BARE_PARENT = /case|^switch_(default|section|block_statement_group)$|^(default|labeled)_statement$/;

export const helperName = ({ path }: Parsed): string => `theLoop${keyOf(path).slice(0, 8)}`;

/** Whether other code can run just before this statement does. */
export function takesProbe({ language }: Parsed, statement: Syntax): boolean {
  const { type, parent } = statement;
  const around = ancestorsOf(statement).find((node) => FUNCTION.test(node.type));
  const head = around?.text.slice(0, (fieldOf(around, 'body')?.from ?? around.to) - around.from);
  if (language.isCompiled && (head === undefined || /\bconst(expr|eval| (unsafe )?fn)\b/.test(head))) return false;
  if (isBodyExpression(statement, language))
    return Boolean(language.probe.before) || /^(rust|ruby)$/.test(language.grammar);
  const isExportedValue =
    type === 'export_statement' && fieldOf(statement, 'declaration')?.type === 'lexical_declaration';
  const hasAttribute = parent?.children[parent.children.indexOf(statement) - 1]?.type === 'attribute_item';
  return (isExportedValue || !UNFIT.test(type)) && !NO_STATEMENTS.test(parent?.type ?? '') && !hasAttribute;
}

/** The splices that run `code`, a statement with its separator, just before this statement. */
function runFirst({ text, language }: Parsed, { from, to, parent }: Syntax, code: string): Splice[] {
  const indent = text.slice(text.lastIndexOf('\n', from - 1) + 1, from);
  if (!language.block) return [insertion(from, indent.trim() ? code : `${code.replace(/; $/, '')}\n${indent}`)];
  const type = parent?.type ?? '';
  if (language.blocks.test(type) || BARE_PARENT.test(type)) return [insertion(from, code)];
  const [open = '', close = ''] = language.block('\0').split('\0');
  return [insertion(from, open + code), insertion(to, close)];
}

/** Adds what the file's probes call. A script also logs the number `loaded` as it loads. */
export function withHelper(source: Parsed, splices: readonly Splice[], log: string, loaded: number): string {
  const { text, root, language } = source;
  const setting: ProbeSetting = { log: JSON.stringify(log), name: helperName(source) };
  const [head, tail] = [language.probe.head?.(setting), language.probe.tail?.(setting, loaded)];
  const firstOther = root.children.findIndex(({ isNamed, type }) => isNamed && !STAYS_FIRST.test(type));
  const above = root.children.slice(0, Math.max(0, firstOther)).findLast(({ isNamed }) => isNamed);
  const top = above ? insertion(above.to, `\n${head}\n`) : insertion(root.children[0]?.from ?? 0, `${head}\n`);
  const ends = listScripts(source)?.map(({ to }) => to) ?? [text.length];
  return spliced(text, [...(head ? [top] : []), ...splices, ...ends.map((at) => insertion(at, tail ?? ''))]);
}

/** The file with a probe before each of these statements, which logs the given number. */
export function withProbes(source: Parsed, probes: ReadonlyMap<Syntax, number>, log: string, loaded: number): string {
  const { language } = source;
  const setting: ProbeSetting = { log: JSON.stringify(log), name: helperName(source) };
  const splices = [...probes].flatMap(([statement, id]) => {
    const around = isBodyExpression(statement, language) && language.probe.before?.(id, setting);
    return around
      ? [insertion(statement.from, around[0]), insertion(statement.to, around[1])]
      : runFirst(source, statement, language.probe.statement(id, setting));
  });
  return withHelper(source, splices, log, loaded);
}

/** The file with each of these statements failing just before it would run. */
export function withCrashes(source: Parsed, statements: readonly Syntax[]): string {
  const { language } = source;
  const splices = statements.flatMap((statement) => {
    if (!isBodyExpression(statement, language) || !language.probe.before)
      return runFirst(source, statement, language.crash);
    // To call a number fails in JavaScript and in Python alike.
    const [open, close] = language.probe.before(0, { log: '', name: "eval('0')" });
    return [insertion(statement.from, open), insertion(statement.to, close)];
  });
  return spliced(source.text, splices);
}
