import type { MutantOutcome } from '../../../core/process/record/challenge.ts';
import { makeMutants, type Mutant, type Mutants } from '../mutants/make.ts';
import { changedLines, partOf, type ChangedFile } from './change.ts';
import { oldNumbers } from './old-numbers.ts';

/** One from each file in turn, so that a budget that runs out has reached them all. */
function spread(lists: readonly Mutant[][]): Mutant[] {
  const ranked = lists.flatMap((each) => each.map((mutant, rank) => ({ mutant, rank })));
  return ranked.toSorted((a, b) => a.rank - b.rank).map(({ mutant }) => mutant);
}

/** The change's mutants, in the order in which to try them. */
export async function listMutants(files: readonly ChangedFile[]): Promise<Mutants> {
  const code = partOf(files, 'code');
  const lines = changedLines(code);
  const made = await Promise.all(
    code.map(async (file) => {
      const { fresh = new Set<number>(), touched } = lines.get(file.path) ?? {};
      const { main, probes } = await makeMutants(file.path, file.after ?? '', fresh, touched);
      const numbers = oldNumbers(file).filter(
        ({ line }) => fresh.has(line) && !main.some((each) => each.line === line),
      );
      return { main: [...main, ...numbers], probes };
    }),
  );
  return { main: spread(made.map(({ main }) => main)), probes: spread(made.map(({ probes }) => probes)) };
}

type Results = ReadonlyMap<Mutant, MutantOutcome['result']>;

/** A branch that can be switched off unnoticed is one gap, however many statements it holds. */
export const isImplied = ({ guards }: Mutant, results: Results): boolean =>
  guards.some((guard) => results.get(guard) === 'survived' && !guard.isShortCut);

/** The tests take a short cut and check its result, and the long way gives the same. No test could tell the two apart. */
function isOnlySlower(mutant: Mutant, results: Results): boolean {
  const isChecked = [...results].some(([{ guards }, result]) => guards.includes(mutant) && result === 'caught');
  return mutant.isShortCut && results.get(mutant) === 'survived' && isChecked;
}

/** A new function in which no test notices anything is one gap. */
function isInReportedFunction(mutant: Mutant, mutants: readonly Mutant[], results: Results): boolean {
  if (mutant.group === undefined || results.get(mutant) !== 'survived') return false;
  const others = mutants.filter(({ group }) => group === mutant.group);
  const isTested = others.some((each) => results.get(each) === 'caught');
  return !isTested && others.some((each) => each.line < mutant.line && results.get(each) === 'survived');
}

/** Neighbouring lines that differ only in their numbers, such as those that fill an array, are one gap. */
function repeatsLineAbove({ file, line, before }: Mutant, results: Results): boolean {
  const shape = (text: string): string => text.replace(/ ?(>>|<<) ?\d+|\d+/g, '');
  return [...results].some(
    ([above, result]) =>
      result === 'survived' && above.file === file && above.line === line - 1 && shape(above.before) === shape(before),
  );
}

/** What is reported: each gap once. */
export function outcomesOf(mutants: readonly Mutant[], results: Results): MutantOutcome[] {
  const isRepeat = (mutant: Mutant): boolean =>
    results.get(mutant) !== 'caught' &&
    (mutant.guards.some((guard) => results.get(guard) === 'survived') || repeatsLineAbove(mutant, results));
  return mutants
    .filter(
      (mutant) =>
        !isRepeat(mutant) && !isOnlySlower(mutant, results) && !isInReportedFunction(mutant, mutants, results),
    )
    .map((mutant): MutantOutcome => {
      const { file, line, before, after } = mutant;
      return { file, line, before, after, result: results.get(mutant) ?? 'not-run' };
    })
    .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}
