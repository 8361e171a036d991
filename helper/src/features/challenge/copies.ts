// The copies of the checkout in which a change is taken apart. Each run starts from a clean state.
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { delimiter, join, posix, relative } from 'node:path';
import pLimit from 'p-limit';
import { groupBy } from '../../core/group-by.ts';
import { commandLine } from '../../repo/processes/command-line.ts';
import type { Edit } from '../../testing/copy/edits.ts';
import { makeScratch, type Scratch } from '../../testing/copy/scratch.ts';
import type { TestResult } from '../../testing/runners/found.ts';
import { isLoadError, isMissingCode } from '../../testing/runners/load-errors.ts';
import { plainOutput } from '../../testing/running/log.ts';
import type { Project } from '../../testing/running/project.ts';
import { runAsWritten, runInCopy, canRunTwiceAtOnce } from '../../testing/running/runs.ts';
import { withRole, type ChangedFile } from './change.ts';

/** However little the tests took as they were written, a broken version of them may take this much memory. */
const LEAST_BYTES = 2 * 1024 ** 3;
const MOST_COPIES = 4;
/** A copy of more files than this takes longer to make than it saves. */
const MOST_FILES_TWICE = 5000;

/** A command, with the checkout's paths in it. */
export interface Suite {
  command: string;
  /** From the repository's root. */
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** A test runner that a command started. It can be started again without the command's other steps. */
export interface Runner {
  cwd: string;
  /** For these test files, or for all. */
  suiteFor: (files?: readonly string[]) => Suite;
}

export interface SuiteRun {
  ok: boolean;
  /** It was ended, at the limit of its time or of its memory. */
  hung: boolean;
  /** Why `prepare` failed, if it did. */
  unprepared?: string;
  isMissing: boolean;
  seconds: number;
  /** For a command whose runner named no test, one result that stands for all of it. */
  tests: TestResult[];
  isNamed: boolean;
  runners: Runner[];
  output: string;
  /** What the probes logged. */
  log: string;
}

export interface RunRequest {
  /** How the copy differs from the change. A function is told where probes may log. */
  edits?: readonly Edit[] | ((log: string) => Edit[]);
  seconds?: number;
  cutOff?: Promise<unknown>;
  /** The code is as a person wrote it, so the run shows what later ones need. */
  isControl?: boolean;
}

export interface Copies {
  run: (suites: readonly Suite[], request?: RunRequest) => Promise<SuiteRun>;
  /** How many runs can go on at once. */
  width: () => number;
}

export interface CopyPlan {
  project: Project;
  files: readonly ChangedFile[];
  /** What turns the checkout into the change: it leaves out uncommitted files, or goes back to a commit. */
  setting: readonly Edit[];
  signal: AbortSignal;
}

/** A package that was installed from the checkout does not change with the copy, so the copy's own is put before it. */
function pythonPath(root: string, files: readonly ChangedFile[]): string[] {
  const folders = withRole(files, 'code')
    .filter(({ path }) => path.endsWith('.py'))
    .flatMap(({ path }) => {
      let folder = posix.dirname(path);
      while (folder !== '.' && existsSync(join(root, folder, '__init__.py'))) folder = posix.dirname(folder);
      const source = /^(.*\/)?src(?=\/)/.exec(path)?.[0];
      if (source && folder.startsWith(source)) return source;
      return folder === posix.dirname(path) && folder !== '.' ? [] : folder;
    });
  return [...new Set(folders)].map((folder) => join(root, folder));
}

/** Does `work` with copies of the checkout, which are removed afterwards. */
export async function withCopies<Result>(plan: CopyPlan, work: (copies: Copies) => Promise<Result>): Promise<Result> {
  const { project, files, setting, signal } = plan;
  const root = realpathSync.native(project.root);
  const python = [...pythonPath(root, files), project.env.PYTHONPATH].filter(Boolean).join(delimiter);
  const env = { ...project.env, ...(python && { PYTHONPATH: python }) };
  const first = await makeScratch(project);
  const confinement = await project.confinement();
  const isApart = await canRunTwiceAtOnce(project);
  const isCheap = first.size <= MOST_FILES_TWICE && !files.some(({ after }) => after?.language?.buildsInCopy);
  const limit = pLimit(isApart && isCheap ? Math.min(availableParallelism(), MOST_COPIES) : 1);
  const machinesBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity) * 0.75;
  const [made, idle, running] = [[first], [first], new Set<Promise<unknown>>()];
  let controlsBytes = 0;

  async function runOne(
    scratch: Scratch,
    suite: Suite,
    { edits = [], seconds = project.seconds, cutOff, isControl }: RunRequest,
  ): Promise<SuiteRun> {
    const started = Date.now();
    const onHeartbeat = (elapsed: number): void => project.say(`  still running, for ${elapsed.toFixed(0)} s`);
    const mostBytes = Math.min(machinesBytes, isControl ? Infinity : Math.max(LEAST_BYTES, controlsBytes * 3));
    writeFileSync(scratch.log, '');
    const own = typeof edits === 'function' ? edits(scratch.log) : edits;
    const all = [...setting.filter(({ path }) => !own.some((edit) => edit.path === path)), ...own];
    const step = { env, ...suite, cwd: join(scratch.root, suite.cwd ?? '') };
    const ran = await (isControl || confinement.state === 'on' ? runAsWritten : runInCopy)(
      project,
      scratch,
      step,
      all,
      { seconds, cutOff, signal, onHeartbeat, mostBytes },
    );
    if (isControl) controlsBytes = Math.max(controlsBytes, ran.peakBytes);
    const output = plainOutput(ran.output).replaceAll(scratch.root, '.');
    const { tests, calls } = ran.run;
    const isMissing = [126, 127].includes(ran.exit);
    const isBroken = ran.unprepared || isLoadError(output) || isMissingCode(output) || isMissing;
    const whole: TestResult = {
      name: suite.command,
      result: ran.exit === 0 ? 'passed' : isBroken ? 'error' : 'failed',
    };
    const hung = ran.timedOutAfter !== undefined || ran.peakBytes > mostBytes;
    const inCheckout = (text: string): string => text.replaceAll(scratch.root, root);
    // A program of the project's that starts the runner may be what keeps the tests from doing harm.
    const isRepeatable = calls.every(({ isDirect }) => isDirect);
    const runners = (isRepeatable ? calls : []).map((call): Runner => {
      const cwd = relative(scratch.root, call.cwd).replaceAll('\\', '/');
      const variables = JSON.parse(JSON.stringify(call.env), (_, value: unknown) =>
        typeof value === 'string' ? inCheckout(value) : value,
      ) as NodeJS.ProcessEnv;
      const argv = (paths?: readonly string[]): string[] =>
        call.argv(paths?.map((path) => join(scratch.root, path))).map(inCheckout);
      return { cwd, suiteFor: (paths) => ({ command: commandLine(argv(paths)), cwd, env: variables }) };
    });
    return {
      ok: ran.exit === 0 && !hung,
      hung,
      unprepared: ran.unprepared,
      isMissing,
      seconds: (Date.now() - started) / 1000,
      tests: tests ?? [whole],
      isNamed: Boolean(tests),
      runners,
      output,
      log: readFileSync(scratch.log, 'utf8').replaceAll(`${scratch.root}/`, '').replaceAll(scratch.root, '.'),
    };
  }

  async function runAll(suites: readonly Suite[], request: RunRequest): Promise<SuiteRun> {
    let scratch = idle.shift();
    if (!scratch) made.push((scratch = await makeScratch(project)));
    try {
      const runs: SuiteRun[] = [];
      for (const suite of suites) runs.push(await runOne(scratch, suite, request));
      return joinRuns(runs);
    } finally {
      idle.push(scratch);
    }
  }

  function run(suites: readonly Suite[], request: RunRequest = {}): Promise<SuiteRun> {
    const promise = limit(runAll, suites, request);
    running.add(promise.catch(() => {}));
    return promise;
  }

  try {
    return await work({ run, width: () => limit.concurrency });
  } finally {
    await Promise.all(running);
    for (const scratch of made) scratch.remove();
  }
}

export function joinRuns(runs: readonly SuiteRun[]): SuiteRun {
  return {
    ok: runs.every(({ ok }) => ok),
    hung: runs.some(({ hung }) => hung),
    unprepared: runs.find(({ unprepared }) => unprepared)?.unprepared,
    isMissing: runs.some(({ isMissing }) => isMissing),
    seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0),
    tests: runs.flatMap(({ tests }) => tests),
    isNamed: runs.some(({ isNamed }) => isNamed),
    runners: runs.flatMap(({ runners }) => runners),
    output: (runs.find(({ ok }) => !ok) ?? runs[0])?.output ?? '',
    log: runs.map(({ log }) => log).join(''),
  };
}

export const isFailure = (result: string): boolean => result === 'failed' || result === 'error';

/** Finds a test's result in another run. Some runners give a file only for a failure, so a missing one fits any. */
export function resultsByTest<Each extends Pick<TestResult, 'name' | 'file' | 'result'>>(
  tests: readonly Each[],
): (test: { name: string; file?: string | null }) => Each | undefined {
  const byName = groupBy(tests, ({ name }) => name);
  return ({ name, file }) => {
    const fitting = byName.get(name)?.filter((each) => !each.file || !file || each.file === file);
    return fitting?.find(({ result }) => result === 'failed') ?? fitting?.[0];
  };
}
