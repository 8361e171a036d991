import type { Challenge, TestOutcome } from '../../../core/process/record/challenge.ts';
import { list } from '../../../core/text/words.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import { findBarrier, quoteError } from '../../../testing/running/errors.ts';
import { CannotRun, orCannotRun } from '../../../testing/running/project.ts';
import { withScratch } from '../../../testing/running/runs.ts';
import { excuseBlindTests } from './blindness.ts';
import { listHunks, partOf, type ChangedFile } from './change.ts';
import { findShortcut, runControl, type Control } from './control.ts';
import { findEdited } from './edited.ts';
import { openLab, resultsByTest, type Lab, type SuiteRun } from './lab.ts';
import { runMutants } from './mutant-run.ts';
import type { ChallengePlan, Study } from './plan.ts';
import { runOldTests, runWithout } from './swapped-runs.ts';
import { findChanged, listChangedTests, type ChangedTest } from './test-source.ts';
import { overall } from './verdict.ts';

export const DEFAULT_BUDGET = 60;
export const NO_CODE = 'The change has no code in it, so no further run was made.';
const WHETHER_NEEDED = 'whether the tests need the change';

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

function whyBroken({ hung, unprepared, output, tests }: SuiteRun): string {
  if (unprepared) return `did not run, because ${unprepared}`;
  if (hung) return 'ran into the time limit or the memory limit';
  return tests.every(({ result }) => result === 'skipped') ? 'ran no test' : `failed: ${quoteError(output)}`;
}

const isFailing = ({ now }: TestOutcome): boolean => now === 'failed' || now === 'error';

/** Tests that fail at a wall, such as a server that is out of reach, are not blamed. Gives why they could not run. */
function setAsideBlocked({ control: { now }, tests, passing }: Study): CannotRun | undefined {
  const barrier = now.ok ? undefined : findBarrier(now.output, now.tests);
  if (!barrier) return undefined;
  const isBlocked = resultsByTest(barrier.tests);
  const blocked = tests.filter((test) => isFailing(test) && isBlocked(test));
  const which = passing.length > 0 && blocked.length > 0 ? 'some cannot' : 'they cannot';
  const cause = new CannotRun(`${which} run in the copy (${barrier.line})`, barrier.fix);
  if (passing.length === 0 || blocked.length === 0) throw cause;
  for (const test of blocked) test.unknown = `it cannot run in the copy (${barrier.line})`;
  return cause;
}

function couldNotTell(what: string, { message, fix }: CannotRun): Pick<Found, 'note' | 'unchecked'> {
  return { note: `The helper could not tell ${what}: ${message}.`, unchecked: { why: message, fix } };
}

/** A test that was set aside may be the one that needs the change, or that notices a mutant. */
function withoutAccusing(found: Found, cause: CannotRun): Found {
  return {
    ...found,
    ...couldNotTell(found.bites ? 'whether the tests notice every fault' : WHETHER_NEEDED, cause),
    bites: found.bites || null,
    mutants: found.mutants.map((each) => (each.result === 'survived' ? { ...each, result: 'unchecked' } : each)),
  };
}

/** Why the control's results allow no further run, where that is so. */
function stopAfterControl(
  { plan, control, tests, passing }: Study,
  commands: readonly string[],
): Pick<Found, 'note' | 'tests'> | undefined {
  const hasFailure = tests.some((test) => isFailing(test) && !test.unknown);
  if (passing.length === 0 || (!control.now.ok && !tests.some(isFailing))) {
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
  return hasFailure && !control.now.ok && !plan.isProved ? { tests } : undefined;
}

async function runNow(lab: Lab, plan: ChallengePlan, commands: readonly string[]): Promise<Study> {
  plan.project.say(`Running the tests in a copy: ${commands.join('; ')}`);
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
  const blocked = setAsideBlocked(study);
  if (blocked) plan.project.say('Some tests cannot run in the copy, so a mutant that survives will show nothing');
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
  const verdict = overall(tests, mutants, files, broken.length > 0);
  const found = { ...verdict, tests, edited: findEdited(files, broken), mutants };
  return blocked ? withoutAccusing(found, blocked) : found;
}

/** What is known with no run in a copy: the tests that ran in the checkout, and what the diff shows. */
function withoutRuns(plan: ChallengePlan): Found {
  const { files, known: byCommand = new Map<string, TestResult[]>() } = plan;
  const declared = listChangedTests(partOf(files, 'test'));
  const tests = outcomesOf(plan, [...byCommand.values()].flat(), { unnamed: [], byCommand }, declared);
  return { bites: null, tests, edited: findEdited(files, []), mutants: [] };
}

/** Takes the change apart in a scratch copy. The person's checkout is only read. */
export async function runChallenge(plan: ChallengePlan): Promise<Challenge> {
  const { base, files, known, project, commands } = plan;
  if (!hasCode(files) && (known || (!plan.needsNames && partOf(files, 'test').length === 0)))
    return { base, ...withoutRuns(plan), note: NO_CODE };
  const found = await orCannotRun(withScratch(project, (copy) => runFour(openLab(copy, plan), plan, commands, true)));
  if (!(found instanceof CannotRun)) return { base, ...found };
  const { tests, ...rest } = withoutRuns(plan);
  const unknown = `it was not tried without the change, since ${found.message}`;
  return { base, ...rest, ...couldNotTell(WHETHER_NEEDED, found), tests: tests.map((test) => ({ ...test, unknown })) };
}
