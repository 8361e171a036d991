import { join } from 'node:path';
import type { TestOutcome } from '../../../core/process/record/challenge.ts';
import { commandLine } from '../../../repo/processes/command-line.ts';
import { plainStart } from '../../../testing/runners/calls.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import { partOf, type ChangedFile } from './change.ts';
import { joinRuns, resultsByTest, type Lab, type Suite, type SuiteRun } from './lab.ts';

/** The run on the untouched copy, and the cheapest ways to repeat it. */
export interface Control {
  now: SuiteRun;
  /** Command -> its own results. */
  byCommand: Map<string, TestResult[]>;
  /** The results that stand for a whole command. */
  unnamed: TestResult[];
  /** The commands that run the tests, less any whose tests another one runs too. */
  whole: Suite[];
  /** The commands whose runner named no test. */
  others: Suite[];
  /** The test runners alone, without the linters and builds around them. Absent where they would not see a change to the code. */
  direct?: Suite[];
  /** The runners, on the change's own test files alone. */
  narrow?: Suite[];
  /** `narrow` leaves out no test and no step, so what survives it needs no confirming. */
  isNarrowWhole?: boolean;
}

const NO_TESTS =
  /\b(lint|eslint|oxlint|typecheck|type-check|check-types|types|tsc|mypy|pyright|ruff|flake8|vet|clippy|prettier|fmt|format)\b/;

export function isTestCommand(command: string): boolean {
  return /test|spec/.test(command) || !NO_TESTS.test(command);
}

/** The changed code, made so that nothing can load it. */
export function ruined(files: readonly ChangedFile[]): Map<string, string> {
  return new Map(
    partOf(files, 'code').flatMap(({ path, after }) => (after === undefined ? [] : [[path, ')( ruined\n']])),
  );
}

interface ControlRun {
  command: string;
  suite: Suite;
  run: SuiteRun;
}

/** Each run starts from a clean state, so a command that needs what an earlier one builds gets that one put before it. */
async function runAfter(lab: Lab, command: string, earlier: readonly ControlRun[]): Promise<ControlRun> {
  const alone = { command, suite: { command }, run: await lab.runControl({ command }) };
  const builds = earlier.filter(({ run }) => run.ok && !run.isNamed).map((each) => `(${each.command})`);
  if (alone.run.ok || alone.run.hung || builds.length === 0) return alone;
  const suite = { command: [...builds, command].join(' && ') };
  const run = await lab.runControl(suite);
  return run.ok ? { command, suite, run } : alone;
}

export async function runControl(lab: Lab, commands: readonly string[]): Promise<Control> {
  const runs: ControlRun[] = [];
  for (const command of commands) runs.push(await runAfter(lab, command, runs));
  const seen = new Set<string>();
  const widest = runs
    .filter(({ run }) => run.isNamed)
    .toSorted((a, b) => b.run.tests.length - a.run.tests.length)
    .filter(({ run }) => {
      const before = seen.size;
      for (const { name, file } of run.tests) seen.add(`${file} ${name}`);
      return seen.size > before || !run.ok || before === 0;
    });
  const others = runs.filter(({ run }) => !run.isNamed);
  return {
    now: joinRuns([...widest, ...others].map(({ run }) => run)),
    byCommand: new Map(runs.map(({ command, run }) => [command, run.tests])),
    unnamed: others.flatMap(({ run }) => run.tests),
    whole: (widest.length > 0 ? widest : others).map(({ suite }) => suite),
    others: widest.length > 0 ? others.map(({ suite }) => suite) : [],
  };
}

/**
 * Looks for a way to run the tests without the command's other steps. It counts only if it passes, runs the wanted
 * tests, and passes none of them once the code is ruined: behind a build, the runner alone would test what was built before.
 */
export async function findShortcut(
  lab: Lab,
  { now, unnamed, whole }: Control,
  files: readonly ChangedFile[],
  wanted: readonly TestOutcome[],
): Promise<Pick<Control, 'direct' | 'narrow' | 'isNarrowWhole'>> {
  const suitesFor = (paths?: string[]): Suite[] =>
    now.calls.map(({ argv, cwd, env }) => ({ command: commandLine(argv(paths)), cwd, env }));
  if (now.calls.length === 0 || now.tests.length === unnamed.length) return {};
  // A case that was added to a table is not known as the change's own, but its file is.
  const changed = partOf(files, 'test').filter(({ path }) => now.tests.some(({ file }) => file === path));
  const own = [...wanted.map(({ file }) => file), ...changed.map(({ path }) => path)].map(
    (file) => file && join(lab.root, file),
  );
  const narrow = own.length > 0 && own.every(Boolean) ? suitesFor([...new Set(own as string[])]) : suitesFor();
  const tried = await lab.run(narrow);
  const find = resultsByTest(tried.tests);
  if (!tried.ok || !tried.isNamed || wanted.some((test) => find(test)?.result !== 'passed')) return {};
  const onRuins = await lab.withFiles(ruined(files), () => lab.run(narrow));
  const findOnRuins = resultsByTest(onRuins.tests);
  const isBlind = onRuins.ok || wanted.some((test) => findOnRuins(test)?.result === 'passed');
  const isNarrowWhole =
    tried.tests.length >= now.tests.length && whole.every(({ command }) => plainStart(command, lab.root, {}));
  return isBlind ? {} : { direct: suitesFor(), narrow, isNarrowWhole };
}
