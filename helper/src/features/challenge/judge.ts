import type { TestOutcome } from '../../core/process/record/challenge.ts';
import { list } from '../../core/text/words.ts';
import { listTests } from '../../testing/syntax/tests.ts';
import { isTelling, watchUndecided } from './bites.ts';
import type { Sight } from './blindness.ts';
import type { Sites } from './breaks/sites.ts';
import { testFiles, withRole } from './change.ts';
import { testCommands } from './control.ts';
import { resultsByTest } from './copies.ts';
import { findEdited } from './edited.ts';
import { accountForLines, listMutants } from './lines.ts';
import { innerSites, runMutants } from './mutants.ts';
import { findChangedTests } from './outcomes.ts';
import type { ChallengePlan, Found } from './plan.ts';
import { listCutFiles, runSwapped, withOldTests, type Swapped } from './swapped.ts';
import type { Bench } from './trials.ts';
import { couldNotTell, overall, WHETHER_NEEDED, type Cause } from './verdict.ts';

// Judges the tests and the changed lines, once the tests have run with and without the change.
/** The changed test files of which nothing was seen to run. */
function listUnrun({ files }: ChallengePlan, { reach }: Bench, tests: readonly TestOutcome[]): string[] {
  const changed = [...findChangedTests(files).keys()].map(({ file }) => file);
  const programs = withRole(files, 'test').filter(
    ({ after }) =>
      after?.language?.isCompiled && after.root && listTests(after).length === 0 && /\bmain\s*\(/.test(after.text),
  );
  const paths = new Set([...changed, ...programs.map(({ path }) => path)]);
  return [...paths].filter(
    (path) =>
      !reach?.hasRun(path) && !tests.some(({ file }) => file === path) && (reach || tests.every(({ file }) => file)),
  );
}

/** The base's tests on the new code. */
async function runOldTests({ files, base, project }: ChallengePlan, bench: Bench): Promise<Swapped | undefined> {
  const cut = listCutFiles(files);
  if (cut.length === 0) return undefined;
  project.say("Running the base's tests on the new code");
  const { copies, memory, control, sites, rest, ownFiles } = bench;
  const isNarrow =
    cut.every(({ path }) => ownFiles.includes(path)) &&
    testFiles(files).every(({ before, path }) => before || !ownFiles.includes(path));
  const isAlone = isNarrow && (await control.passAlone(ownFiles));
  const suites = await control.narrow(isAlone ? ownFiles : undefined);
  return runSwapped(copies, memory, suites, { edits: withOldTests(files, base), seconds: control.seconds }, [
    rest,
    sites.map(({ key, context }) => [key, context]),
  ]);
}

/** What the runs with and without the change have shown. */
export interface Compared {
  tests: TestOutcome[];
  /** The passing tests that the change is about. */
  own: TestOutcome[];
  without: Swapped;
  sight: Sight;
  /** Why some tests did not run. */
  blocked?: Cause;
  renames: Sites['renames'];
}

/** Gives a verdict to each test whose run without the change already tells. */
function judgeByAbsence(bench: Bench, { own, without, sight }: Compared): void {
  const failures = resultsByTest(without.tests);
  for (const test of own) {
    const isStranger = sight.strangers.has(test);
    const failure = test.without === 'failed' && !isStranger ? failures(test) : undefined;
    if (sight.obstacle && isStranger) Object.assign(test, { bites: null, unknown: sight.obstacle });
    else if (failure && (failure.isCrash || isTelling(bench, test, failure))) test.bites = true;
  }
}

function findNeverRun(plan: ChallengePlan, bench: Bench, tests: readonly TestOutcome[]): Cause | undefined {
  const unrun = listUnrun(plan, bench, tests);
  if (unrun.length === 0) return undefined;
  return {
    message: `${list(testCommands(plan.commands))} did not run ${list(unrun, 3)}`,
    fix: 'Give the command that runs it, with --command or as verify in .the-loop/config.yaml.',
    isOfCommands: true,
  };
}

export async function judgeChange(plan: ChallengePlan, bench: Bench, compared: Compared): Promise<Found> {
  const { files, budget, project } = plan;
  const { sites, control } = bench;
  const { tests, own, blocked, renames, sight } = compared;
  const { strangers, unreached } = sight;
  const { say } = project;
  judgeByAbsence(bench, compared);
  const pending = own.filter(({ bites, unknown }) => !bites && !unknown);
  const undecided = watchUndecided(bench, pending, strangers);
  const deadline = Date.now() + budget * 1000;
  const hasTime = (): boolean => Date.now() < deadline;
  const toTry = sites.filter(
    (site) => site.lines.length > 0 && !site.why && !unreached.has(site) && innerSites(site, sites).length === 0,
  );
  say('Breaking each changed statement in turn');
  const [tried, old] = await Promise.all([
    runMutants(bench, toTry, { hasTime, onTrial: undecided.onTrial, say }),
    runOldTests(plan, bench),
  ]);
  await undecided.finish(hasTime, say);
  for (const test of tests.filter(({ now, bites, unknown }) => now === 'passed' && bites === null && !unknown))
    test.unknown = 'it cannot load without the change, and was not tried on broken code';

  const cause = blocked ?? findNeverRun(plan, bench, tests);
  const blindness = sight.isBlind ? sight.obstacle : undefined;
  const lines = accountForLines(sites, { tried, unreached, doubt: cause?.message ?? blindness });
  const nowIs = resultsByTest(control.now.tests);
  const failedOld = old?.tests.filter((test) => test.result === 'failed' && nowIs(test)?.result !== 'failed') ?? [];
  const verdict = blindness
    ? { bites: null, note: `Whether the tests need the change is unknown: ${blindness}.` }
    : overall({ files, sites, tests, lines, brokeOldTests: failedOld.length > 0 });
  const found = {
    ...verdict,
    tests,
    edited: await findEdited(files, renames, failedOld),
    mutants: listMutants([...tried.values()], lines),
    lines,
    oldTests: old?.tests.map(({ name, file, result }) => ({ name, file, result })),
  };
  // A test that did not run may be the one that needs the change, or that notices a mutant.
  const isMoot = !blocked && verdict.bites && !lines.some(({ why }) => why === cause?.message);
  if (!cause || isMoot) return found;
  const question = verdict.bites ? 'whether the tests notice every fault' : WHETHER_NEEDED;
  return { ...found, ...couldNotTell(question, cause), bites: verdict.bites || null };
}
