import { posix } from 'node:path';
import { runGit } from '../../../repo/git/git.ts';
import { listIgnored } from '../../../repo/git/status.ts';
import { buildCommand } from '../receipts/leftovers.ts';
import { ruined } from './control.ts';
import { resultsByTest } from './lab.ts';
import type { Study } from './plan.ts';
import { runAllWith } from './swapped-runs.ts';

export interface Blindness {
  /** No test sees the copy's code, so mutants would say nothing. */
  isTotal?: boolean;
  /** The command that builds what the tests use, which is worth running before them. */
  build?: string;
}

const BUILD_FOLDERS = /(^|\/)(dist|build|lib|out|cjs|esm)\/$/;

/** An ignored folder of built code that the project's tests or manifest name. */
function findBuildFolder(root: string): string | undefined {
  const folders = listIgnored(root).filter((path) => BUILD_FOLDERS.test(path));
  const named = (path: string): string => `[/"']${posix.basename(path)}/|/${posix.basename(path)}["']`;
  return folders.find((path) => runGit(root, ['grep', '-q', '-I', '--untracked', '-E', named(path)]).ok);
}

/**
 * A test that passes without the change may never see the copy's code, but built output or a running service.
 * One that also passes on ruined code is then marked as unknown, and not accused.
 */
export async function excuseBlindTests(study: Study, mayBuild: boolean): Promise<Blindness> {
  const { plan, control, passing, wanted } = study;
  const isSuspect = passing.every(({ bites }) => bites === false) || wanted.some(({ bites }) => bites === false);
  const built = isSuspect ? findBuildFolder(plan.project.root) : undefined;
  if (!(built && !control.direct) && !plan.hasBringUp) return {};
  const onRuined = resultsByTest((await runAllWith(study, ruined(plan.files))).tests);
  const blind = passing.filter((test) => test.bites === false && onRuined(test)?.result === 'passed');
  const isTotal = blind.length === passing.length;
  if (built && !mayBuild) return {};
  const unknown = built
    ? `the test may use ${built}, which its command does not build`
    : 'the test may use a service that runs outside the copy';
  for (const test of blind) Object.assign(test, { bites: null, unknown });
  return { isTotal, build: built && isTotal ? buildCommand(plan.project.root) : undefined };
}
