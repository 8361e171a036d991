import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { list } from '../../../core/text/words.ts';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { besides, fields, git, runGit } from '../../../repo/git/git.ts';
import { listIgnored } from '../../../repo/git/status.ts';
import { withoutFiles } from '../../../testing/copy/edits.ts';
import { isBuildCache } from '../../../testing/copy/fill.ts';
import { findBarrier } from '../../../testing/running/errors.ts';
import { CannotRun, type Project } from '../../../testing/running/project.ts';
import { runAsWritten, withScratch, type Limits, type TestsRan } from '../../../testing/running/runs.ts';
import { buildCommand } from '../../challenge/index.ts';
import type { Outcome } from './outcome.ts';

const REPORT =
  /(^|\/)(coverage|htmlcov|\.nyc_output|reports?|test-results|playwright-report|node_modules|__pycache__|\.[\w-]*cache)\//;
const SOURCE =
  /\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|hpp|snap|snapshot|ambr|golden)$|(^|\/)__snapshots__\//;
const BUILT = /(^|\/)(dist|build|out|target)\//;
/** What a tool installs or builds, and a clone gets in the same way. */
const NOT_WRITTEN =
  /(^|\/)(node_modules|site-packages|bower_components|Pods|__pycache__|coverage|\.[^/]+)$|^(vendor|dist|build|out)$/;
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
    .filter((line) => line[0] !== 'H' && line.startsWith('100', 2))
    .map((line) => ({ path: line.slice(line.indexOf('\t') + 1), id: line.split(' ')[2] }))
    .filter(({ path }) => !path.includes('\n') && existsSync(join(root, path)));
  const input = hidden.map(({ path }) => `./${path}\n`).join('');
  const now = input ? git(root, ['hash-object', '--stdin-paths'], { input }).split('\n') : [];
  return hidden.filter(({ id }, at) => now[at] !== id).map(({ path }) => path);
}

/** The code that git ignores, and that was made since the item began and before this run. A test may load it unnoticed. */
export function newIgnoredCode(root: string, since: number, until: number): string[] {
  const below = (path: string): string[] => {
    const stats =
      NOT_WRITTEN.test(path) || isBuildCache(path) ? undefined : unlessUnreadable(() => lstatSync(join(root, path)));
    if (stats?.isDirectory())
      return (unlessUnreadable(() => readdirSync(join(root, path))) ?? []).flatMap((name) => below(`${path}/${name}`));
    return stats && SOURCE.test(path) && (stats.birthtimeMs || stats.mtimeMs) >= since && stats.mtimeMs < until
      ? [path]
      : [];
  };
  return listIgnored(root).flatMap((path) => below(path.replace(/\/$/, '')));
}

/** A command that passed beside files which will not land must also pass without them. Gives the failure, if it does not. */
export function judgeWithout(
  project: Project,
  { uncommitted, ignored }: { uncommitted: readonly string[]; ignored: readonly string[] },
  command: string,
  limits: Limits,
): Promise<Outcome | undefined> {
  return withScratch(project, async (scratch) => {
    const runWithout = (paths: readonly string[], line = command): Promise<TestsRan> => {
      return runAsWritten(project, scratch, { command: line, env: project.env }, withoutFiles(paths), limits);
    };
    const all = [...uncommitted, ...ignored];
    if ((await runWithout(all)).exit === 0) return undefined;
    const build = ignored.length > 0 && buildCommand(project.root);
    if (build && (await runWithout(all, `${build} && (${command})`)).exit === 0) return undefined;
    if (ignored.length > 0 && (await runWithout(uncommitted)).exit === 0) {
      const reason = `it passes only with files that git ignores, so they would not land (${list(ignored, 5)}). Mend .gitignore, or add those that the item needs with git add --force`;
      return { outcome: 'failed', reason };
    }
    const { exit, output, run } = await runWithout([]);
    const barrier = exit === 0 ? undefined : findBarrier(output, run.tests);
    if (barrier) throw new CannotRun(`it fails in the sandbox: ${barrier.line}`, barrier.fix);
    if (uncommitted.length === 0) throw new CannotRun('it fails in a copy of the repository', 'Make it work from one.');
    const names = list(uncommitted, 5);
    const reason =
      exit === 0
        ? `it passes only with uncommitted files that would not land (${names}). Commit those that the item needs`
        : `it cannot run in a copy, so whether it needs uncommitted files that would not land (${names}) is unknown. Commit, stash or ignore them`;
    return { outcome: 'failed', reason };
  });
}
