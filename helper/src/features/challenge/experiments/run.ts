import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CriterionBreak, TriedBreak, TriedFinding } from '../../../core/process/record/review-entries.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { publishable } from '../../../testing/running/log.ts';
import { CannotRun, orCannotRun } from '../../../testing/running/project.ts';
import { buildCommand, findBuilt } from '../blindness.ts';
import { findSites } from '../breaks/sites.ts';
import { readAt } from '../change.ts';
import { runControl, testCommands, type Control } from '../control.ts';
import { withCopies, type Copies } from '../copies.ts';
import { outcomesOf } from '../outcomes.ts';
import type { ChallengePlan } from '../plan.ts';
import { planProbes } from '../reach.ts';
import { tryBreak, untriedBreak, type TestsOf } from './criterion-breaks.ts';
import { tryFindingTests, type TestToTry } from './finding-tests.ts';
import type { Lab } from './lab.ts';

export type ExperimentPlan = Omit<ChallengePlan, 'budget'> & { workspace: Workspace };

export interface Experiments {
  tests: readonly TestToTry[];
  breaks: readonly CriterionBreak[];
  testsOf: TestsOf;
}

export interface Outcomes {
  /** In the order of the tests. */
  findings: TriedFinding[];
  breaks: TriedBreak[];
}

function readInChange({ project: { root }, setting }: ExperimentPlan, path: string): string | undefined {
  const edit = setting.find((each) => each.path === path);
  if (edit) return edit.text ?? readAt(root, edit.commit, path);
  return unlessUnreadable(() => (lstatSync(join(root, path)).isFile() ? readFileSync(join(root, path), 'utf8') : ''));
}

/** Tests that never touch the changed code may be loading what was built from it, so then the build comes first. */
async function runSeeingControl(
  { project: { root }, files, commands }: ExperimentPlan,
  copies: Copies,
): Promise<Control> {
  const probes = planProbes((await findSites(files)).sites, []);
  const control = await runControl(copies, commands, probes);
  const build = control.log === '' && probes.all.length > 0 && findBuilt(root, files) && buildCommand(root);
  if (!build) return control;
  return runControl(
    copies,
    testCommands(commands).map((command) => `${build} && ${command}`),
    probes,
  );
}

function untried({ tests, breaks }: Experiments, why: string): Outcomes {
  return {
    findings: tests.map(() => ({ state: 'not-tried', detail: why })),
    breaks: breaks.map((each) => untriedBreak(each, why)),
  };
}

export async function tryExperiments(
  plan: ExperimentPlan,
  given: Experiments,
  copies: Copies,
  control: Control,
): Promise<Outcomes> {
  const { workspace, base, files } = plan;
  const { now } = control;
  if (!now.ok && !now.tests.some(({ result }) => result === 'passed'))
    return untried(given, "the project's own tests do not pass in a copy");
  plan.project.say("Running the reviewers' experiments in a copy");
  const tests = outcomesOf(files, now.tests, control);
  const lab: Lab = { workspace, base, files, copies, control, tests, read: (path) => readInChange(plan, path) };
  const [findings, breaks] = await Promise.all([
    tryFindingTests(lab, given.tests),
    Promise.all(given.breaks.map((each) => tryBreak(lab, each, given.testsOf))),
  ]);
  return { findings, breaks };
}

/** Runs a reviewer's experiments in copies of the checkout, which is itself only read. */
export async function runExperiments(plan: ExperimentPlan, given: Experiments): Promise<Outcomes> {
  if (given.tests.length + given.breaks.length === 0 || plan.commands.length === 0)
    return untried(given, 'no command runs tests');
  const outcomes = await orCannotRun(
    withCopies(plan, async (copies) => tryExperiments(plan, given, copies, await runSeeingControl(plan, copies))),
  );
  return outcomes instanceof CannotRun ? untried(given, publishable(outcomes.message, plan.workspace)) : outcomes;
}
