import type { Challenge, TestOutcome } from '../../core/process/record/challenge.ts';
import type { TestResult } from '../../testing/runners/found.ts';
import type { Control } from './control.ts';
import type { Copies, CopyPlan } from './copies.ts';

export const DEFAULT_BUDGET = 300;

export interface ChallengePlan extends CopyPlan {
  base: string;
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
  /** The project's build has been put before the commands. */
  hasBuild?: boolean;
  /** The commands have passed in the checkout, or were waived, so a test that fails in the copy is only left out. */
  isProved?: boolean;
  /** Further work for the same copies and the same control. */
  alongside?: (copies: Copies, control: Control) => Promise<void>;
}

export type Found = Omit<Challenge, 'base'>;
