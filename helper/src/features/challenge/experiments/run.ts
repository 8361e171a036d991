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

/** Runs a reviewer's experiments in copies of the checkout, which is itself only read. */
export async function runExperiments(plan: ExperimentPlan, { tests, breaks, testsOf }: Experiments): Promise<Outcomes> {
  const { workspace, project, base, files, commands } = plan;
  const untried = (why: string): Outcomes => ({
    findings: tests.map(() => ({ state: 'not-tried', detail: why })),
    breaks: breaks.map((each) => untriedBreak(each, why)),
  });
  if (tests.length + breaks.length === 0 || commands.length === 0) return untried('no command runs tests');
  project.say("Running the reviewers' experiments in a copy");
  const outcomes = await orCannotRun(
    withCopies(plan, async (copies) => {
      const control = await runSeeingControl(plan, copies);
      const { now } = control;
      if (!now.ok && !now.tests.some(({ result }) => result === 'passed'))
        return untried("the project's own tests do not pass in a copy");
      const lab: Lab = {
        workspace,
        base,
        files,
        copies,
        control,
        tests: outcomesOf(files, now.tests, control),
        read: (path) => readInChange(plan, path),
      };
      const [findings, tried] = await Promise.all([
        tryFindingTests(lab, tests),
        Promise.all(breaks.map((each) => tryBreak(lab, each, testsOf))),
      ]);
      return { findings, breaks: tried };
    }),
  );
  return outcomes instanceof CannotRun ? untried(publishable(outcomes.message, workspace)) : outcomes;
}
