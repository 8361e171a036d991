import { once } from '../../../core/once.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { oneLine } from '../../../core/text/words.ts';
import { findConfinement } from '../../../repo/sandbox/confinement.ts';
import { quoteError } from './errors.ts';
import { assertGoingOn, DEFAULT_SECONDS } from './interrupt.ts';
import { CannotRun, type Project } from './project.ts';
import { runCommand, type Ran, type RunOptions } from './run-command.ts';
import { makeScratch, type Edit, type Scratch, type Step } from './scratch.ts';
import { takeDownLeftovers, withServices, type Served } from './services.ts';

// One run of a project's tests: fresh services, then `prepare`, then the command.

export type Limits = Pick<RunOptions, 'seconds' | 'signal' | 'onHeartbeat' | 'mostBytes'>;

export interface TestsRan extends Omit<Ran, 'release'> {
  /** Set if `prepare` failed. The command then did not run, and all else is of `prepare`. */
  unprepared?: string;
  /** Set if the command passed though `prepare` could not be run. It says so. */
  unchecked?: string;
}

/** It first takes down any service that a killed run has left. */
export async function openProject(
  workspace: Workspace,
  env: NodeJS.ProcessEnv,
  { timeout, onProgress: say = () => {} }: { timeout?: number; onProgress?: (line: string) => void },
): Promise<Project> {
  const { services = [], prepare: command, proveTimeout } = workspace.config;
  const seconds = timeout ?? proveTimeout ?? DEFAULT_SECONDS;
  const confinement = once(() => findConfinement(workspace, env));
  const project = { root: workspace.root, env, seconds, services, prepare: command, confinement, say };
  await takeDownLeftovers(project);
  return project;
}

/** `prepare` is the change's own code, so it always runs in the copy. Gives its failure, if it fails. */
async function prepare(
  { prepare: command, env }: Project,
  scratch: Scratch,
  served: Served,
  limits: Limits,
): Promise<TestsRan | undefined> {
  const ran = command ? await scratch.run({ command, env }, served, limits) : undefined;
  if (!command || !ran || ran.exit === 0) return undefined;
  const cause = ran.timedOutAfter ? `it timed out after ${ran.timedOutAfter} s` : quoteError(ran.output);
  return { ...ran, run: { calls: [] }, unprepared: `prepare (${oneLine(command)}) failed: ${cause}` };
}

/** Runs a command in the copy, which starts from the checkout's state with these edits. */
export function runInCopy(
  project: Project,
  scratch: Scratch,
  step: Step,
  edits: readonly Edit[],
  limits: Limits,
): Promise<TestsRan> {
  scratch.reset(edits);
  return withServices(project, limits.signal, async (served) => {
    const ran = (await prepare(project, scratch, served, limits)) ?? (await scratch.run(step, served, limits));
    assertGoingOn(limits.signal);
    return ran;
  });
}

/** For code that a person wrote. If it fails, the copy may give it more room, which later runs then have too. */
export async function runAsWritten(...args: Parameters<typeof runInCopy>): Promise<TestsRan> {
  const [, scratch] = args;
  const ran = await runInCopy(...args);
  const takeBack = ran.exit !== 0 && !ran.timedOutAfter && scratch.loosen(ran.output);
  if (!takeBack) return ran;
  const again = await runAsWritten(...args);
  if (again.exit !== 0) takeBack();
  return again;
}

/** Does `work` with a copy of the checkout, which is removed afterwards. */
export async function withScratch<Result>(
  project: Project,
  work: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const scratch = await makeScratch(project);
  try {
    return await work(scratch);
  } finally {
    scratch.remove();
  }
}

/** Runs a command in the checkout, as the person would, but on fresh services. */
export async function runInCheckout(project: Project, command: string, limits: Limits): Promise<TestsRan> {
  const { root, env } = project;
  const confinement = project.prepare ? await project.confinement() : undefined;
  const mayPrepare = confinement && confinement.state !== 'none';
  return withServices(project, limits.signal, async (served) => {
    const failure = mayPrepare && (await withScratch(project, (scratch) => prepare(project, scratch, served, limits)));
    if (failure) return failure;
    const ran = await runCommand(root, command, { ...limits, env: { ...env, ...served.env } });
    await ran.release();
    if (confinement?.state !== 'none' || limits.signal.aborted) return ran;
    const why = `prepare runs only in a sandbox, and ${confinement.why}`;
    if (ran.exit === 0) return { ...ran, unchecked: `The tests passed without prepare: ${why}.` };
    throw new CannotRun(`it failed without prepare: ${why}`, confinement.fix, ran.output);
  });
}
