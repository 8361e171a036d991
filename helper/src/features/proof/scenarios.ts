import type { Scenario } from '../../core/documents/scenarios.ts';
import { misuse } from '../../core/failure.ts';
import type { Call } from '../../repo/store/locate.ts';
import { findScenarios, scenarioGlobs } from '../../repo/store/scenario-files.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';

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
