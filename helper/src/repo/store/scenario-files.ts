import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { readScenarios, type Scenario } from '../../core/documents/scenarios.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { readDecoded, unlessAbsent } from '../files/disk.ts';
import { makeMatcher } from '../files/globs.ts';
import { fields, git } from '../git/git.ts';

const DEFAULT_GLOBS = [
  '**/{integration,integration-tests,integration_tests,integrationTest,e2e}/**',
  '**/*[._-]{integration,e2e}[._-]*',
  '**/{integration,e2e}[._-]*',
  '**/*{IT,IntegrationTest,IntegrationTests}.*',
  '**/tests/*.rs',
  '**/*.feature',
  '!**/{node_modules,vendor}/**',
  '!**/*.{md,mdx,rst,txt,snap}',
];

export function scenarioGlobs({ config }: Workspace): string[] {
  const globs = config.testing?.integrationTestGlobs;
  return globs?.length ? globs : DEFAULT_GLOBS;
}

/** The scenarios of the files that match the globs: among `paths` if given, else among all that git does not ignore. */
export function findScenarios(
  workspace: Workspace,
  paths?: readonly string[],
  globs: readonly string[] = scenarioGlobs(workspace),
): Scenario[] {
  const { root } = workspace;
  const files = paths ?? fields(git(root, ['ls-files', '--cached', '--others', '--exclude-standard', '-z']));
  return [...new Set(files.filter(makeMatcher(globs)))].sort().flatMap((file) => {
    const path = join(root, file);
    if (!unlessAbsent(() => lstatSync(path))?.isFile()) return [];
    const text = readDecoded(path);
    return /scenario/i.test(text) ? readScenarios(file, text) : [];
  });
}
