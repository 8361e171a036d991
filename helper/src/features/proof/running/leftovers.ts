import { posix } from 'node:path';
import { list } from '../../../core/text/words.ts';
import { besides, fields, git, runGit } from '../../../repo/git/git.ts';
import { contentIds } from '../../../repo/git/scan.ts';
import type { Outcome } from '../outcome.ts';
import { findBarrier } from './errors.ts';
import { CannotRun, type Project } from './project.ts';
import { runAsWritten, withScratch, type Limits, type TestsRan } from './runs.ts';
import type { Edit } from './scratch.ts';

const REPORT =
  /(^|\/)(coverage|htmlcov|\.nyc_output|reports?|test-results|playwright-report|node_modules|__pycache__|\.[\w-]*cache)\//;
const SOURCE =
  /\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|hpp|snap|snapshot|ambr|golden)$|(^|\/)__snapshots__\//;
const BUILT = /(^|\/)(dist|build|out|target)\//;
const LOADS = 'import|require|include|from |[rR]ead|load';

/** Of the files that runs made, those that are code, a snapshot, or loaded by name. They are part of the item. */
export function neededOutputs(root: string, specDir: string, outputs: readonly string[]): string[] {
  const candidates = outputs.filter((path) => !REPORT.test(path));
  const isLoaded = (path: string): boolean => {
    const pattern = `(${LOADS})[^;]*["'/]${posix.basename(path).replace(/[^\w-]/g, '.')}["']`;
    return runGit(root, besides(specDir, ['grep', '-q', '-I', '--untracked', '-E', pattern])).ok;
  };
  return candidates.filter((path, index) => (SOURCE.test(path) && !BUILT.test(path)) || (index < 20 && isLoaded(path)));
}

/** Files marked assume-unchanged or skip-worktree that differ from the index. A run sees them, and no commit takes them. */
export function hiddenEdits(root: string): string[] {
  const hidden = fields(git(root, ['ls-files', '--stage', '-v', '-z']))
    .filter((line) => line[0] !== 'H')
    .map((line) => ({ path: line.slice(line.indexOf('\t') + 1), id: line.slice(2, line.indexOf('\t') - 2) }));
  const now = contentIds(root, new Map(hidden.map(({ path, id }) => [path, id.slice(0, 6)])));
  return hidden.filter(({ path, id }) => now.has(path) && now.get(path) !== id).map(({ path }) => path);
}

/** A command that passed beside files which will not land must also pass without them. Gives the failure, if it does not. */
export function judgeWithout(
  project: Project,
  leftovers: readonly string[],
  command: string,
  limits: Limits,
): Promise<Outcome | undefined> {
  return withScratch(project, async (scratch) => {
    const run = (edits: Edit[]): Promise<TestsRan> =>
      runAsWritten(project, scratch, { command, env: project.env }, edits, limits);
    if ((await run(leftovers.map((path) => ({ path, commit: 'HEAD' })))).exit === 0) return undefined;
    const { exit, output, run: seen } = await run([]);
    const barrier = exit === 0 ? undefined : findBarrier(output, seen.tests);
    if (barrier) throw new CannotRun(`it fails in the sandbox: ${barrier.line}`, barrier.fix);
    const names = list(leftovers, 5);
    const reason =
      exit === 0
        ? `it passes only with uncommitted files that would not land (${names}). Commit those that the item needs`
        : `it cannot run in a copy, so whether it needs uncommitted files that would not land (${names}) is unknown. Commit, stash or ignore them`;
    return { outcome: 'failed', reason };
  });
}
