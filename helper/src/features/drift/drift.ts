import { misuse } from '../../core/failure.ts';
import { classifyFile } from '../../core/process/change/file-kinds.ts';
import type { Promised } from '../../core/process/record/promises.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { askGit } from '../../repo/git/git.ts';
import type { Call } from '../../repo/store/locate.ts';
import { landedAmong, readSealedItems, sealedIn, type SealedItem } from '../../repo/store/sealed-items.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { editsToReach, type Edit } from '../../testing/copy/edits.ts';
import { isMissingCode } from '../../testing/runners/load-errors.ts';
import { untilInterrupted } from '../../testing/running/interrupt.ts';
import { CannotRun, orCannotRun } from '../../testing/running/project.ts';
import { openProject } from '../../testing/running/runs.ts';
import { withTestsOf } from '../../testing/syntax/tests.ts';
import { withCopies } from '../challenge/index.ts';
import { listPromises } from '../proof/index.ts';
import { readHistory, type History } from './history.ts';
import { judgePromises, type DriftCriterion, type RunAt, type TestsRun } from './judge.ts';
import { runTests, type RunTestsOptions } from './run-tests.ts';

export interface DriftOptions extends RunTestsOptions {
  base?: string;
}

export interface Drift {
  ok: boolean;
  criteria: DriftCriterion[];
}

const isBroken = ({ state }: DriftCriterion): boolean => state === 'failing' || state === 'gone';

/** Puts every test and helper back as it was at a moment. A Rust file keeps its newest code. */
async function testsAsAt({ changedBetween, commitAt, sourceAt }: History, moment: number): Promise<Edit[]> {
  const edits = changedBetween(moment, 0).map(async (path): Promise<Edit[]> => {
    if (classifyFile(path) !== 'code' || /(^|\/)fixtures?\//.test(path))
      return [{ path, commit: commitAt(moment) ?? 'HEAD' }];
    const now = await sourceAt(0, path);
    return now ? [{ path, text: withTestsOf(now, await sourceAt(moment, path)) }] : [];
  });
  return (await Promise.all(edits)).flat();
}

/** Judges these promises on the checkout, whose tests have run, or on a commit. Old tests run in a copy. */
export async function judgeOn(
  { env }: Call,
  workspace: Workspace,
  { promises, items, commit }: { promises: readonly Promised[]; items: readonly SealedItem[]; commit?: string },
  run: TestsRun,
  options: RunTestsOptions,
): Promise<DriftCriterion[]> {
  const history = readHistory(workspace, items, commit);
  const runAt: RunAt = async (moment) => {
    const project = await openProject(workspace, env, options);
    const name = history.commitAt(moment)?.slice(0, 10);
    project.say(
      moment > 0
        ? `Running the tests as they were at ${name}`
        : `Running the tests in a copy${name ? ` of ${name}` : ''}`,
    );
    const [setting, edits] = [commit ? editsToReach(workspace.root, commit) : [], await testsAsAt(history, moment)];
    const suites = run.commands.map((command) => ({ command }));
    const ran = await orCannotRun(
      untilInterrupted((signal) =>
        withCopies({ project, files: [], setting, signal }, (copies) => copies.run(suites, { edits })),
      ),
    );
    if (ran instanceof CannotRun) return ran.message;
    return ran.tests.map((test) => (isMissingCode(test.message ?? '') ? { ...test, result: 'error' } : test));
  };
  const results = commit ? await runAt(0) : run.results;
  // Where nothing passes in the copy, a failure there says nothing of the commit.
  if (typeof results === 'string' || (commit && !results.some(({ result }) => result === 'passed'))) return [];
  return judgePromises(promises, items, { ...run, results }, history, runAt);
}

/** Runs the tests, and says of each landed criterion whether they still show it. It writes nothing. */
export async function drift(call: Call, options: DriftOptions = {}): Promise<Drift> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const base =
    options.base === undefined
      ? undefined
      : askGit(workspace.root, 'merge-base', '--end-of-options', 'HEAD', options.base);
  if (options.base !== undefined && !base)
    throw misuse(
      `--base names "${options.base}", and this clone does not show where it left that.`,
      'Name a branch or a commit. In a shallow clone, run: git fetch --unshallow',
    );
  const all = readSealedItems(workspace);
  const items = landedAmong(workspace, all);
  const promises = listPromises(workspace, items, all);
  if (promises.length === 0) return { ok: true, criteria: [] };
  const links = promises.flatMap(({ tests, superseded }) => (superseded ? [] : tests));
  const run =
    links.length > 0
      ? await runTests(call, workspace, { items, links }, options)
      : { commands: [], results: [], failed: [] };
  const criteria = await judgeOn(call, workspace, { promises, items }, run, options);
  if (base && criteria.some(isBroken)) {
    const earlier = new Set(sealedIn(workspace, [base], items).map(({ id }) => id));
    const broken = criteria.filter((each) => isBroken(each) && earlier.has(each.workItem));
    const own = promises.filter((_, at) => broken.includes(criteria[at] as DriftCriterion));
    const before = await judgeOn(call, workspace, { promises: own, items, commit: base }, run, options);
    for (const [at, each] of broken.entries()) if (before[at] && isBroken(before[at])) each.onBase = true;
  }
  return { ok: criteria.every((each) => !isBroken(each) || each.onBase), criteria };
}
