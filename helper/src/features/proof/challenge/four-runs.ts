import type { Challenge, TestOutcome } from '../../../core/process/challenge.ts';
import { list } from '../../../core/text/words.ts';
import type { TestResult } from '../runners/results.ts';
import { excuseBlindTests } from './blindness.ts';
import { listHunks, partOf, type ChangedFile } from './change.ts';
import { findShortcut, runControl, type Control } from './control.ts';
import { findEdited } from './edited.ts';
import { openLab, type Lab, type SuiteRun } from './lab.ts';
import { runMutants } from './mutant-run.ts';
import type { ChallengePlan, Study } from './plan.ts';
import { runOldTests, runWithout } from './swapped-runs.ts';
import { findChanged, listChangedTests, type ChangedTest } from './test-source.ts';
import { overall } from './verdict.ts';

export const DEFAULT_BUDGET = 60;
export const NO_CODE = 'The change has no code in it, so no further run was made.';

type Declared = ChangedTest[];
type Found = Omit<Challenge, 'base'>;

/** Whether there is anything to take away. Data counts only beside a test, since it may be what that test is about. */
export function hasCode(files: readonly ChangedFile[]): boolean {
  const hasData = files.some(({ kind }) => kind === 'data') && partOf(files, 'test').length > 0;
  return hasData || partOf(files, 'code').some((file) => listHunks(file).length > 0);
}

function outcomesOf(
  { planOnly = [] }: ChallengePlan,
  results: readonly TestResult[],
  { unnamed, byCommand }: Pick<Control, 'unnamed' | 'byCommand'>,
  declared: Declared,
): TestOutcome[] {
  const testKey = ({ file, name }: TestResult): string => `${file} ${name}`;
  const ranBy = new Map<string, string | undefined>();
  for (const [command, tests] of byCommand) {
    // A build may have been put before the command.
    const own = planOnly.find((each) => command === each || command.endsWith(` && ${each}`));
    for (const key of tests.map(testKey)) if (!own || !ranBy.has(key)) ranBy.set(key, own);
  }
  return results.map((test) => {
    const declaration = findChanged(declared, test);
    const outcome: TestOutcome = {
      name: test.name,
      file: test.file ?? declaration?.file ?? null,
      now: test.result,
      without: 'absent',
      bites: null,
      command: ranBy.get(testKey(test)),
    };
    return { ...outcome, changed: declaration?.changed, isCommand: unnamed.includes(test) || undefined };
  });
}

function whyBroken({ hung, output, tests }: SuiteRun): string {
  if (hung) return 'ran into the time limit';
  if (tests.every(({ result }) => result === 'skipped')) return 'ran no test';
  const lines = output
    .split('\n')
    .map((line) => line.replace(/^[#\s]+/, '').trim())
    .filter(Boolean);
  return `failed: ${(lines.find((line) => /\b\w*(error|not found)\b/i.test(line)) ?? lines.at(-1) ?? 'with no output').slice(0, 200)}`;
}

/** Why the control's results allow no further run, where that is so. */
function stopAfterControl(
  { plan, control, tests, passing }: Study,
  commands: readonly string[],
): Pick<Found, 'note' | 'tests'> | undefined {
  const hasFailure = tests.some(({ now }) => now === 'failed' || now === 'error');
  if (passing.length === 0 || (!control.now.ok && !hasFailure)) {
    const whole: TestOutcome = {
      name: commands.join('; '),
      file: null,
      now: 'error',
      without: 'absent',
      bites: null,
      isCommand: true,
    };
    const note = `In a copy of the repository, ${list(commands)} ${whyBroken(control.now)}`;
    return { note, tests: hasFailure ? tests : [...tests, whole] };
  }
  if (!hasCode(plan.files)) return { note: NO_CODE, tests };
  return control.now.ok || plan.isProved ? undefined : { tests };
}

async function runNow(lab: Lab, plan: ChallengePlan, commands: readonly string[]): Promise<Study> {
  plan.say(`Running the tests in a copy: ${commands.join('; ')}`);
  const declared = listChangedTests(partOf(plan.files, 'test'));
  const control = await runControl(lab, commands);
  const tests = outcomesOf(plan, control.now.tests, control, declared);
  const passing = tests.filter(({ now }) => now === 'passed');
  const wanted = passing.filter((test) => !test.isCommand && (test.changed || plan.isWanted?.(test)));
  return { lab, plan, control, declared, tests, passing, wanted };
}

async function runFour(lab: Lab, plan: ChallengePlan, commands: readonly string[], mayBuild: boolean): Promise<Found> {
  const { files } = plan;
  const study = await runNow(lab, plan, commands);
  const { control, tests, wanted } = study;
  const stop = stopAfterControl(study, commands);
  if (stop) return { bites: null, ...stop, edited: findEdited(files, []), mutants: [] };
  Object.assign(control, await findShortcut(lab, control, files, wanted));

  await runWithout(study);
  const { build, isTotal } = await excuseBlindTests(study, mayBuild);
  if (build)
    return runFour(
      lab,
      plan,
      commands.map((command) => `${build} && ${command}`),
      false,
    );
  const broken = isTotal ? [] : await runOldTests(study);
  const mutants = isTotal ? [] : await runMutants(study);
  return { ...overall(tests, mutants, files, broken.length > 0), tests, edited: findEdited(files, broken), mutants };
}

/** Takes the change apart in a scratch copy. The person's checkout is only read. */
export async function runChallenge(plan: ChallengePlan): Promise<Challenge> {
  const { base, files, known } = plan;
  const byCommand = known ?? new Map<string, TestResult[]>();
  const declared = (): Declared => listChangedTests(partOf(files, 'test'));
  if (!hasCode(files) && (known || (!plan.needsNames && partOf(files, 'test').length === 0)))
    return {
      base,
      bites: null,
      note: NO_CODE,
      tests: outcomesOf(plan, [...byCommand.values()].flat(), { unnamed: [], byCommand }, declared()),
      edited: findEdited(files, []),
      mutants: [],
    };
  const lab = await openLab(plan);
  try {
    return { base, ...(await runFour(lab, plan, plan.commands, true)) };
  } finally {
    lab.close();
  }
}
