import { misuse } from '../process/failure.ts';
import type { Scenario } from '../process/scenarios.ts';
import { findScenarios, scenarioGlobs } from '../workspace/scenario-files.ts';
import { openWorkspace } from '../workspace/workspace.ts';
import type { Call } from './call.ts';

export interface ScenarioReport {
  scenarios: Scenario[];
  /** Where they were looked for. */
  globs: string[];
}

export function listScenarios(call: Call, given?: string[]): ScenarioReport {
  if (given?.some((glob) => !glob.trim())) throw misuse('A --glob is empty.', 'Give one such as "tests/e2e/**".');
  const workspace = openWorkspace(call.cwd, call.specDir);
  const globs = given ?? scenarioGlobs(workspace);
  return { scenarios: findScenarios(workspace, undefined, globs), globs };
}
