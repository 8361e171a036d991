// The run on the change as it is, and the cheapest ways to repeat parts of it.
import { groupBy } from '../../core/group-by.ts';
import { once } from '../../core/once.ts';
import { mayRunTests } from '../../core/process/project-commands.ts';
import type { TestResult } from '../../testing/runners/found.ts';
import { isFailure, joinRuns, resultsByTest, type Copies, type Runner, type Suite, type SuiteRun } from './copies.ts';
import { makeFileFinder, placeOf, readHits, type Hit, type Probes } from './reach.ts';

interface ControlRun {
  command: string;
  suite: Suite;
  run: SuiteRun;
  /** What the probes logged. Absent if the tests do not run with probes in the code. */
  log?: string;
}

interface Alone {
  passes: boolean;
  seesCode: boolean;
}

export interface Control {
  now: SuiteRun;
  /** Command -> its own results. */
  byCommand: Map<string, TestResult[]>;
  /** The results that stand for a whole command. */
  unnamed: TestResult[];
  /** The commands, less any whose tests another one runs too. */
  whole: Suite[];
  log?: string;
  /** The runners alone on these test files, new ones too, or on all. It gives the whole commands where that would not do. */
  narrow: (files?: readonly string[]) => Promise<Suite[]>;
  /** Whether each of these files does without the others, so that its failure in a narrowed run says something. */
  passAlone: (files: readonly (string | undefined)[]) => Promise<boolean>;
  /** Whether these files, or all, run the same code without the rest of their command, so that their passing says something. */
  seeAlone: (files?: readonly string[]) => Promise<boolean>;
  /** The limit for a run on broken code. */
  seconds: number;
}

/** Whether a run passes every test that another passed. */
export function passesLike(run: SuiteRun, tests: readonly TestResult[]): boolean {
  const find = resultsByTest(run.tests);
  return tests.every((test) => test.result !== 'passed' || find(test)?.result === 'passed');
}

/**
 * Probes change no result, so one run serves as the control and tells who reaches what. If it fails, a linter or a
 * coverage threshold may have objected to them, and the untouched code decides.
 */
async function runProbed(copies: Copies, suite: Suite, probes: Probes): Promise<Pick<ControlRun, 'run' | 'log'>> {
  const probed = await copies.run([suite], { edits: probes.edits, isControl: true });
  if (probed.ok || probed.isMissing || probes.all.length === 0) return { run: probed, log: probed.log };
  const run = await copies.run([suite], { isControl: true });
  if (passesLike(probed, run.tests)) return { run, log: probed.log };
  const runners = suitesFor(run.runners);
  const alone = runners.length > 0 && (await copies.run(runners, { edits: probes.edits, isControl: true }));
  return { run, log: alone && passesLike(alone, run.tests) ? alone.log : undefined };
}

/** Each run starts from a clean state, so a command that needs what an earlier one builds gets that one put before it. */
async function runAfter(
  copies: Copies,
  command: string,
  builds: readonly string[],
  probes: Probes,
): Promise<ControlRun> {
  const alone = { command, suite: { command }, ...(await runProbed(copies, { command }, probes)) };
  if (alone.run.ok || alone.run.hung || builds.length === 0) return alone;
  const suite = { command: [...builds.map((each) => `(${each})`), command].join(' && ') };
  const built = await runProbed(copies, suite, probes);
  return built.run.ok ? { command, suite, ...built } : alone;
}

const isIn = (place: string, folder: string): boolean => !folder || `${place}/`.startsWith(`${folder}/`);

/** Gives each file to the runners of the innermost folder that holds it. With no files named, each runs all of its own. */
function suitesFor(runners: readonly Runner[], files?: readonly string[]): Suite[] {
  if (!files) return runners.map(({ suiteFor }) => suiteFor());
  const runnerOf = (file: string): Runner | undefined =>
    runners.filter(({ cwd }) => isIn(file, cwd)).toSorted((a, b) => b.cwd.length - a.cwd.length)[0];
  const byFolder = groupBy(files, (file) => runnerOf(file)?.cwd ?? '');
  return runners.flatMap(({ cwd, suiteFor }) => (byFolder.has(cwd) ? suiteFor(byFolder.get(cwd)) : []));
}

/** Runs the tests of these files, or all, with the runner alone. They must pass as they did, and set off the same probes. */
async function tryAlone(
  copies: Copies,
  { suite, run, log = '' }: ControlRun,
  probes: Probes,
  files?: readonly string[],
): Promise<Alone> {
  const suites = suitesFor(run.runners, files);
  if (suites.length === 1 && suites[0]?.command === suite.command) return { passes: true, seesCode: true };
  const tried = await copies.run(suites, { edits: probes.edits });
  const tests = files ? run.tests.filter(({ file = '' }) => files.includes(file)) : run.tests;
  const places = new Set(tests.flatMap(({ file }) => (file ? placeOf(file) : [])));
  const fileOf = makeFileFinder(run.tests.flatMap(({ file }) => file ?? []));
  const ofCode = (text: string): Hit[] => readHits(probes, text).filter(({ probe }) => !probe.isOfTests);
  const heard = new Map<Hit['probe'], Set<string>>();
  for (const { probe, who } of ofCode(tried.log)) heard.set(probe, (heard.get(probe) ?? new Set<string>()).add(who));
  const isHeardAgain = ({ probe, who }: Hit): boolean =>
    places.has(placeOf(fileOf(who))) ? Boolean(heard.get(probe)?.has(who)) : Boolean(files) || heard.has(probe);
  return { passes: passesLike(tried, tests), seesCode: heard.size > 0 && ofCode(log).every(isHeardAgain) };
}

/** The test files that may run the change: its own first, and then the smallest. */
function listSamples({ run, log = '' }: ControlRun, probes: Probes): string[] {
  const hits = readHits(probes, log).filter(({ probe }) => !probe.isOfTests);
  const heard = new Set(hits.map(({ who }) => who));
  const isOwn = (file: string): boolean => probes.all.some(({ source }) => source.path === file);
  const files = [...groupBy(run.tests, ({ file = '' }) => file)]
    .filter(([file]) => file)
    .toSorted((a, b) => Number(isOwn(b[0])) - Number(isOwn(a[0])) || a[1].length - b[1].length)
    .map(([file]) => file);
  const reaching = files.filter((file) => heard.has(placeOf(file)));
  return reaching.length > 0 ? reaching : files.filter(isOwn);
}

/**
 * A runner counts by itself only once it has been seen to do without the rest of its command, on one file or else on
 * all. Behind a build, it would test what was built before.
 */
function openNarrowing(
  copies: Copies,
  own: ControlRun,
  probes: Probes,
): Pick<Control, 'narrow' | 'passAlone' | 'seeAlone'> {
  const { suite, run, log } = own;
  const trials = new Map<string | undefined, Promise<Alone>>();
  function alone(files?: readonly string[]): Promise<Alone> {
    const key = files?.toSorted().join('\0');
    if (!trials.has(key)) trials.set(key, tryAlone(copies, own, probes, files));
    return trials.get(key) as Promise<Alone>;
  }
  const hasRun = (file: string | undefined): file is string => run.tests.some((test) => test.file === file);
  const isFit = ({ passes, seesCode }: Alone): boolean => passes && seesCode;
  const standsAlone = once(async () => {
    if (log === undefined || !run.isNamed || run.runners.length === 0) return false;
    const [sample] = listSamples(own, probes);
    return (sample !== undefined && isFit(await alone([sample]))) || isFit(await alone());
  });
  return {
    async narrow(files) {
      if (!(await standsAlone())) return [suite];
      const suites = suitesFor(run.runners, files);
      return suites.length === 1 && suites[0]?.command === suite.command ? [suite] : suites;
    },
    async passAlone(files) {
      const ran = files.filter(hasRun);
      if (ran.length === 0 || !(await standsAlone())) return true;
      return (await Promise.all(ran.map((file) => alone(file ? [file] : undefined)))).every(({ passes }) => passes);
    },
    async seeAlone(files) {
      const ran = files?.filter(hasRun);
      return ran?.length === 0 || !(await standsAlone()) || (await alone(ran)).seesCode;
    },
  };
}

export const testCommands = (commands: readonly string[]): string[] =>
  commands.some(mayRunTests) ? commands.filter(mayRunTests) : [...commands];

export async function runControl(copies: Copies, commands: readonly string[], probes: Probes): Promise<Control> {
  const runs: ControlRun[] = [];
  const tested = testCommands(commands);
  for (const command of tested) {
    const earlier = commands.slice(0, commands.indexOf(command));
    const isBuild = (each: string): boolean =>
      runs.some((own) => own.command === each && own.run.ok && !own.run.isNamed) ||
      (!tested.includes(each) && /build|tsc/.test(each));
    runs.push(await runAfter(copies, command, earlier.filter(isBuild), probes));
  }
  const seen = new Set<string>();
  const widest = runs
    .filter(({ run }) => run.isNamed)
    .toSorted((a, b) => b.run.tests.length - a.run.tests.length)
    .filter(({ run }) => {
      const before = seen.size;
      for (const { name, file } of run.tests) seen.add(`${file} ${name}`);
      return seen.size > before || run.tests.some(({ result }) => isFailure(result)) || before === 0;
    });
  const others = runs.filter(({ run }) => !run.isNamed);
  const counted = [...widest, ...others];
  const now = joinRuns(counted.map(({ run }) => run));
  const parts = counted.map((each) => ({ ...each, ...openNarrowing(copies, each, probes) }));
  const hasRun = (run: SuiteRun, file: string): boolean => run.tests.some((test) => !test.file || test.file === file);
  return {
    now,
    byCommand: new Map(runs.map(({ command, run }) => [command, run.tests])),
    unnamed: others.flatMap(({ run }) => run.tests),
    whole: counted.map(({ suite }) => suite),
    log: counted.every(({ log }) => log !== undefined) ? counted.map(({ log }) => log).join('') : undefined,
    seconds: Math.ceil(now.seconds * 4 + 5),
    async narrow(files) {
      // A file that no command has run is a reviewer's, and may be for any of them.
      const suites = parts.map(async ({ run, narrow }) => {
        const own = files?.filter((file) => hasRun(run, file) || !now.tests.some((test) => test.file === file));
        return own?.length === 0 ? [] : narrow(own);
      });
      return (await Promise.all(suites)).flat();
    },
    passAlone: async (files) => (await Promise.all(parts.map((each) => each.passAlone(files)))).every(Boolean),
    seeAlone: async (files) => (await Promise.all(parts.map((each) => each.seeAlone(files)))).every(Boolean),
  };
}
