import type { TestOutcome } from '../../../core/process/record/challenge.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import type { Control } from './control.ts';
import type { Lab, LabOptions } from './lab.ts';
import type { ChangedTest } from './test-source.ts';

export interface ChallengePlan extends LabOptions {
  commands: readonly string[];
  /** The seconds that the mutants may take. */
  budget: number;
  /** The tests that must be judged, besides those that the change added or edited. */
  isWanted?: (test: TestOutcome) => boolean;
  /** Some names have to be looked up among the tests, so those must run even where the change has no code. */
  needsNames?: boolean;
  /** Those of the commands that only the item's testing plan has. */
  planOnly?: readonly string[];
  /** Each command's results on this very content, which serve where there is no code to take apart. */
  known?: Map<string, TestResult[]>;
  /** A server that was started from the person's checkout may be what the tests talk to, if the sandbox is off. */
  hasBringUp?: boolean;
  /** The commands have passed in the checkout, or were waived, so a test that fails in the copy is only left out. */
  isProved?: boolean;
}

/** What the runs after the control share. Each of them writes what it learns into `tests`. */
export interface Study {
  lab: Lab;
  plan: ChallengePlan;
  control: Control;
  declared: ChangedTest[];
  tests: TestOutcome[];
  /** Those of `tests` that pass with the change. */
  passing: TestOutcome[];
  /** Those of `passing` that the change added or edited, or that the plan asks about. */
  wanted: TestOutcome[];
}
