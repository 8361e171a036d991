// Runs the tests that a reviewer wrote for its findings, on the change and then on the base.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { classifyFile } from '../../../core/process/change/file-kinds.ts';
import { isTestFile } from '../../../core/process/layout.ts';
import type { FindingTest, TriedFinding } from '../../../core/process/record/review-entries.ts';
import { oneLine, shortened } from '../../../core/text/words.ts';
import type { Edit } from '../../../testing/copy/edits.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import { isLoadError, isMissingCode } from '../../../testing/runners/load-errors.ts';
import { publishable } from '../../../testing/running/log.ts';
import { isFailure, resultsByTest, type SuiteRun } from '../copies.ts';
import { withoutChange } from '../swapped.ts';
import { describeFailure } from '../trials.ts';
import { isRedacted, pathFault, type Lab } from './lab.ts';

const LARGEST = 20_000;
const LONGEST_DETAIL = 240;
/** A file and a line, as a stack trace gives them. */
const FRAME = /([\w@./-]+\.\w+)(?::|", line )\d+/g;

export interface TestToTry extends FindingTest {
  /** It has failed before, so the project may have its file by now. */
  wasReproduced?: boolean;
}

/** One file's part in a run. */
interface Seen {
  results: TestResult[];
  run: SuiteRun;
}

function isThrown(test: TestResult): boolean {
  const { isAssertion, isCrash } = describeFailure(test);
  return isCrash || (!isAssertion && isMissingCode(test.message ?? ''));
}

const notTried = (detail: string): TriedFinding => ({ state: 'not-tried', detail });

function findFault(
  { workspace: { root }, read }: Lab,
  test: TestToTry,
  earlier: readonly TestToTry[],
): string | undefined {
  const { file, content, wasReproduced } = test;
  if (pathFault(file)) return pathFault(file);
  if (!isTestFile(file)) return `${file} is not named like a test`;
  if (content.length > LARGEST) return `its test has more than ${LARGEST} characters`;
  if (isRedacted(content)) return 'its test held what looked like a secret';
  const folders = file
    .split('/')
    .slice(0, -1)
    .map((_, at, names) => names.slice(0, at + 1).join('/'));
  const blocked = folders.find((folder) => statSync(join(root, folder), { throwIfNoEntry: false })?.isFile());
  if (blocked) return `${blocked} is no folder`;
  const clashes = ({ file: other }: TestToTry): boolean =>
    `${file}/`.startsWith(`${other}/`) || other.startsWith(`${file}/`);
  const isTaken = read(file) !== undefined || earlier.some(clashes);
  return isTaken && !wasReproduced ? `its test would replace ${file}` : undefined;
}

async function runWith({ copies, control }: Lab, tests: readonly FindingTest[], code: Edit[]): Promise<SuiteRun> {
  const edits = [...code, ...tests.map(({ file, content }) => ({ path: file, text: content }))];
  return copies.run(await control.narrow(tests.map(({ file }) => file)), { edits, seconds: control.seconds });
}

/** With one file added, whatever is new in the run is that file's, even where the runner names no file or no test. */
async function runAlone(lab: Lab, test: FindingTest, code: Edit[] = []): Promise<Seen> {
  const run = await runWith(lab, [test], code);
  const before = resultsByTest(lab.control.now.tests);
  const isOwn = (each: TestResult): boolean =>
    each.file ? each.file === test.file : !before(each) || (!run.isNamed && before(each)?.result === 'passed');
  return { run, results: run.tests.filter(isOwn) };
}

/** One run serves all the files. One whose part in it is unclear is run again alone. */
async function runTogether(lab: Lab, tests: readonly FindingTest[], code: Edit[] = []): Promise<Seen[]> {
  const run = tests.length > 1 ? await runWith(lab, tests, code) : undefined;
  const isClear = (each: TestResult): boolean => each.result !== 'error' && (code.length > 0 || !isThrown(each));
  return Promise.all(
    tests.map(async (test) => {
      const results = run?.tests.filter(({ file }) => file === test.file) ?? [];
      const isTold = run && !run.hung && results.length > 0 && results.every(isClear);
      return isTold ? { run, results } : runAlone(lab, test, code);
    }),
  );
}

/** Whether the run's stack traces pass through the product. */
function crashesInProduct({ workspace: { root } }: Lab, { output, runners }: SuiteRun): boolean {
  const folders = ['', ...runners.map(({ cwd }) => cwd)];
  return Array.from(output.matchAll(FRAME), ([, path = '']) => path.replace(/^\/*\.\//, '')).some(
    (path) =>
      !/^\/|node_modules|site-packages|vendor\//.test(path) &&
      classifyFile(path) === 'code' &&
      folders.some((folder) => existsSync(join(root, folder, path))),
  );
}

const passed = ({ results, run }: Seen): boolean =>
  !run.hung && results.some(({ result }) => result === 'passed') && !results.some(({ result }) => isFailure(result));

/** Secrets are hidden before the cut, which could split one. */
function detailOf({ workspace }: Lab, { message, name }: TestResult): string {
  return shortened(oneLine(publishable(message || `"${name}" fails`, workspace)), LONGEST_DETAIL);
}

function judge(lab: Lab, now: Seen, before: Seen | undefined): TriedFinding {
  const { results, run } = now;
  if (!before) {
    if (!passed(now)) return notTried("the project's command did not run its test");
    return run.isNamed ? { state: 'not-reproduced' } : notTried('the runner names no test, so it may not have run');
  }
  if (run.hung) {
    if (before.run.hung) return notTried('its test hangs on the base too');
    return { state: passed(before) ? 'regression' : 'confirmed', detail: 'it hangs, or runs out of memory' };
  }
  const onBase = resultsByTest(before.results);
  const failures = results.filter(({ result }) => isFailure(result));
  const broken = failures.find((each) => each.result === 'failed' && onBase(each)?.result === 'passed');
  if (broken) return { state: 'regression', detail: detailOf(lab, broken) };
  const isAboutProduct = (each: TestResult): boolean => {
    if (each.result === 'error') return crashesInProduct(lab, run) && !isLoadError(run.output);
    return !isThrown(each) || crashesInProduct(lab, run);
  };
  const failure = failures.find(isAboutProduct);
  if (failure) return { state: passed(before) ? 'regression' : 'confirmed', detail: detailOf(lab, failure) };
  const [first] = failures as [TestResult];
  return notTried(
    `its test ${first.result === 'error' ? 'does not load' : 'throws in its own code'}: ${detailOf(lab, first)}`,
  );
}

export async function tryFindingTests(lab: Lab, tests: readonly TestToTry[]): Promise<TriedFinding[]> {
  const faults = tests.map((test, at) => findFault(lab, test, tests.slice(0, at)));
  const fit = tests.filter((_, at) => !faults[at]);
  const now = await runTogether(lab, fit);
  const fails = ({ run, results }: Seen): boolean => run.hung || results.some(({ result }) => isFailure(result));
  const failing = fit.filter((_, at) => fails(now[at] as Seen));
  const before = await runTogether(lab, failing, withoutChange(lab.files, lab.base));
  return tests.map((test, at) =>
    faults[at] ? notTried(faults[at]) : judge(lab, now[fit.indexOf(test)] as Seen, before[failing.indexOf(test)]),
  );
}
