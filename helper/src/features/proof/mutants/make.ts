import type { SyntaxNode } from '@lezer/common';
import type { EditedExpectation } from '../../../core/process/record/challenge.ts';
import { findLanguage } from './languages.ts';
import { childrenOf, editsAt, PROBE, type Edit, type Source } from './rules.ts';

const FUNCTION = /^(Function(Decl|Declaration|Definition|Item)|Method(Decl|Declaration))$/;
const NO_LOGIC = /^.?$|^("""|''')|^\w+ := (new\(|\S+\{\}$)|^return &?(?!true|false)[a-z]\w*;?$/;
const CALL = /^(?:return\s+)?(?:await\s+)?(?:[\w$]+(?:\.|::))*_*([\w$]+)\([^\n]*\);?$/;
const CONSTANT = /^(?:return\s+)?(?:(["'])[^"'\n]*\1|[Tt]rue|[Ff]alse);?$/;
const FIELD_COPY = /^(?:self|this)\.[_#]*(\w+) = \1;?$/;

/** The innermost named function that a node is in. */
function functionAround(node: SyntaxNode): SyntaxNode | undefined {
  for (let each = node.parent; each; each = each.parent) if (FUNCTION.test(each.name)) return each;
  return undefined;
}

/**
 * Whether a test of this node could only repeat it: a constant's getter, a function that only hands its call on to
 * another, or a constructor's `this.x = x`, whose gap shows where `x` is read.
 */
function isBoilerplate(node: SyntaxNode, declared: SyntaxNode, source: Source): boolean {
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
function isUntestable(node: SyntaxNode, source: Source): boolean {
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

export interface Mutant extends EditedExpectation {
  /** The whole file, with this one fault in it. */
  text: () => string;
  /** The mutants that switch off a branch that this one is in. Where one of them survives, this one says nothing new. */
  guards: Mutant[];
  /** It switches off a branch that looks like a mere short cut to the same result. */
  isShortCut: boolean;
  /** The new function that it is in.  */
  group?: string;
}

export interface Mutants {
  /** One for each changed statement. */
  main: Mutant[];
  /** Further ones, which only serve to show that a test depends on the changed code. */
  probes: Mutant[];
}

const RAISING = /^(Throw|Raise)Statement$/;
const STATEMENT = /Statement$|Declaration$|Decl$|Item$|^Assignment$|^(Property|MatchArm|ArrowFunction)$/;
const LONGEST_LINE = 160;

function ownerOf(node: SyntaxNode): number {
  let owner = node;
  while (!STATEMENT.test(owner.name) && owner.parent) owner = owner.parent;
  return owner.from;
}

/** `lines` are the changed ones, from 1. `touched` also has those that were only moved or renamed. */
export async function makeMutants(
  file: string,
  text: string,
  lines: ReadonlySet<number>,
  touched = lines,
): Promise<Mutants> {
  const language = findLanguage(file);
  const parser =
    language && touched.size > 0 ? await (await import('./syntax.ts')).PARSERS[language.grammar]?.() : undefined;
  if (!language || !parser) return { main: [], probes: [] };
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const offsets = [...touched].map((line) => [starts[line - 1] ?? 0, starts[line] ?? text.length] as const);
  const lineAt = (offset: number): number => starts.findLastIndex((start) => start <= offset) + 1;
  const source = ({ from, to }: SyntaxNode): string => text.slice(from, to);

  const edits: (Edit & { owner: number; line: number; group?: string })[] = [];
  parser.parse(text).iterate({
    enter({ node }) {
      if (!offsets.some(([from, to]) => node.from < to && node.to > from) || isUntestable(node, source)) return false;
      for (const edit of editsAt(node, source, language)) {
        if (edit.text === text.slice(edit.from, edit.to)) continue;
        const around = functionAround(node);
        const isNew = around !== undefined && lines.has(lineAt(around.from));
        // Each `elif` is a statement of its own.
        edits.push({
          ...edit,
          rank: isNew && isBoilerplate(node, around, source) ? PROBE + 1 : edit.rank,
          group: isNew ? `${file}:${around.from}` : undefined,
          owner:
            node.name === 'IfStatement' && node.firstChild?.nextSibling?.to !== edit.to && language.grammar === 'python'
              ? edit.from
              : ownerOf(node),
          line: lineAt(edit.from),
        });
      }
      return !RAISING.test(node.name);
    },
  });

  const mutantOf = (edit: (typeof edits)[number]): Mutant => {
    const { from, to, text: inserted, shown = inserted, line, branch, group } = edit;
    const mutated = (): string => text.slice(0, from) + inserted + text.slice(to);
    const start = starts[line - 1] ?? 0;
    const firstLine = (part: string): string => (part.split('\n', 1)[0] ?? '').trim().slice(0, LONGEST_LINE);
    const after = firstLine(text.slice(start, from) + shown + text.slice(to, to + LONGEST_LINE));
    return {
      file,
      line,
      before: firstLine(text.slice(start, starts[line])),
      after,
      text: mutated,
      group,
      guards: [],
      isShortCut: branch !== undefined && isShortCut(text.slice(from, to), source(branch)),
    };
  };
  const [owners, taken] = [new Set<number>(), new Set<number>()];
  const ranked = edits.toSorted((a, b) => a.rank - b.rank);
  const main = ranked.filter(({ rank, line, owner }) => {
    if (rank >= PROBE || !lines.has(line) || owners.has(owner) || taken.has(line)) return false;
    return Boolean(owners.add(owner) && taken.add(line));
  });
  const chosen = new Set(main);
  const probes = ranked.filter((edit) => !chosen.has(edit) && (edit.rank === PROBE || touched.has(edit.line)));
  const made = main.toSorted((a, b) => a.from - b.from).map((edit) => ({ ...edit, mutant: mutantOf(edit) }));
  for (const { from, mutant } of made)
    mutant.guards = made
      .filter(({ branch }) => branch && branch.from <= from && from < branch.to)
      .map((guard) => guard.mutant);
  return {
    main: made.map(({ mutant }) => mutant),
    probes: probes.toSorted((a, b) => Number(b.rank === PROBE) - Number(a.rank === PROBE)).map(mutantOf),
  };
}
