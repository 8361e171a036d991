// A test bites if it reaches changed code, and fails on its own assertion without the change or on a broken changed line.
import type { TestOutcome } from '../../core/process/record/challenge.ts';
import { list } from '../../core/text/words.ts';
import { descendantsOf } from '../../testing/syntax/nodes.ts';
import type { Site } from './breaks/sites.ts';
import { resultsByTest } from './copies.ts';
import { crashEdits } from './reach.ts';
import { tryMutant, type Bench, type Failed, type Mutant, type Trial } from './trials.ts';

/** In Go, ava and tape, a helper that is given `t` asserts for the test. */
const HANDS_ON_ITS_TESTER = /\w\(t[,)]/;

/** The tests that still have to show that they check something. */
export interface Undecided {
  /** Notes which of them failed in this trial. */
  onTrial: (mutant: Mutant, trial: Trial) => void;
  /** Tries further faults for those that are left, and gives each its verdict. */
  finish: (hasTime: () => boolean, say: (line: string) => void) => Promise<void>;
}

/**
 * The tests, of these, that run no changed statement. The probes miss a test that runs beside others or in a browser, so
 * one that set none off must also pass while every changed statement fails.
 */
export async function findStrangers(bench: Bench, tests: readonly TestOutcome[]): Promise<Set<TestOutcome>> {
  const { reach, sites, declarationOf, copies, control } = bench;
  const isSeen = (test: TestOutcome): boolean => {
    const declared = declarationOf(test);
    if (declared) return Boolean(reach?.during(declared)?.size);
    const file = test.isCommand ? '' : (test.file ?? '');
    return !file.endsWith('.go') && sites.some((site) => site.probe && reach?.runnersOf(site).has(file));
  };
  const unseen = tests.filter((test) => !isSeen(test));
  if (unseen.length === 0 || !sites.some(({ probe }) => probe)) return new Set();
  const places = unseen.every(({ file }) => file && bench.ownFiles.includes(file)) ? bench.ownFiles : undefined;
  const run = await copies.run(await control.narrow(places), { edits: crashEdits(sites), seconds: control.seconds });
  const find = resultsByTest(run.tests);
  return new Set(unseen.filter((test) => find(test)?.result === 'passed'));
}

/** Whether this failure shows that the test checks something, and did not merely crash. */
export function isTelling({ declarationOf }: Bench, test: TestOutcome, failure: Failed): boolean {
  const { assertions, body } = declarationOf(test) ?? {};
  if (failure.result !== 'failed') return false;
  if (test.without === 'passed' && failure.isCrash) return false;
  if (!body || assertions?.length || failure.isAssertion) return true;
  return HANDS_ON_ITS_TESTER.test(body.text) && !failure.isCrash;
}

/** Whether a fault in this site could show that the test needs the change. */
function counts(test: TestOutcome, { site, fault }: Mutant, isStranger: boolean): boolean {
  if (isStranger && site.probe) return false;
  if (test.without !== 'passed') return true;
  // Any test of old behaviour fails when a rewritten line is wrecked. Only the change's own part says something.
  return Boolean(test.changed) && (fault.kind === 'put back' || site.isNew === true || fault.kind === 'always');
}

export function watchUndecided(bench: Bench, tests: readonly TestOutcome[], strangers: Set<TestOutcome>): Undecided {
  const { sites, reach, declarationOf } = bench;
  const pending = new Set(tests);
  const [met, cutOff] = [new Set<TestOutcome>(), new Set<TestOutcome>()];
  const tried = new Set<unknown>();

  const onTrial: Undecided['onTrial'] = (mutant, { result, failed, unrun }) => {
    const find = resultsByTest(failed);
    tried.add(mutant.fault);
    for (const test of result === 'invalid' ? [] : pending) {
      const failure = find(test);
      (unrun.includes(test.name) ? cutOff : met).add(test);
      if (!failure || !isTelling(bench, test, failure) || !counts(test, mutant, strangers.has(test))) continue;
      test.bites = true;
      pending.delete(test);
    }
  };

  function mayHelp(test: TestOutcome, mutant: Mutant): boolean {
    const declared = declarationOf(test);
    const ran = declared && reach?.during(declared)?.size ? reach.mayAffect(declared) : undefined;
    const { site, fault } = mutant;
    const isRun =
      !site.probe || (ran ? ran.has(site.probe) : reach?.runnersOf(site).size !== 0 || !reach.hasRun(site.source.path));
    // A test that passes without the change can only be about a case that the change leaves alone.
    return (
      isRun &&
      counts(test, mutant, strangers.has(test)) &&
      (test.without !== 'passed' || (fault.kind === 'always' && site.lines.length > 0))
    );
  }

  const finish: Undecided['finish'] = async (hasBudget, say) => {
    // These faults settle no line, so they get about two runs' time.
    const deadline = Date.now() + (bench.control.now.seconds * 2 + 10) * 1000;
    const hasTime = (): boolean => hasBudget() && Date.now() < deadline;
    const isEndless = ({ site, fault }: Mutant): boolean =>
      fault.kind === 'always' && /^(while|for|do)/.test(site.statement?.type ?? '');
    const rank = ({ fault }: Mutant): number => (fault.kind === 'always' ? 0 : fault.kind === 'value' ? 1 : 2);
    const further = sites
      .flatMap((site: Site) => site.breaks.map((fault) => ({ site, fault })))
      .filter((mutant) => !isEndless(mutant))
      .toSorted((a, b) => rank(a) - rank(b));
    const next = (): Mutant[] =>
      further.filter((mutant) => !tried.has(mutant.fault) && [...pending].some((test) => mayHelp(test, mutant)));
    if (next().length > 0 && hasTime())
      say(
        `Trying further faults, since none has yet made ${list(
          [...pending].map(({ name }) => `"${name}"`),
          2,
        )} fail`,
      );
    const own = bench.ownFiles;
    const places =
      own.length > 0 && [...pending].every(({ file }) => file && bench.ownFiles.includes(file)) ? own : undefined;
    while (next().length > 0 && hasTime()) {
      const batch = next().slice(0, bench.copies.width());
      await Promise.all(batch.map(async (mutant) => onTrial(mutant, await tryMutant(bench, mutant, places))));
    }
    for (const test of pending) {
      const body = declarationOf(test)?.body;
      const isEmpty =
        body !== undefined && !descendantsOf(body).some(({ type }) => /call|invocation|assert/.test(type));
      const isExhausted = met.has(test) && !next().some((mutant) => mayHelp(test, mutant));
      if (test.without === 'passed' || isEmpty || isExhausted || strangers.has(test)) test.bites = false;
      else if (cutOff.has(test))
        test.unknown = 'it cannot load without the change, and the runner stops before it when another test fails';
      else test.unknown = 'it cannot load without the change, and no mutant that was tried made it fail';
    }
  };
  return { onTrial, finish };
}
