import { once } from '../../core/once.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { oneLine } from '../../core/text/words.ts';
import { findConfinement } from '../../repo/sandbox/confinement.ts';
import type { Edit } from '../copy/edits.ts';
import { makeScratch, type Scratch, type Step } from '../copy/scratch.ts';
import { quoteError } from './errors.ts';
import { assertGoingOn, DEFAULT_SECONDS } from './interrupt.ts';
import { CannotRun, type Project } from './project.ts';
import { runCommand, type Ran, type RunOptions } from './run-command.ts';
import { takeDownLeftovers, withServices, type Served } from './services.ts';

// One run of a project's tests: fresh services, then `prepare`, then the command.

export type Limits = Pick<RunOptions, 'seconds' | 'cutOff' | 'signal' | 'onHeartbeat' | 'mostBytes'>;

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

/** `prepare` is the change's own code, so it always runs in the copy. */
async function runPrepared(
  { prepare }: Project,
  scratch: Scratch,
  step: Step,
  served: Served,
  limits: Limits,
): Promise<TestsRan> {
  const ran = await scratch.run({ ...step, prepare }, served, limits);
  assertGoingOn(limits.signal);
  if (!prepare || ran.isPrepared) return ran;
  const cause = ran.timedOutAfter ? `it timed out after ${ran.timedOutAfter} s` : quoteError(ran.output);
  return { ...ran, run: { calls: [] }, unprepared: `prepare (${oneLine(prepare)}) failed: ${cause}` };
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
  return withServices(project, limits.signal, (served) => runPrepared(project, scratch, step, served, limits));
}

/** Tries again for as long as the copy has more room to give. Later runs keep what was seen to help. */
async function withRoom(
  scratch: Scratch,
  attempt: () => Promise<TestsRan>,
  hasFailed: (ran: TestsRan) => boolean,
): Promise<TestsRan> {
  const ran = await attempt();
  const takeBack = hasFailed(ran) && !ran.timedOutAfter && scratch.loosen(ran.output);
  if (!takeBack) return ran;
  const again = await withRoom(scratch, attempt, hasFailed);
  if (hasFailed(again)) takeBack();
  return again;
}

/** As `runInCopy`, for code that a person wrote, which may be given more room if it fails. */
export function runAsWritten(...args: Parameters<typeof runInCopy>): Promise<TestsRan> {
  const [, scratch] = args;
  return withRoom(
    scratch,
    () => runInCopy(...args),
    ({ exit }) => exit !== 0,
  );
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
  const attempt = (scratch?: Scratch): Promise<TestsRan> =>
    withServices(project, limits.signal, async (served) => {
      scratch?.reset([]);
      const prepared = scratch && (await runPrepared(project, scratch, { command: 'exit 0', env }, served, limits));
      if (prepared?.unprepared) return prepared;
      const ran = await runCommand(root, command, { ...limits, env: { ...env, ...served.env } });
      await ran.release();
      return ran;
    });
  if (!project.prepare) return attempt();
  const confinement = await project.confinement();
  if (confinement.state !== 'none')
    return withScratch(project, (scratch) =>
      withRoom(
        scratch,
        () => attempt(scratch),
        (ran) => Boolean(ran.unprepared),
      ),
    );
  const ran = await attempt();
  const why = `prepare runs only in a sandbox, and ${confinement.why}`;
  if (ran.exit === 0) return { ...ran, unchecked: `The tests passed without prepare: ${why}.` };
  assertGoingOn(limits.signal);
  throw new CannotRun(`it failed without prepare: ${why}`, confinement.fix, ran.output);
}

/** Only bubblewrap gives each run its own ports, and a project's `up` may not expect to run twice at once. */
export async function canRunTwiceAtOnce(project: Project): Promise<boolean> {
  const confinement = await project.confinement();
  return confinement.state === 'on' && confinement.sandbox.name === 'bubblewrap' && project.services.length === 0;
}
