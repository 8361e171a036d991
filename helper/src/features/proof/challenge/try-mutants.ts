import type { MutantOutcome, TestOutcome } from '../../../core/process/record/challenge.ts';
import { list } from '../../../core/text/words.ts';
import { splitInlineTests } from '../../../testing/file-kinds.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import type { Mutant } from '../mutants/make.ts';
import type { ChangedFile } from './change.ts';
import type { Control } from './control.ts';
import { resultsByTest, type Lab, type Suite } from './lab.ts';
import { isImplied, listMutants, outcomesOf } from './mutant-list.ts';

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
  /** The pending tests that never ran on a mutant which another test caught, because the runner stopped there. */
  cutOff: ReadonlySet<TestOutcome>;
}

/** The share of the budget that is kept for the probes while a test is pending. */
const KEPT_FOR_PROBES = 0.3;

/** A linter, a type checker or a coverage threshold objects to a mutant's form, which says nothing of the tests. */
const OBJECTS_TO_FORM =
  /no-constant-condition|no-unused-vars|\d+ problems? \(|\berror TS\d+|Code style issues|would reformat|coverage .*(?:threshold|not reached)/i;

export async function tryMutants({ lab, control, files, budget, pending, isTelling, say }: Trial): Promise<Tried> {
  const { main, probes } = await listMutants(files);
  const passedNow = control.now.tests.filter(({ result }) => result === 'passed');
  const limit = Math.ceil(control.now.seconds * 3 + 3);
  const started = Date.now();
  const hasTime = (share: number): boolean => Date.now() - started < budget * 1000 * share;
  const [missed, reached] = [new Set<TestOutcome>(), new Set<TestOutcome>()];
  let valid = 0;

  async function judge(suites: readonly Suite[]): Promise<MutantOutcome['result']> {
    const run = await lab.run(suites, limit);
    const find = resultsByTest(run.tests);
    const seen = new Set(run.tests.map(({ result }) => result));
    for (const test of pending) {
      const result = find(test);
      if (seen.has('failed') && !seen.has('error')) (result ? reached : missed).add(test);
      if (result?.result === 'failed' && isTelling(test, result)) pending.delete(test);
    }
    if (run.hung || passedNow.some((test) => find(test)?.result === 'failed')) return 'caught';
    if (run.ok) return 'survived';
    // Something failed and no test did: a later step noticed it, or it did not compile, or it fails in the control too.
    const isWhole =
      run.isNamed && passedNow.every((test) => control.unnamed.includes(test) || find(test)?.result === 'passed');
    if (!isWhole) return 'invalid';
    return control.now.ok && !OBJECTS_TO_FORM.test(run.output) ? 'caught' : 'survived';
  }

  const withMutant = <Result>({ file, text }: Mutant, work: () => Promise<Result>): Promise<Result> => {
    const inlineTests = splitInlineTests(file, files.find(({ path }) => path === file)?.after ?? '')[1];
    return lab.withFiles(new Map([[file, text() + inlineTests]]), work);
  };

  let confirming = control.whole;
  async function confirmed(): Promise<MutantOutcome['result']> {
    const first = control.narrow ? await judge(control.narrow) : 'survived';
    if (first !== 'survived') return first;
    if (control.isNarrowWhole) return first;
    const result = await judge(confirming);
    if (result !== 'invalid' || !control.direct || confirming === control.direct) return result;
    // A linter before the tests refused the mutant's form, and would take as long to refuse the next.
    confirming = control.direct;
    return judge(confirming);
  }

  const results = new Map<Mutant, MutantOutcome['result']>();
  async function runMain(): Promise<void> {
    for (const mutant of main.filter((each) => !results.has(each))) {
      if (!hasTime(pending.size > 0 && probes.length > 0 ? 1 - KEPT_FOR_PROBES : 1)) return;
      if (isImplied(mutant, results)) continue;
      const result = await withMutant(mutant, confirmed);
      results.set(mutant, result);
      if (result !== 'invalid') valid++;
      say(`  mutant ${main.indexOf(mutant) + 1} of ${main.length}, ${mutant.file}:${mutant.line}: ${result}`);
    }
  }

  await runMain();
  if (pending.size > 0 && probes.length > 0)
    say(
      `Trying further faults, since none has yet made ${list(
        [...pending].map(({ name }) => `"${name}"`),
        2,
      )} fail`,
    );
  while (pending.size > 0 && probes.length > 0 && hasTime(1)) {
    if ((await withMutant(probes.shift() as Mutant, () => judge(control.narrow ?? control.whole))) !== 'invalid')
      valid++;
  }
  await runMain();
  return {
    mutants: outcomesOf(main, results),
    cutOff: new Set([...missed].filter((test) => !reached.has(test))),
    isExhausted:
      valid > 0 && probes.length === 0 && main.every((each) => results.has(each) || isImplied(each, results)),
  };
}
