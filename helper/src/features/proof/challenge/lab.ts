import { existsSync } from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import { refusal } from '../../../core/failure.ts';
import { isLoadError } from '../runners/load-errors.ts';
import type { RunnerCall, TestResult } from '../runners/results.ts';
import { plainOutput } from '../running/log.ts';
import { makeScratch } from '../running/scratch.ts';
import type { ChangedFile } from './change.ts';

/** A command, and where it runs in the copy. */
export interface Suite {
  command: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

export interface SuiteRun {
  ok: boolean;
  hung: boolean;
  seconds: number;
  /** For a command whose runner named no test, one result that stands for all of it. */
  tests: TestResult[];
  isNamed: boolean;
  calls: RunnerCall[];
  output: string;
}

export interface LabOptions {
  root: string;
  base: string;
  files: readonly ChangedFile[];
  /** Uncommitted files that are not part of the change. */
  leftovers: readonly string[];
  env: NodeJS.ProcessEnv;
  /** The limit for one command. */
  seconds: number;
  signal: AbortSignal;
  say: (line: string) => void;
}

/** A scratch copy in which the change is taken apart and its tests are run. */
export interface Lab {
  root: string;
  run: (suites: readonly Suite[], seconds?: number) => Promise<SuiteRun>;
  /** Does `work` while these files have these texts, or the base's where none is given. */
  withFiles: <Result>(texts: ReadonlyMap<string, string | undefined>, work: () => Promise<Result>) => Promise<Result>;
  close: () => void;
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

export async function openLab({
  root,
  base,
  files,
  leftovers,
  env: given,
  seconds: limit,
  signal,
  say,
}: LabOptions): Promise<Lab> {
  const scratch = await makeScratch(root);
  if (leftovers.length > 0) scratch.takeFrom('HEAD', leftovers);
  const python = [...pythonPath(scratch.root, files), given.PYTHONPATH].filter(Boolean).join(delimiter);
  const env = { ...given, ...(python && { PYTHONPATH: python }) };

  async function runOne({ command, cwd = scratch.root, env: own = env }: Suite, seconds: number): Promise<SuiteRun> {
    const started = Date.now();
    const onHeartbeat = (elapsed: number): void => say(`  still running, for ${elapsed.toFixed(0)} s`);
    const ran = await scratch.run(command, { env: own, seconds, signal, onHeartbeat }, cwd);
    if (signal.aborted) throw refusal('Interrupted. Your files were not touched.', 'Run this again.');
    const output = plainOutput(ran.output).replaceAll(scratch.root, '.');
    const { tests, calls } = ran.run;
    const isBroken = isLoadError(output) || MISSING.test(output) || [126, 127].includes(ran.exit);
    const whole: TestResult = { name: command, result: ran.exit === 0 ? 'passed' : isBroken ? 'error' : 'failed' };
    const hung = ran.timedOutAfter !== undefined;
    return {
      ok: ran.exit === 0 && !hung,
      hung,
      seconds: (Date.now() - started) / 1000,
      tests: tests ?? [whole],
      isNamed: Boolean(tests),
      calls,
      output,
    };
  }

  return {
    root: scratch.root,
    async run(suites, seconds = limit) {
      const runs: SuiteRun[] = [];
      for (const suite of suites) runs.push(await runOne(suite, seconds));
      return joinRuns(runs);
    },
    async withFiles(texts, work) {
      const fromBase = [...texts].flatMap(([path, text]) => (text === undefined ? path : []));
      if (fromBase.length > 0) scratch.takeFrom(base, fromBase);
      for (const [path, text] of texts) if (text !== undefined) scratch.write(path, text);
      try {
        return await work();
      } finally {
        scratch.restore([...texts.keys()]);
      }
    },
    close: scratch.remove,
  };
}

export function joinRuns(runs: readonly SuiteRun[]): SuiteRun {
  return {
    ok: runs.every(({ ok }) => ok),
    hung: runs.some(({ hung }) => hung),
    seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0),
    tests: runs.flatMap(({ tests }) => tests),
    isNamed: runs.some(({ isNamed }) => isNamed),
    calls: runs.flatMap(({ calls }) => calls),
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
