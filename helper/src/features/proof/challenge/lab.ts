import { existsSync } from 'node:fs';
import { totalmem } from 'node:os';
import { delimiter, join, posix } from 'node:path';
import type { Edit, Scratch } from '../../../testing/copy/scratch.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import { isLoadError } from '../../../testing/runners/load-errors.ts';
import type { RunnerCall } from '../../../testing/runners/results.ts';
import { plainOutput } from '../../../testing/running/log.ts';
import type { Project } from '../../../testing/running/project.ts';
import { runAsWritten, runInCopy } from '../../../testing/running/runs.ts';
import type { ChangedFile } from './change.ts';

/** However little the tests took as they were written, a broken version of them may take this much memory. */
const LEAST_BYTES = 2 * 1024 ** 3;

/** A command, and where it runs in the copy. */
export interface Suite {
  command: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

export interface SuiteRun {
  ok: boolean;
  /** It was ended, at the limit of its time or of its memory. */
  hung: boolean;
  /** Why `prepare` failed, if it did. */
  unprepared?: string;
  seconds: number;
  /** For a command whose runner named no test, one result that stands for all of it. */
  tests: TestResult[];
  isNamed: boolean;
  calls: RunnerCall[];
  output: string;
}

export interface LabOptions {
  project: Project;
  base: string;
  files: readonly ChangedFile[];
  /** Uncommitted files that are not part of the change. */
  leftovers: readonly string[];
  signal: AbortSignal;
}

/** A scratch copy in which the change is taken apart and its tests are run. Each run starts from a clean state. */
export interface Lab {
  root: string;
  /** Runs a command on the change as it is, which shows what later runs need. */
  runControl: (suite: Suite) => Promise<SuiteRun>;
  run: (suites: readonly Suite[], seconds?: number) => Promise<SuiteRun>;
  /** Does `work` while these files have these texts, or the base's where none is given. */
  withFiles: <Result>(texts: ReadonlyMap<string, string | undefined>, work: () => Promise<Result>) => Promise<Result>;
}

/** A failure that only says that the code is not there, which shows nothing of what it does. */
const MISSING =
  /is not a (function|constructor)|is not defined|Cannot find (module|package)|does not provide an export|ImportError|ModuleNotFoundError|NameError|has no attribute|unexpected keyword argument|NoSuchMethod|NoClassDefFound/;

export function isMissingCode({ message = '' }: TestResult): boolean {
  return MISSING.test(message);
}

/** A package that was installed from the checkout does not change with the copy, so the copy's own is put before it. */
function pythonPath(copy: string, files: readonly ChangedFile[]): string[] {
  const folders = files
    .filter(({ path, kind }) => kind === 'code' && path.endsWith('.py'))
    .flatMap(({ path }) => {
      let folder = posix.dirname(path);
      while (folder !== '.' && existsSync(join(copy, folder, '__init__.py'))) folder = posix.dirname(folder);
      const source = /^(.*\/)?src(?=\/)/.exec(path)?.[0];
      return source && folder.startsWith(source)
        ? source
        : folder === posix.dirname(path) && folder !== '.'
          ? []
          : folder;
    });
  return [...new Set(folders)].map((folder) => join(copy, folder));
}

export function openLab(scratch: Scratch, { project, base, files, leftovers, signal }: LabOptions): Lab {
  const python = [...pythonPath(scratch.root, files), project.env.PYTHONPATH].filter(Boolean).join(delimiter);
  const env = { ...project.env, ...(python && { PYTHONPATH: python }) };
  const unchanged: Edit[] = leftovers.map((path) => ({ path, commit: 'HEAD' }));
  const machinesBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity) * 0.75;
  let edits = unchanged;
  let controlsBytes = 0;

  async function runOne(suite: Suite, seconds: number, isControl: boolean): Promise<SuiteRun> {
    const started = Date.now();
    const onHeartbeat = (elapsed: number): void => project.say(`  still running, for ${elapsed.toFixed(0)} s`);
    const mostBytes = Math.min(machinesBytes, isControl ? Infinity : Math.max(LEAST_BYTES, controlsBytes * 3));
    const limits = { seconds, signal, onHeartbeat, mostBytes };
    const ran = await (isControl ? runAsWritten : runInCopy)(project, scratch, { env, ...suite }, edits, limits);
    if (isControl) controlsBytes = Math.max(controlsBytes, ran.peakBytes);
    const output = plainOutput(ran.output).replaceAll(scratch.root, '.');
    const { tests, calls } = ran.run;
    const isBroken = ran.unprepared || isLoadError(output) || MISSING.test(output) || [126, 127].includes(ran.exit);
    const whole: TestResult = {
      name: suite.command,
      result: ran.exit === 0 ? 'passed' : isBroken ? 'error' : 'failed',
    };
    const hung = ran.timedOutAfter !== undefined || ran.peakBytes > mostBytes;
    return {
      ok: ran.exit === 0 && !hung,
      hung,
      unprepared: ran.unprepared,
      seconds: (Date.now() - started) / 1000,
      tests: tests ?? [whole],
      isNamed: Boolean(tests),
      calls,
      output,
    };
  }

  return {
    root: scratch.root,
    runControl: (suite) => runOne(suite, project.seconds, true),
    async run(suites, seconds = project.seconds) {
      const runs: SuiteRun[] = [];
      for (const suite of suites) runs.push(await runOne(suite, seconds, false));
      return joinRuns(runs);
    },
    withFiles(texts, work) {
      const own = [...texts].map(([path, text]): Edit =>
        text === undefined ? { path, commit: base } : { path, text },
      );
      edits = [...unchanged, ...own];
      return work().finally(() => (edits = unchanged));
    },
  };
}

export function joinRuns(runs: readonly SuiteRun[]): SuiteRun {
  return {
    ok: runs.every(({ ok }) => ok),
    hung: runs.some(({ hung }) => hung),
    unprepared: runs.find(({ unprepared }) => unprepared)?.unprepared,
    seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0),
    tests: runs.flatMap(({ tests }) => tests),
    isNamed: runs.some(({ isNamed }) => isNamed),
    // Repeating only some of the runners would leave the others' tests out.
    calls: runs.some(({ isNamed, calls }) => isNamed && calls.length === 0) ? [] : runs.flatMap(({ calls }) => calls),
    output: (runs.find(({ ok }) => !ok) ?? runs[0])?.output ?? '',
  };
}

/** Finds a test's result in another run. Some runners give a file only for a failure, so a missing one fits any. */
export function resultsByTest(
  tests: readonly TestResult[],
): (test: { name: string; file?: string | null }) => TestResult | undefined {
  const byName = new Map<string, TestResult[]>();
  for (const test of tests) byName.set(test.name, [...(byName.get(test.name) ?? []), test]);
  return ({ name, file }) => {
    const fitting = byName.get(name)?.filter((each) => !each.file || !file || each.file === file);
    return fitting?.find(({ result }) => result === 'failed') ?? fitting?.[0];
  };
}
