// The tests and the assertions that a file declares.
import { groupBy } from '../../core/group-by.ts';
import { oneLine } from '../../core/text/words.ts';
import { ancestorsOf, codeKey, descendantsOf, fieldOf, FUNCTION, namedIn, spliced } from './nodes.ts';
import { isParsed, type Source, type Syntax } from './source.ts';

export interface Assertion {
  line: number;
  text: string;
  /** The same after a formatter. */
  key: string;
}

export interface DeclaredTest {
  file: string;
  /** Its title as the source gives it, which may have placeholders. */
  name: string;
  /** The suites or classes around it, the outermost first. */
  suites: string[];
  line: number;
  /** All of it: with its decorators, and its table of cases. */
  nodes: Syntax[];
  body: Syntax;
  /** Stands for its code, whatever its title and layout. */
  key: string;
  assertions: Assertion[];
}

const CALL = /^(call(_expression)?|\w+_call_expression|(method|macro)_invocation|invocation_expression)$/;
const TEST_CALL = /^(x?it|x?test|specify|example|scenario|Deno\.test|t\.(test|Run)|TEST_CASE|SCENARIO)(\.\w+)*$/;
const SUITE_CALL = /^(RSpec\.|test\.)?(x?describe|context|suite|feature)(\.\w+)*$/;
const NO_TEST_CALL = /\.(step|use|extend|(before|after)(Each|All)|slow|setTimeout|info)$/;
const TEST_FUNCTION = /^(test|(Test|Example|Fuzz)([A-Z_]|$)|(TYPED_)?TEST(_[FP])?$)/;
const TEST_MARK = /(@|\[|::)(\w*Test|test|rstest|Fact|Theory|TestMethod|TestCase)\b/;
const DECORATION = /^(decorator|attribute_item)$/;
const ASSERTS =
  /^(\$this->|self(\.|::)|static::|Assert\w*\.|_)?((debug_)?assert|expect|refute|ASSERT|EXPECT|REQUIRE|CHECK|TEST_ASSERT)|^(Assert\w*|require|is_expected)\.|^pytest\.(raises|warns)|^t\.(?!test|plan|end|[lL]og|Run|Parallel|Helper|[sS]kip|todo|context|timeout|teardown|mock|Cleanup|TempDir|Setenv)|\.(should|must_\w+|wont_\w+|expect|Should)\b/;
const REPORTS_FAILURE = /^[tb]\.(Error|Fatal|Fail)/;

const argumentsOf = (call: Syntax): Syntax[] => namedIn(fieldOf(call, 'arguments'));

/** What is called, without any arguments on the way: `it.each` for `it.each(table)('title', run)`. */
function calleeOf(call: Syntax): string {
  return /^[\w$.:>-]*/.exec(call.text.slice(0, 200).replace(/\s+\./g, '.'))?.[0] ?? '';
}

function titleOf(node: Syntax | undefined): string {
  const [, , quoted] = /^(["'`])?([^]*?)\1$/.exec(node?.text ?? '') ?? [];
  return /string/.test(node?.type ?? '') || /^["']/.test(node?.text ?? '')
    ? (quoted ?? '').replace(/\\(.)/g, '$1')
    : `\${${node?.text ?? ''}}`;
}

function nameOf(node: Syntax): string {
  const declarator = fieldOf(node, 'declarator');
  return (declarator ? nameOf(declarator) : (fieldOf(node, 'name') ?? node).text).slice(0, 200);
}

/** The function or block that a call such as `it('title', ...)` is given. Catch2 puts its block after the call. */
function blockOf(call: Syntax): Syntax | undefined {
  const given = argumentsOf(call)
    .map((each) => (each.type === 'argument' ? (namedIn(each).at(-1) ?? each) : each))
    .findLast(({ type }) => FUNCTION.test(type));
  const next = siblingsOf(call.parent ?? call).after[0];
  return fieldOf(given, 'body') ?? fieldOf(call, 'block') ?? (next?.type === 'compound_statement' ? next : undefined);
}

function siblingsOf(node: Syntax): { before: Syntax[]; after: Syntax[] } {
  const all = node.parent?.children ?? [node];
  const at = all.indexOf(node);
  return { before: all.slice(Math.max(0, at - 20), at), after: all.slice(at + 1, at + 2) };
}

function decorationsOf(node: Syntax): Syntax[] {
  const { before } = siblingsOf(node);
  return before.slice(before.findLastIndex(({ type }) => !DECORATION.test(type)) + 1);
}

function suitesAround(node: Syntax): string[] {
  const names = ancestorsOf(node).flatMap((each) => {
    if (/^(class(_\w+ion)?|module|mod_item)$/.test(each.type) && each.parent) return nameOf(each);
    if (!CALL.test(each.type)) return FUNCTION.test(each.type) && TEST_FUNCTION.test(nameOf(each)) ? nameOf(each) : [];
    const isSuite = SUITE_CALL.test(calleeOf(each)) || TEST_CALL.test(calleeOf(each));
    return isSuite ? titleOf(argumentsOf(each)[0]).replace(/^\$\{(.*)\}$/, '$1') : [];
  });
  return names.reverse();
}

/** In Go the expectation is the `if` around `t.Error`, whose own arguments are only a message. */
function conditionAround(call: Syntax): Pick<Assertion, 'text' | 'key'> & Pick<Syntax, 'from'> {
  const branch = ancestorsOf(call).find(({ type }) => type === 'if_statement');
  const [condition, first] = [fieldOf(branch, 'condition') ?? call, fieldOf(branch, 'initializer')];
  const uses = descendantsOf(condition).filter(
    ({ type, text }) => type === 'identifier' && text === fieldOf(first, 'left')?.text,
  );
  const value = fieldOf(first, 'right')?.text ?? '';
  const inlined = uses.map(({ from, to }) => ({ from: from - condition.from, to: to - condition.from, text: value }));
  const text = `if ${spliced(condition.text, inlined)}`;
  return { from: condition.from, text, key: text.replace(/\s/g, '') };
}

export function listAssertions({ lineAt }: Source, within: Syntax): Assertion[] {
  const isAssertion = (node: Syntax): boolean =>
    node.type === 'assert_statement' ||
    ((CALL.test(node.type) || node.type === 'member_expression') &&
      ASSERTS.test(node.text.replace(/=>[^]*|\{[^]*| do\b[^]*/, '').slice(0, 300)) &&
      node.text.includes(node.type === 'member_expression' ? '(' : ''));
  return (isAssertion(within) ? [within] : descendantsOf(within, isAssertion)).filter(isAssertion).map((node) => {
    const { from, text, key } = REPORTS_FAILURE.test(node.text)
      ? conditionAround(node)
      : { ...node, key: codeKey(node) };
    return { line: lineAt(from), key, text: oneLine(text.replace(/(?<=[([])\s*\n\s*|,?\s*\n\s*(?=[)\]])/g, '')) };
  });
}

/** The test that this node declares, if any: its title, the node that holds the title, its body and all its nodes. */
function readTest(
  node: Syntax,
  text: string,
): { name: string; title?: Syntax; body: Syntax; nodes: Syntax[] } | undefined {
  if (CALL.test(node.type)) {
    const callee = calleeOf(node);
    const body = TEST_CALL.test(callee) && !SUITE_CALL.test(callee) && !NO_TEST_CALL.test(callee) && blockOf(node);
    const [title] = argumentsOf(node);
    const nodes = body && body.from >= node.to && body.parent !== node ? [node, body] : [node];
    return body ? { name: titleOf(title), title, body, nodes } : undefined;
  }
  const body = FUNCTION.test(node.type) ? fieldOf(node, 'body') : undefined;
  const title = body && (fieldOf(node, 'name') ?? fieldOf(node, 'declarator'));
  if (!body || !title) return undefined;
  const nodes = [...decorationsOf(node), node];
  // PHPUnit also takes a mark in the comment above.
  const above = node.type === 'method_declaration' ? text.slice(siblingsOf(node).before.at(-1)?.to, node.from) : '';
  const isMarked = TEST_MARK.test(above + text.slice(nodes[0]?.from, title.from));
  if (!isMarked && (!TEST_FUNCTION.test(nameOf(node)) || /fixture/.test(nodes[0]?.text.slice(0, 40) ?? '')))
    return undefined;
  const macro = /^\w*TEST\w*\(\s*(\w+)\s*,\s*(\w+)\s*\)$/.exec(title.text);
  return { name: macro?.[2] ?? nameOf(node), title, body, nodes };
}

const known = new WeakMap<Source, DeclaredTest[]>();

export function listTests(source: Source | undefined): DeclaredTest[] {
  if (!isParsed(source)) return [];
  const declare = (node: Syntax): DeclaredTest[] => {
    const { name, title, body, nodes } = readTest(node, source.text) ?? {};
    if (name === undefined || !body || !nodes) return [];
    const key = nodes.map((each) => codeKey(each)).join(' ');
    return [
      {
        file: source.path,
        name,
        suites: suitesAround(node),
        line: source.lineAt(node.from),
        nodes,
        body,
        key: title ? key.replace(codeKey(title), '') : key,
        assertions: listAssertions(source, body),
      },
    ];
  };
  if (!known.has(source)) known.set(source, descendantsOf(source.root).flatMap(declare));
  return known.get(source) ?? [];
}

/** Rust keeps a file's unit tests beside its code. */
export function listInlineTests(source: Source | undefined): Syntax[] {
  if (source?.language?.grammar !== 'rust') return [];
  const isTests = (nodes: Syntax[]): boolean => nodes.some(({ text }) => /^#\[(cfg\((all\()?test\b|test\])/.test(text));
  return (source.root?.children ?? []).flatMap((node) => {
    const marks = DECORATION.test(node.type) ? [] : decorationsOf(node);
    return isTests(marks) ? [...marks, node] : [];
  });
}

/** The code of one version of a file, with the inline tests of another. */
export function withTestsOf(code: Source, tests: Source | undefined): string {
  const removed = listInlineTests(code).map(({ from, to }) => ({ from, to, text: '' }));
  return [spliced(code.text, removed), ...listInlineTests(tests).map(({ text }) => text)].join('\n');
}

const placeOf = ({ file, suites, name }: DeclaredTest): string => JSON.stringify([file, suites, name]);

/**
 * Gives a function that finds an old test among the new ones: in its place, or else, among those that were not there
 * before, with the same code or the same title.
 */
export function followTests(
  before: readonly DeclaredTest[],
  after: readonly DeclaredTest[],
): (test: DeclaredTest) => DeclaredTest | undefined {
  const [old, now] = [groupBy(before, placeOf), groupBy(after, placeOf)];
  const arrived = after.filter((test) => !old.has(placeOf(test)));
  return (test) => {
    const inPlace = now.get(placeOf(test)) ?? [];
    const isSame = ({ key }: DeclaredTest): boolean => key === test.key;
    const namesakes = arrived.filter(({ name }) => name === test.name);
    const isAlike = ({ file, assertions }: DeclaredTest): boolean =>
      file === test.file || assertions.some(({ key }) => test.assertions.some((own) => own.key === key));
    return (
      inPlace.find(isSame) ??
      inPlace[old.get(placeOf(test))?.indexOf(test) ?? 0] ??
      namesakes.find(isSame) ??
      arrived.find(isSame) ??
      namesakes.find(isAlike)
    );
  };
}
