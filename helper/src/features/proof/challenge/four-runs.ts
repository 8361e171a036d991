import { join, posix } from 'node:path';
import type { Challenge, MutantOutcome, TestOutcome } from '../../../core/process/challenge.ts';
import { list } from '../../../core/text/words.ts';
import { readCache } from '../../../repo/files/disk.ts';
import { runGit } from '../../../repo/git/git.ts';
import { listIgnored } from '../../../repo/git/scan.ts';
import { findLanguage } from '../mutants/languages.ts';
import type { TestResult } from '../runners/results.ts';
import { listHunks, partOf, type ChangedFile } from './change.ts';
import { findShortcut, ruined, runControl } from './control.ts';
import { findEdited } from './edited.ts';
import { splitInlineTests } from './file-kinds.ts';
import { isMissingCode, openLab, resultsByTest, type Lab, type LabOptions, type SuiteRun } from './lab.ts';
import { findDeclared, listAssertions, listChangedTests } from './test-source.ts';
import { tryMutants } from './try-mutants.ts';

export interface ChallengePlan extends LabOptions {
  commands: readonly string[];
  /** The seconds that the mutants may take. */
  budget: number;
  /** The tests that must be judged, besides those that the change added or edited. */
  isWanted?: (test: TestOutcome) => boolean;
  /** The results of a run on this very content, which serve where there is no code to take apart. */
  known?: TestResult[];
  /** A server that was started from the person's checkout may be what the tests talk to. */
  hasServices?: boolean;
  /** The commands have passed in the checkout, or were waived, so a test that fails in the copy is only left out. */
  isProved?: boolean;
}

export const DEFAULT_BUDGET = 60;
export const NO_CODE = 'The change has no code in it, so no further run was made.';
const BUILD_FOLDERS = /(^|\/)(dist|build|lib|out|cjs|esm)\/$/;
const ASSERTION_FAILED = /Assertion|ERR_ASSERTION|\bassert |\bexpect\(|DID NOT RAISE/;

type Declared = ReturnType<typeof listChangedTests>;

/** Whether there is anything to take away. Data counts only beside a test, since it may be what that test is about. */
export function hasCode(files: readonly ChangedFile[]): boolean {
  const hasData = files.some(({ kind }) => kind === 'data') && partOf(files, 'test').length > 0;
  return hasData || partOf(files, 'code').some((file) => listHunks(file).length > 0);
}

function declarationOf(
  declared: Declared,
  { name, file }: { name: string; file?: string | null },
): Declared[number] | undefined {
  return findDeclared(
    declared.filter((each) => !file || each.file === file),
    name,
  ) as Declared[number] | undefined;
}

function outcomesOf(results: readonly TestResult[], unnamed: readonly TestResult[], declared: Declared): TestOutcome[] {
  return results.map((test) => {
    const declaration = declarationOf(declared, test);
    const outcome: TestOutcome = {
      name: test.name,
      file: test.file ?? declaration?.file ?? null,
      now: test.result,
      without: 'absent',
      bites: null,
    };
    return { ...outcome, changed: declaration?.changed, isCommand: unnamed.includes(test) || undefined };
  });
}

/** The base's code under the new tests, or the base's tests over the new code. */
function swapped(files: readonly ChangedFile[], part: 'code' | 'test'): Map<string, string | undefined> {
  const kinds = part === 'code' ? ['code', 'data'] : ['code', 'test'];
  return new Map(
    files.flatMap(({ path, kind, before, after }): [string, string | undefined][] => {
      const [old, now] = [splitInlineTests(path, before ?? ''), splitInlineTests(path, after ?? '')];
      if (!kinds.includes(kind)) return [];
      if (kind !== 'code' || !(old[1] || now[1])) return kind === 'code' && part === 'test' ? [] : [[path, undefined]];
      return [[path, part === 'code' ? (before === undefined ? undefined : old[0] + now[1]) : now[0] + old[1]]];
    }),
  );
}

/** An ignored folder of built code that the project's tests or manifest name. */
function findBuildFolder(root: string): string | undefined {
  const folders = listIgnored(root).filter((path) => BUILD_FOLDERS.test(path));
  const named = (path: string): string => `[/"']${posix.basename(path)}/|/${posix.basename(path)}["']`;
  return folders.find((path) => runGit(root, ['grep', '-q', '-I', '--untracked', '-E', named(path)]).ok);
}

function buildCommand(root: string): string | undefined {
  const scripts = readCache<{ scripts?: Record<string, unknown> }>(join(root, 'package.json'))?.scripts ?? {};
  const name = ['build', 'compile', 'bundle'].find((each) => typeof scripts[each] === 'string');
  return name && `npm run ${name}`;
}

function whyBroken({ hung, output, tests }: SuiteRun): string {
  if (hung) return 'ran into the time limit';
  if (tests.length === 0 || tests.every(({ result }) => result === 'skipped')) return 'ran no test';
  const lines = output
    .split('\n')
    .map((line) => line.replace(/^[#\s]+/, '').trim())
    .filter(Boolean);
  return `failed: ${(lines.find((line) => /\b\w*(error|not found)\b/i.test(line)) ?? lines.at(-1) ?? 'with no output').slice(0, 200)}`;
}

function overall(
  tests: readonly TestOutcome[],
  mutants: readonly MutantOutcome[],
  files: readonly ChangedFile[],
): Pick<Challenge, 'bites' | 'note'> {
  if (tests.some(({ bites, changed, without, isCommand }) => bites && (changed || isCommand || without === 'failed')))
    return { bites: true };
  const own = tests.filter(({ changed, now }) => changed && now === 'passed');
  // A test whose title is computed is not known to be the change's own.
  if (own.length === 0 && tests.some(({ bites }) => bites)) return { bites: true };
  const unknown = (own.length > 0 ? own : tests).find((test) => test.unknown)?.unknown;
  if (unknown) return { bites: null, note: `Whether the tests need the change is unknown: ${unknown}.` };
  const isUnnoticed =
    mutants.some(({ result }) => result === 'survived') ||
    partOf(files, 'code').some(({ path }) => !findLanguage(path));
  // Code that was only added, and that no test was seen to notice, is no refactor.
  const isOnlyAdded =
    partOf(files, 'code').every(({ before }) => before === undefined) &&
    !mutants.some(({ result }) => result === 'caught');
  if (isUnnoticed || isOnlyAdded || own.some(({ changed }) => changed === 'added')) return { bites: false };
  return { bites: null, note: 'The tests pass with and without the change, as they do for a refactor.' };
}

async function runFour(
  lab: Lab,
  plan: ChallengePlan,
  commands: readonly string[],
  mayBuild: boolean,
): Promise<Omit<Challenge, 'base'>> {
  const { root, files, say } = plan;
  const declared = listChangedTests(partOf(files, 'test'));
  say(`Running the tests in a copy: ${commands.join('; ')}`);
  let control = await runControl(lab, commands);
  const tests = outcomesOf(control.now.tests, control.unnamed, declared);
  const passing = tests.filter(({ now }) => now === 'passed');
  const isBroken =
    passing.length === 0 || (!control.now.ok && !tests.some(({ now }) => now === 'failed' || now === 'error'));
  if (!hasCode(files) && !isBroken)
    return { bites: null, note: NO_CODE, tests, edited: findEdited(files, []), mutants: [] };
  if (isBroken) {
    const note = `In a copy of the repository, ${list(commands)} ${whyBroken(control.now)}`;
    const whole: TestOutcome = {
      name: commands.join('; '),
      file: null,
      now: 'error',
      without: 'absent',
      bites: null,
      isCommand: true,
    };
    const failed = tests.some(({ now }) => now === 'failed' || now === 'error');
    return { bites: null, note, tests: failed ? tests : [...tests, whole], edited: findEdited(files, []), mutants: [] };
  }

  if (!control.now.ok && !plan.isProved) return { bites: null, tests, edited: findEdited(files, []), mutants: [] };

  const changedFiles = partOf(files, 'test').map(({ path }) => path);
  const wanted = passing.filter((test) => !test.isCommand && (test.changed || plan.isWanted?.(test)));
  control = { ...control, ...(await findShortcut(lab, control, files, wanted)) };
  const [suites, limit] = [
    [...(control.direct ?? control.whole), ...control.others],
    Math.ceil(control.now.seconds * 5 + 10),
  ];

  say('Running them without the change');
  const without = await lab.withFiles(swapped(files, 'code'), () => lab.run(suites, limit));
  const findWithout = resultsByTest(without.tests);
  for (const test of tests) {
    const result = findWithout(test);
    test.without = !result
      ? without.ok
        ? 'absent'
        : 'error'
      : result.result === 'failed' && isMissingCode(result)
        ? 'error'
        : result.result;
    test.bites = test.now !== 'passed' || test.without === 'passed' ? false : test.without === 'failed' || null;
  }

  const built =
    passing.every(({ bites }) => bites === false) || wanted.some(({ bites }) => bites === false)
      ? findBuildFolder(root)
      : undefined;
  if ((built && !control.direct) || plan.hasServices) {
    const blind = resultsByTest((await lab.withFiles(ruined(files), () => lab.run(suites, limit))).tests);
    const unaffected = passing.filter((test) => test.bites === false && blind(test)?.result === 'passed');
    const build = built && mayBuild && unaffected.length === passing.length ? buildCommand(root) : undefined;
    if (build)
      return runFour(
        lab,
        plan,
        commands.map((command) => `${build} && ${command}`),
        false,
      );
    const cause = built
      ? `the test may use ${built}, which its command does not build`
      : 'the test may use a service that runs outside the copy';
    for (const test of built && !mayBuild ? [] : unaffected) Object.assign(test, { bites: null, unknown: cause });
    if (unaffected.length === passing.length && (mayBuild || !built))
      return { ...overall(tests, [], files), tests, edited: findEdited(files, []), mutants: [] };
  }

  let broken: TestResult[] = [];
  if (partOf(files, 'test').some((file) => listHunks(file).some(({ removed }) => removed.length > 0))) {
    say("Running the base's tests on the new code");
    const old = await lab.withFiles(swapped(files, 'test'), () => lab.run(control.direct ?? control.whole, limit));
    const failsNow = resultsByTest(control.now.tests);
    broken = old.tests.filter(
      (test) => test.result === 'failed' && !isMissingCode(test) && failsNow(test)?.result !== 'failed',
    );
  }

  const unloaded = passing.filter(({ bites, unknown }) => bites === null && !unknown);
  const isOwn = (test: TestOutcome): boolean =>
    wanted.includes(test) || (wanted.length === 0 && (!test.file || changedFiles.includes(test.file)));
  const pending = new Set(unloaded.filter(isOwn));
  const hasAssertion = (test: TestOutcome): boolean =>
    listAssertions(declarationOf(declared, test)?.body ?? 'assert (').length > 0;
  const isTelling = (test: TestOutcome, { message = '' }: TestResult): boolean =>
    hasAssertion(test) || ASSERTION_FAILED.test(message);
  say('Breaking each changed statement in turn');
  const { mutants, isExhausted } = await tryMutants({
    lab,
    control,
    files,
    budget: plan.budget,
    pending,
    isTelling,
    say,
  });
  for (const test of unloaded) {
    const isEmpty = !/\w\s*\(/.test((declarationOf(declared, test)?.body ?? 'a(\na(').replace(/^.*?(=>|\{|:$)/m, ''));
    if (isOwn(test) && !pending.has(test)) test.bites = true;
    else if (isOwn(test) && (isExhausted || isEmpty)) test.bites = false;
    else test.unknown = 'it cannot load without the change, and no mutant that was tried made it fail';
  }
  return { ...overall(tests, mutants, files), tests, edited: findEdited(files, broken), mutants };
}

/** Takes the change apart in a scratch copy. The person's checkout is only read. */
export async function runChallenge(plan: ChallengePlan): Promise<Challenge> {
  const { base, files, known } = plan;
  const declared = (): Declared => listChangedTests(partOf(files, 'test'));
  if (!hasCode(files) && (known || partOf(files, 'test').length === 0))
    return {
      base,
      bites: null,
      note: NO_CODE,
      tests: outcomesOf(known ?? [], [], declared()),
      edited: findEdited(files, []),
      mutants: [],
    };
  const lab = await openLab(plan);
  try {
    return { base, ...(await runFour(lab, plan, plan.commands, true)) };
  } finally {
    lab.close();
  }
}
