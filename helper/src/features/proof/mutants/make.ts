import type { SyntaxNode } from '@lezer/common';
import type { EditedExpectation } from '../../../core/process/challenge.ts';
import { findLanguage } from './languages.ts';
import { childrenOf, editsAt, PROBE, type Edit } from './rules.ts';

export interface Mutant extends EditedExpectation {
  /** The whole file, with this one fault in it. */
  text: () => string;
  /** The mutants that switch off a branch that this one is in. Where one of them survives, this one says nothing new. */
  guards: Mutant[];
  /** It switches off a branch that looks like a mere short cut to the same result. */
  isShortCut: boolean;
}

export interface Mutants {
  /** One for each changed statement. */
  main: Mutant[];
  /** Further ones, which only serve to show that a test depends on the changed code. */
  probes: Mutant[];
}

const NO_BEHAVIOUR =
  /^(Import|Use|Package|Type(Alias|Annotation|Def|Decl|Arg|Param)|Interface|Ambient|Decorator|Attribute|Annotation|Assert)|Comment/;
const LOGGING =
  /^(?:await\s+)?(?:(?:self|this)\.)?_?(?:console|log|logger|logging|slog|tracing|warnings|debug|trace|print|println|eprintln|info|warn(?:_\w+)?|debug_assert\w*|fmt\.F?Print\w*|System\.(?:out|err))\s*[.(!:]/i;
const NEVER_RUN =
  /^if\s+(?:(?:typing\.|t\.)?TYPE_CHECKING|__name__\s*==)|^def __repr__|^raise NotImplementedError\b|^unreachable!/;
const CANNOT_HAPPEN = /^(?:panic|throw|raise)\b.*(?:unreachable|illegal state|(?:never|cannot|can't) happen)/i;
const RAISING = /^(Throw|Raise)Statement$/;
const STATEMENT = /Statement$|Declaration$|Decl$|Item$|^Assignment$|^(Property|MatchArm|ArrowFunction)$/;
const LONGEST_LINE = 160;

function ownerOf(node: SyntaxNode): number {
  let owner = node;
  while (!STATEMENT.test(owner.name) && owner.parent) owner = owner.parent;
  return owner.from;
}

const isIdle = (statement: string): boolean => LOGGING.test(statement) || CANNOT_HAPPEN.test(statement);

/** A branch that only logs, or only says that it cannot be reached, has no behaviour to test. */
function isIdleBranch(node: SyntaxNode, source: (node: SyntaxNode) => string): boolean {
  const bodies = node.name.startsWith('If')
    ? childrenOf(node).filter(({ name }) => /^(Block|Body|ExpressionStatement)$/.test(name))
    : [];
  const statements = bodies.flatMap((body) =>
    body.name === 'ExpressionStatement' ? [body] : childrenOf(body).filter(({ name }) => name.length > 1),
  );
  return statements.length > 0 && statements.every((each) => isIdle(source(each)));
}

/** `if (!text.includes('?')) return text;` and `if (items.length === 0) return [];` usually only save time. */
function isShortCut(condition: string, branch: string): boolean {
  const returned = /^[{:]?\s*return ([\w$]+|\[\]|\{\}|''|"");?\s*\}?$/.exec(branch.trim())?.[1];
  if (returned === undefined || /^(true|false|null|undefined|None|nil)$/i.test(returned)) return false;
  if (/^[A-Za-z_$]/.test(returned))
    return /\b(includes|indexOf|length|len|in)\b/.test(condition) && condition.split(/[^\w$]+/).includes(returned);
  return /^(!\S+\.(length|size)|(\S+\.(length|size)|len\(\S+\)) ===? 0)$/.test(condition);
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

  const edits: (Edit & { owner: number; line: number })[] = [];
  parser.parse(text).iterate({
    enter({ node }) {
      if (
        !offsets.some(([from, to]) => node.from < to && node.to > from) ||
        node.type.isError ||
        NO_BEHAVIOUR.test(node.name)
      )
        return false;
      if (node.parent && (isIdle(source(node)) || NEVER_RUN.test(source(node)) || isIdleBranch(node, source)))
        return false;
      for (const edit of editsAt(node, source, language)) {
        // Each `elif` is a statement of its own.
        edits.push({
          ...edit,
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

  const mutantOf = ({ from, to, text: inserted, shown = inserted, line, branch }: (typeof edits)[number]): Mutant => {
    const mutated = (): string => text.slice(0, from) + inserted + text.slice(to);
    const lineOf = (whole: string): string =>
      (whole.slice(starts[line - 1]).split('\n', 1)[0] ?? '').trim().slice(0, LONGEST_LINE);
    const after = lineOf(text.slice(0, from) + shown + text.slice(to));
    return {
      file,
      line,
      before: lineOf(text),
      after,
      text: mutated,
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
  const probes = ranked.filter((edit) => !main.includes(edit) && (edit.rank === PROBE || touched.has(edit.line)));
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
