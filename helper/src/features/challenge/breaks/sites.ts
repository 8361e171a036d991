// A site is a piece of the change that gets one verdict: a new statement, an edited part of one, or a hunk.
import { diffRuns } from '../../../core/diff-runs.ts';
import { groupBy } from '../../../core/group-by.ts';
import { keyOf } from '../../../core/hash.ts';
import { onceEach } from '../../../core/once.ts';
import {
  ancestorsOf,
  codeKey,
  descendantsOf,
  fieldOf,
  FUNCTION,
  isStatement,
  isWithin,
  listStatements,
  LITERAL,
  outermostFunction,
  ownNodes,
} from '../../../testing/syntax/nodes.ts';
import { takesProbe } from '../../../testing/syntax/probes.ts';
import {
  isParsed,
  listScripts,
  listStyles,
  withoutStyles,
  type Source,
  type Syntax,
} from '../../../testing/syntax/source.ts';
import { withRole, type ChangedFile } from '../change.ts';
import { hasNoBehaviour, isIdle, isRewired, isShortCut, ONLY_LOGS, REWIRED, wordsAnError } from './excuses.ts';
import { isDefinition, listBreaks, type Break } from './operators.ts';
import { findPieces, type Piece } from './pieces.ts';
import { findRenames, withRenames, WORD } from './renames.ts';
import { compareStatements, type Changed } from './statements.ts';

export interface Site {
  source: Source;
  /** Stands for its code and the function that it is in, wherever those are in the file. */
  key: string;
  /** Stands for the code around it, since its place among unchanged statements matters too. */
  context?: string;
  /** The changed lines that take its verdict. None if it was only carried along by the change. */
  lines: number[];
  /** The ways to break it. The first that compiles decides, and the others can show that a test depends on it. */
  breaks: Break[];
  /** It is new, and not an old statement in other words. */
  isNew?: boolean;
  statement?: Syntax;
  /** The statement whose probe tells that it runs. */
  probe?: Syntax;
  /** Why it is not tried. */
  why?: string;
}

export interface Sites {
  sites: Site[];
  /** Stands for the changed code that is in no site. */
  rest: string;
  renames: Map<string, string>;
}

/** A statement that differs in more places than this was rewritten. */
const MOST_PIECES = 6;
const COMMENT = /^\s*(\/\/|\/\*|\*|#(?![[!\w])|<!--.*-->\s*$|-- |$)/;

interface Line {
  text: string;
  from: number;
  number: number;
}

function linesOf(source: Source | undefined): Line[] {
  const lines = source?.text.matchAll(/[^\n]*\n|[^\n]+/g) ?? [];
  return Array.from(lines, ({ 0: text, index: from }, at) => ({ text, from, number: at + 1 }));
}

const compareLines = (before: Source | undefined, after: Source): ReturnType<typeof diffRuns<Line>> =>
  diffRuns(linesOf(before), linesOf(after), ({ text }) => text.trim());

/** Where there is no grammar, and in a component's markup, each hunk is put back. */
function hunkSites(before: Source | undefined, after: Source): Site[] {
  if (!after.text && !before?.text)
    return [
      {
        source: after,
        key: after.path,
        lines: [1],
        breaks: [],
        why: 'it is a link, is too large, or is not UTF-8 text',
      },
    ];
  const styles = listStyles(after);
  const scripts = isParsed(after) ? listScripts(after) : undefined;
  const isMarkup = ({ from, text }: Line): boolean =>
    !scripts || ![...scripts, ...styles].some((part) => from + text.length > part.from && from <= part.to);
  const squeezed = (lines: Line[]): string =>
    lines.flatMap(({ text }) => (COMMENT.test(text) ? [] : text.replace(/\s/g, ''))).join('');
  return compareLines(before, after).flatMap(({ removed, added }) => {
    const shown = added.filter((line) => !COMMENT.test(line.text) && isMarkup(line));
    if (shown.length === 0 || squeezed(removed) === squeezed(added)) return [];
    // Blank lines between a component's blocks are no part of its markup.
    const isInside = ({ number }: Line): boolean =>
      number >= (shown[0]?.number ?? 0) && number <= (shown.at(-1)?.number ?? 0);
    const own = added.every(isMarkup) ? added : added.filter((line) => isMarkup(line) && isInside(line));
    const [first, last] = [own[0] as Line, own.at(-1) as Line];
    const isWhole = own.length === added.length;
    const isApart = last.number - first.number >= own.length;
    const [from, to] = [first.from, last.from + last.text.length];
    const text = isWhole ? removed.map((line) => line.text).join('') : '';
    const breaks: Break[] = isApart ? [] : [{ kind: 'put back', from, to, text }];
    return {
      source: after,
      key: `${after.path} ${squeezed(own)}`,
      lines: shown.map(({ number }) => number),
      breaks,
      isNew: true,
    };
  });
}

function statementSites(
  { source, node, key, how, was }: Changed,
  written: ReadonlySet<number>,
  words: ReadonlySet<string>,
): Site[] {
  const { language, lineAt, path } = source;
  const around = ancestorsOf(node);
  const own = ownNodes(node, language);
  // A clause such as `elif` runs when the statement that it belongs to does. A function's head runs when its body does.
  const probe = isDefinition(node, source)
    ? FUNCTION.test((fieldOf(node, 'declaration') ?? node).type)
      ? listStatements(source, node).find((each) => takesProbe(source, each))
      : undefined
    : [
        node,
        ...around.slice(
          0,
          Math.max(
            0,
            around.findIndex(({ type }) => FUNCTION.test(type) || type === 'class_body'),
          ) || undefined,
        ),
      ].find((each) => isStatement(each, language) && takesProbe(source, each));
  const names = around.map((each) => fieldOf(each, 'name')?.text ?? '').join('');
  const site = { source, key: `${path} ${names} ${key}`, statement: node, probe, isNew: how === 'added' };
  const linesIn = ({ from, to }: Piece): number[] => {
    const tokens = own.filter(
      (each) =>
        each.children.length === 0 &&
        each.to > from &&
        each.from < to &&
        /[^\s()[\]{};,]/.test(each.text) &&
        each.type !== 'end',
    );
    const all = tokens.flatMap((each) =>
      Array.from({ length: lineAt(each.to - 1) - lineAt(each.from) + 1 }, (_, at) => lineAt(each.from) + at),
    );
    const changed = [...new Set(all)].filter((line) => written.has(line));
    return changed.length > 0 ? changed : [all[0] ?? lineAt(from)];
  };
  if (how !== 'carried' && (own.some(({ isError }) => isError) || around.some(({ isError }) => isError)))
    return [{ ...site, probe: undefined, lines: linesIn(node), breaks: [], why: 'it does not parse' }];
  if (was && isRewired(was, node))
    return [{ ...site, probe: undefined, lines: linesIn(node), breaks: [], why: REWIRED }];
  if (hasNoBehaviour(node)) return [];
  const isHead = isDefinition(node, source);
  const general = isHead ? [] : listBreaks(node, source);
  if (how === 'carried') return isHead ? [] : [{ ...site, lines: [], breaks: general }];
  const pieces = was ? findPieces(was, node, language) : [];
  const textOf = ({ from, to }: Piece): string => source.text.slice(from, to);
  const isValue = (piece: Piece): boolean =>
    piece.old !== undefined && own.some((each) => LITERAL.test(each.type) && isWithin(each, piece));
  const kept = isHead ? pieces.filter(isValue) : pieces;
  if ((was || isHead) && kept.length === 0) return [];
  if (isIdle(node, source) || (was && kept.every((piece) => wordsAnError(node, textOf(piece)))))
    return [{ ...site, lines: linesIn(node), breaks: general, why: ONLY_LOGS }];

  const ofPiece = (piece: Piece, at: number): Site => {
    const { from, to, old } = piece;
    const oldNames = was
      ? descendantsOf(was).filter(({ type, text }) => type === 'identifier' && old?.match(WORD)?.includes(text))
      : [];
    const putBack: Break[] =
      old !== undefined && oldNames.every(({ text }) => words.has(text))
        ? [{ kind: 'put back', from, to, text: old }]
        : [];
    const inside = general.filter((each) => isWithin(each, piece) && each.kind !== 'always');
    const breaks = [...putBack, ...inside, ...general.filter((each) => !inside.includes(each))];
    return { ...site, key: `${site.key} ${at}`, lines: linesIn(piece), breaks };
  };
  if (was && kept.length <= MOST_PIECES) return kept.map(ofPiece);
  const ordered = isShortCut(node)
    ? general.toSorted((a, b) => Number(b.kind === 'always') - Number(a.kind === 'always'))
    : general;
  // In a statement of many lines, such as a component's markup, each line with a choice in it is judged by itself.
  const choices = ordered.slice(1).filter(({ kind }) => kind === 'never' || kind === 'operator');
  const byLine = [...groupBy(choices, ({ from }) => String(lineAt(from)))].filter(
    ([line]) => written.has(Number(line)) && Number(line) !== lineAt(ordered[0]?.from ?? 0),
  );
  const others = linesIn(node).filter((line) => !byLine.some(([each]) => Number(each) === line));
  return [
    { ...site, lines: others, breaks: ordered },
    ...byLine.map(([line, breaks], at) => ({ ...site, key: `${site.key} ${at}`, lines: [Number(line)], breaks })),
  ];
}

/** Tells twin statements apart, and notes the function or the order of top-level statements that each site is in. */
function markPlaces(sites: readonly Site[]): void {
  for (const twins of groupBy(sites, ({ key }) => key).values()) twins.forEach((site, at) => (site.key += ` #${at}`));
  const contexts = new Map<Syntax | Source, string>();
  for (const site of sites) {
    const { source, statement } = site;
    const around = statement && outermostFunction(statement);
    const describe = (): unknown =>
      around
        ? codeKey(around)
        : statement && isParsed(source)
          ? source.root.children.map((each) => codeKey(each, source.language)).join()
          : withoutStyles(source).text;
    const holder = around ?? (statement ? (source.root as Syntax) : source);
    site.context = contexts.get(holder) ?? contexts.set(holder, keyOf(describe())).get(holder);
  }
}

export async function findSites(files: readonly ChangedFile[]): Promise<Sites> {
  const code = withRole(files, 'code');
  const renames = findRenames(code);
  const versions = await Promise.all(
    code.map(async ({ before, after }) => [before, await withRenames(before, renames), after]),
  );
  const { changed, removed } = compareStatements(versions);
  const byPath = new Map(versions.map(([, renamed, after]) => [after?.path, { renamed, after }]));
  const factsOf = onceEach((path) => {
    const { renamed, after } = byPath.get(path) as { renamed?: Source; after: Source };
    const written = compareLines(renamed, after).flatMap(({ added }) => added.map(({ number }) => number));
    return [new Set(written), new Set(after.text.match(WORD))] as const;
  });
  const ofStatements = changed.map((each) => statementSites(each, ...factsOf(each.source.path)));
  const ofHunks = versions.flatMap(([, renamed, after]) =>
    after && (!isParsed(after) || listScripts(after)) ? hunkSites(renamed, after) : [],
  );
  const unsited = changed.filter((_, at) => ofStatements[at]?.length === 0).map(({ key }) => key);
  const sites = [...ofStatements.flat(), ...ofHunks].toSorted(
    (a, b) => a.source.path.localeCompare(b.source.path) || (a.statement?.from ?? 0) - (b.statement?.from ?? 0),
  );
  markPlaces(sites);
  return { sites, rest: keyOf([unsited, removed]), renames };
}
