import type { SyntaxNode } from '@lezer/common';
import type { EditedExpectation } from '../../../core/process/challenge.ts';
import { functionAround, isBoilerplate } from './functions.ts';
import { isShortCut, isUntestable } from './idle.ts';
import { findLanguage } from './languages.ts';
import { editsAt, PROBE, type Edit } from './rules.ts';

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
