// Takes a change apart in copies of the checkout, which is itself only read.
import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isStyleOrProse } from '../../core/process/change/logic.ts';
import type { Challenge, TestOutcome } from '../../core/process/record/challenge.ts';
import type { TestResult } from '../../testing/runners/found.ts';
import { quoteError } from '../../testing/running/errors.ts';
import { CannotRun, orCannotRun } from '../../testing/running/project.ts';
import { listTests } from '../../testing/syntax/tests.ts';
import { findDeclared } from '../../testing/syntax/titles.ts';
import { findSight } from './blindness.ts';
import { findSites, type Sites } from './breaks/sites.ts';
import { hasCode, testFiles, testsIn } from './change.ts';
import { runControl, testCommands, type Control } from './control.ts';
import { withCopies, type Copies, type RunRequest, type Suite } from './copies.ts';
import { findEdited } from './edited.ts';
import { judgeChange } from './judge.ts';
import { accountForLines } from './lines.ts';
import { openMemory, type Memory } from './memory.ts';
import { describeBroken, isFailing, outcomesOf, setAsideBlocked } from './outcomes.ts';
import type { ChallengePlan, Found } from './plan.ts';
import { planProbes, readReach, type Probes } from './reach.ts';
import { noteWithout, runSwapped, withoutChange, type Swapped } from './swapped.ts';
import type { Bench } from './trials.ts';
import { couldNotTell, WHETHER_NEEDED } from './verdict.ts';

/** The result where no mutant is run. `why` is said of every changed line. */
async function withoutMutants(
  { files }: ChallengePlan,
  { sites, renames }: Sites,
  tests: TestOutcome[],
  why: string,
): Promise<Found> {
  const lines = accountForLines(sites, { tried: new Map(), unreached: new Set(), doubt: why });
  return { bites: null, tests, edited: await findEdited(files, renames, []), mutants: [], lines };
}

/** Starts the control. Where there is room, the run without the change goes on beside it, and gets its limit from that. */
async function runBothWays(
  { files, base, commands }: ChallengePlan,
  { copies, memory }: Pick<Bench, 'copies' | 'memory'>,
  probes: Probes,
): Promise<{ control: Control; awaitWithout: () => Promise<Swapped> }> {
  const tested = testCommands(commands);
  const runWithout = (suites: readonly Suite[], limit: RunRequest): Promise<Swapped> =>
    runSwapped(copies, memory, suites, { ...limit, edits: withoutChange(files, base) });
  const controlling = runControl(copies, commands, probes);
  const cutOff = controlling.then(
    ({ now, seconds }) => sleep(now.ok ? seconds * 1000 : now.seconds * 1000 + 2000, undefined, { ref: false }),
    () => {},
  );
  const hasRoom = copies.width() > 1 && tested.length === 1 && hasCode(files);
  const beside = hasRoom && Promise.resolve().then(() => runWithout([{ command: tested.join() }], { cutOff }));
  if (beside) beside.catch(() => {});
  const control = await controlling;
  const { whole, seconds, now } = control;

  async function awaitWithout(): Promise<Swapped> {
    const without = await ((whole[0]?.command === tested[0] && beside) || runWithout(whole, { seconds }));
    // A linter or a type checker before the tests may refuse the old code beside the new tests.
    return without.isNamed || now.runners.length === 0 ? without : runWithout(await control.narrow(), { seconds });
  }
  return { control, awaitWithout };
}

/** The passing tests that the change is about, and the files that hold them. */
function findOwn(plan: ChallengePlan, tests: readonly TestOutcome[]): { own: TestOutcome[]; ownFiles: string[] } {
  const passing = tests.filter(({ now }) => now === 'passed');
  const wanted = new Set(passing.filter((test) => !test.isCommand && (test.changed || plan.isWanted?.(test))));
  const changedFiles = testFiles(plan.files)
    .map(({ path }) => path)
    .filter((path) => tests.some(({ file }) => file === path));
  const standsIn = ({ file, isCommand }: TestOutcome): boolean =>
    Boolean(isCommand) || (wanted.size === 0 && (!file || changedFiles.includes(file)));
  return {
    own: passing.filter(
      (test) => wanted.has(test) || test.without === 'failed' || (test.without !== 'passed' && standsIn(test)),
    ),
    ownFiles: [...new Set([...[...wanted].flatMap(({ file }) => file ?? []), ...changedFiles])],
  };
}

async function takeApart(plan: ChallengePlan, found: Sites, copies: Copies, memory: Memory): Promise<Found> {
  const { files, project } = plan;
  const { sites, renames, rest } = found;
  const probes = planProbes(sites, hasCode(files) ? testFiles(files).map(({ after }) => after) : []);
  const tested = testCommands(plan.commands);
  project.say(`Running the tests in a copy, with and without the change: ${tested.join('; ')}`);
  const { control, awaitWithout } = await runBothWays(plan, { copies, memory }, probes);
  const tests = outcomesOf(files, control.now.tests, control, plan.planOnly);
  const blocked = setAsideBlocked(control.now, tests);
  const broken = describeBroken(control.now, tests, tested);
  const error = broken && hasCode(files) && control.now.isNamed && quoteError(control.now.output);
  if (
    error &&
    !files.some(({ path }) => error.includes(posix.basename(path))) &&
    (await awaitWithout()).error === error
  )
    throw new CannotRun(`they do not start, with or without it (${error})`, 'Mend that, and run this again.');
  if (broken) return { ...(await withoutMutants(plan, found, tests, 'the tests did not run')), ...broken };
  if (!hasCode(files)) return { ...(await withoutMutants(plan, found, tests, '')), ...NO_CODE };

  const without = await awaitWithout();
  noteWithout(tests, without);
  if (tests.some(isFailing) && !plan.isProved) return withoutMutants(plan, found, tests, 'the tests fail');

  const { own, ownFiles } = findOwn(plan, tests);
  const declared = testsIn(files, 'after');
  const ranFiles = tests.flatMap(({ file }) => file ?? []);
  const bench: Bench = {
    copies,
    control,
    memory,
    sites,
    reach: control.log === undefined ? undefined : readReach(probes, control.log, ranFiles),
    rest,
    ownFiles,
    strangers: new Set(),
    declarationOf: (test) => findDeclared(declared, test),
  };
  const sight = await findSight(plan, bench, own);
  for (const { name } of sight.strangers) bench.strangers.add(name);
  if (sight.build) {
    const commands = tested.map((command) => `${sight.build} && ${command}`);
    return takeApart({ ...plan, commands, hasBuild: true }, found, copies, memory);
  }
  await plan.alongside?.(copies, control);
  return judgeChange(plan, bench, { tests, own, without, sight, blocked, renames });
}

const NO_CODE = { hasNoCode: true, note: 'The change has no code in it, so no further run was made.' };

export async function runChallenge(plan: ChallengePlan): Promise<Challenge> {
  const { base, files, known = new Map<string, TestResult[]>(), project, commands, setting } = plan;
  const found = await findSites(files);
  const ranAlready = (): TestOutcome[] =>
    outcomesOf(files, [...known.values()].flat(), { unnamed: [], byCommand: known }, plan.planOnly);
  if (!hasCode(files) && (plan.known || (!plan.needsNames && testFiles(files).length === 0)))
    return { base, ...(await withoutMutants(plan, found, ranAlready(), '')), ...NO_CODE };
  const inline = testFiles(files).flatMap(({ after }) => listTests(after).map(({ key }) => key));
  const others = files.flatMap(({ path, role, digest, after }) =>
    (role === 'code' && after?.root) || isStyleOrProse(path) ? [] : [path, digest],
  );
  const memory = openMemory(project.root, [base, setting, others, inline, project.services, project.prepare, commands]);
  const result = await orCannotRun(withCopies(plan, (copies) => takeApart(plan, found, copies, memory)));
  memory.close();
  if (!(result instanceof CannotRun)) return { base, ...result };
  const unknown = `it was not tried without the change, since ${result.message}`;
  const tests = ranAlready().map((test) => ({ ...test, unknown }));
  return {
    base,
    ...(await withoutMutants(plan, found, tests, result.message)),
    ...couldNotTell(WHETHER_NEEDED, result),
  };
}
