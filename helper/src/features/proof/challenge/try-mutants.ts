import type { MutantOutcome, TestOutcome } from '../../../core/process/challenge.ts';
import { count } from '../../../core/text/words.ts';
import { makeMutants, type Mutant } from '../mutants/make.ts';
import type { TestResult } from '../runners/results.ts';
import { changedLines, partOf, type ChangedFile } from './change.ts';
import type { Control } from './control.ts';
import { splitInlineTests } from './file-kinds.ts';
import { resultsByTest, type Lab, type Suite } from './lab.ts';

export interface Trial {
  lab: Lab;
  control: Control;
  files: readonly ChangedFile[];
  /** In seconds. */
  budget: number;
  /** The tests that could not load without the change. Each that fails on a mutant is taken out. */
  pending: Set<TestOutcome>;
  /** Whether this failure shows that the test checks something, and did not merely crash. */
  isTelling: (test: TestOutcome, failure: TestResult) => boolean;
  say: (line: string) => void;
}

export interface Tried {
  mutants: MutantOutcome[];
  /** Whether the tests that are still pending met every mutant that there is, and at least one. */
  isExhausted: boolean;
}

/** The share of the budget that is kept for the probes while a test is pending. */
const KEPT_FOR_PROBES = 0.3;

/** One from each file in turn, so that a budget that runs out has reached them all. */
function spread(lists: readonly Mutant[][]): Mutant[] {
  const ranked = lists.flatMap((each) => each.map((mutant, rank) => ({ mutant, rank })));
  return ranked.toSorted((a, b) => a.rank - b.rank).map(({ mutant }) => mutant);
}

export async function tryMutants({ lab, control, files, budget, pending, isTelling, say }: Trial): Promise<Tried> {
  const code = partOf(files, 'code');
  const lines = changedLines(code);
  const made = await Promise.all(
    code.map(({ path, after = '' }) =>
      makeMutants(path, after, lines.get(path)?.fresh ?? new Set(), lines.get(path)?.touched),
    ),
  );
  const [main, probes] = [spread(made.map((each) => each.main)), spread(made.map((each) => each.probes))];
  const passedNow = control.now.tests.filter(({ result }) => result === 'passed');
  const limit = Math.ceil(control.now.seconds * 3 + 3);
  const started = Date.now();
  const hasTime = (share: number): boolean => Date.now() - started < budget * 1000 * share;
  let valid = 0;

  async function judge(suites: readonly Suite[]): Promise<MutantOutcome['result']> {
    const run = await lab.run(suites, limit);
    const find = resultsByTest(run.tests);
    for (const test of pending) {
      const result = find(test);
      if (result?.result === 'failed' && isTelling(test, result)) pending.delete(test);
    }
    if (run.hung || passedNow.some((test) => find(test)?.result === 'failed')) return 'caught';
    if (run.ok) return 'survived';
    // Something failed and no test did: a later step noticed it, or it did not compile, or it fails in the control too.
    const isWhole =
      run.isNamed && passedNow.every((test) => control.unnamed.includes(test) || find(test)?.result === 'passed');
    return isWhole ? (control.now.ok ? 'caught' : 'survived') : 'invalid';
  }

  const withMutant = <Result>({ file, text }: Mutant, work: () => Promise<Result>): Promise<Result> => {
    const inlineTests = splitInlineTests(file, files.find(({ path }) => path === file)?.after ?? '')[1];
    return lab.withFiles(new Map([[file, text() + inlineTests]]), work);
  };

  async function confirmed(): Promise<MutantOutcome['result']> {
    const first = control.narrow ? await judge(control.narrow) : 'survived';
    if (first !== 'survived') return first;
    const result = await judge(control.whole);
    // A linter before the tests may refuse the mutant's form, which says nothing of the tests.
    return result === 'invalid' && control.direct ? judge(control.direct) : result;
  }

  const results = new Map<Mutant, MutantOutcome['result']>();
  async function runMain(): Promise<void> {
    for (const mutant of main.filter((each) => !results.has(each))) {
      if (!hasTime(pending.size > 0 && probes.length > 0 ? 1 - KEPT_FOR_PROBES : 1)) return;
      const result = await withMutant(mutant, confirmed);
      results.set(mutant, result);
      if (result !== 'invalid') valid++;
      say(`  mutant ${results.size} of ${main.length}, ${mutant.file}:${mutant.line}: ${result}`);
    }
  }

  await runMain();
  while (pending.size > 0 && probes.length > 0 && hasTime(1)) {
    say(`  looking for a fault that ${count(pending.size, 'test')} would notice`);
    if ((await withMutant(probes.shift() as Mutant, () => judge(control.narrow ?? control.whole))) !== 'invalid')
      valid++;
  }
  await runMain();
  return {
    mutants: main
      .map(
        (mutant) =>
          ({
            file: mutant.file,
            line: mutant.line,
            before: mutant.before,
            after: mutant.after,
            result: results.get(mutant) ?? 'not-run',
          }) as const,
      )
      .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
    isExhausted: valid > 0 && probes.length === 0 && results.size === main.length,
  };
}
