// The run on the change as it is, and the cheapest ways to repeat parts of it.
import { posix } from 'node:path';
import { groupBy } from '../../core/group-by.ts';
import { once } from '../../core/once.ts';
import { mayRunTests } from '../../core/process/project-commands.ts';
import type { TestResult } from '../../testing/runners/found.ts';
import { isFailure, joinRuns, resultsByTest, type Copies, type Runner, type Suite, type SuiteRun } from './copies.ts';
import type { Probes } from './reach.ts';

interface ControlRun {
  command: string;
  suite: Suite;
  run: SuiteRun;
  /** What the probes logged. Absent if the tests do not run with probes in the code. */
  log?: string;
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
  /** The runners alone on these test files or Go packages, or on all. It gives the whole commands where that would not do. */
  narrow: (places?: readonly string[]) => Promise<Suite[]>;
  /** The same for any test files, new ones too, at the cost of one trial in all. */
  narrowToFiles: (files: readonly string[]) => Promise<Suite[]>;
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
  const runners = run.runners.map(({ suiteFor }) => suiteFor());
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

/** Gives each file to the runners of the innermost folder that holds it. */
function suitesFor(runners: readonly Runner[], files: readonly string[]): Suite[] {
  const runnerOf = (file: string): Runner | undefined =>
    runners.filter(({ cwd }) => isIn(file, cwd)).toSorted((a, b) => b.cwd.length - a.cwd.length)[0];
  const byFolder = groupBy(files, (file) => runnerOf(file)?.cwd ?? '');
  return runners.flatMap(({ cwd, suiteFor }) => (byFolder.has(cwd) ? suiteFor(byFolder.get(cwd)) : []));
}

/** How many probes and test files a log names. */
const countPairs = (log: string, places?: readonly string[]): number =>
  new Set(
    log.split('\n').flatMap((line) => {
      const [id, , who = ''] = line.split('\t');
      return line && (!places || places.includes(who)) ? `${id} ${places ? who : ''}` : [];
    }),
  ).size;

/**
 * A runner by itself counts only once it has been seen to pass the same tests, and to set off the same probes. Behind a
 * build, it would test what was built before.
 */
async function narrowOne(
  copies: Copies,
  { suite, run, log }: ControlRun,
  probes: Probes,
  places?: readonly string[],
): Promise<Suite[]> {
  const tests = run.tests.filter(
    ({ file = '' }) => !places || places.includes(file) || places.includes(posix.dirname(file)),
  );
  if (places && run.isNamed && tests.length === 0 && run.tests.every(({ file }) => file)) return [];
  if (log === undefined || !run.isNamed || run.runners.length === 0) return [suite];
  const files = [...new Set(tests.map(({ file = '' }) => file))];
  const suites = places ? suitesFor(run.runners, files) : run.runners.map(({ suiteFor }) => suiteFor());
  if (suites.length === 1 && suites[0]?.command === suite.command) return [suite];
  const tried = await copies.run(suites, { edits: probes.edits });
  const ofCode = (text: string): string =>
    text
      .split('\n')
      .filter((line) => !probes.all[Number.parseInt(line)]?.test)
      .join('\n');
  const seesCode = countPairs(ofCode(tried.log)) > 0 && countPairs(tried.log, places) >= countPairs(log, places);
  return passesLike(tried, tests) && seesCode ? suites : [suite];
}

/** Whether the runner can do without the rest of its command. It is tried on the smallest test file that runs the change. */
async function standsAlone(copies: Copies, own: ControlRun, probes: Probes): Promise<boolean> {
  const heard = new Set(
    own.log
      ?.split('\n')
      .flatMap((line) => (probes.all[Number.parseInt(line)]?.statement ? (line.split('\t')[2] ?? []) : [])),
  );
  const placeOf = ({ file = '' }: TestResult): string => (heard.has(file) ? file : posix.dirname(file));
  const [sample] = [...groupBy(own.run.tests, placeOf)]
    .filter(([place]) => heard.has(place))
    .toSorted((a, b) => a[1].length - b[1].length);
  return sample !== undefined && (await narrowOne(copies, own, probes, [sample[0]]))[0] !== own.suite;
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
  const narrowed = new Map<string, Promise<Suite[]>>();
  const areAlone = once(() => Promise.all(counted.map((each) => standsAlone(copies, each, probes))));
  return {
    now,
    byCommand: new Map(runs.map(({ command, run }) => [command, run.tests])),
    unnamed: others.flatMap(({ run }) => run.tests),
    whole: counted.map(({ suite }) => suite),
    log: counted.every(({ log }) => log !== undefined) ? counted.map(({ log }) => log).join('') : undefined,
    seconds: Math.ceil(now.seconds * 4 + 5),
    async narrowToFiles(files) {
      const isAlone = await areAlone();
      return counted.flatMap(({ run, suite }, at) => (isAlone[at] ? suitesFor(run.runners, files) : suite));
    },
    narrow(places) {
      const key = JSON.stringify(places?.toSorted());
      const find = async (): Promise<Suite[]> =>
        (await Promise.all(counted.map((each) => narrowOne(copies, each, probes, places)))).flat();
      return narrowed.get(key) ?? (narrowed.set(key, find()).get(key) as Promise<Suite[]>);
    },
  };
}
