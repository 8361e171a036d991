// What the control says of each test, and when it allows no further run.
import type { Challenge, TestOutcome } from '../../core/process/record/challenge.ts';
import { list } from '../../core/text/words.ts';
import type { TestResult } from '../../testing/runners/found.ts';
import { findBarrier, quoteError } from '../../testing/running/errors.ts';
import { CannotRun } from '../../testing/running/project.ts';
import { followTests, type DeclaredTest } from '../../testing/syntax/tests.ts';
import { findDeclared } from '../../testing/syntax/titles.ts';
import { testsIn, type ChangedFile } from './change.ts';
import type { Control } from './control.ts';
import { isFailure, resultsByTest, type SuiteRun } from './copies.ts';

/** Declaration -> what the change did to it, for the tests that it added or edited. */
export function findChangedTests(files: readonly ChangedFile[]): Map<DeclaredTest, 'added' | 'edited'> {
  const [old, now] = [testsIn(files, 'before'), testsIn(files, 'after')];
  const follow = followTests(old, now);
  const earlier = new Map(old.map((test) => [follow(test), test]));
  return new Map(
    now
      .filter((test) => earlier.get(test)?.key !== test.key)
      .map((test) => [test, earlier.has(test) ? 'edited' : 'added']),
  );
}

/** `planOnly` are the commands that only an item's testing plan has. */
export function outcomesOf(
  files: readonly ChangedFile[],
  results: readonly TestResult[],
  { unnamed, byCommand }: Pick<Control, 'unnamed' | 'byCommand'>,
  planOnly: readonly string[] = [],
): TestOutcome[] {
  const [declared, changed] = [testsIn(files, 'after'), findChangedTests(files)];
  const paths = new Set(declared.map(({ file }) => file));
  const testKey = ({ file, name }: TestResult): string => `${file} ${name}`;
  const ranBy = new Map<string, string | undefined>();
  for (const [command, tests] of byCommand) {
    // A build may have been put before the command.
    const own = planOnly.find((each) => command === each || command.endsWith(` && ${each}`));
    for (const key of tests.map(testKey)) if (!own || !ranBy.has(key)) ranBy.set(key, own);
  }
  return results.map((test) => {
    const declaration = !test.file || paths.has(test.file) ? findDeclared(declared, test) : undefined;
    return {
      name: test.name,
      file: test.file ?? declaration?.file ?? null,
      now: test.result,
      without: 'absent',
      bites: null,
      command: ranBy.get(testKey(test)),
      changed: declaration && changed.get(declaration),
      isCommand: unnamed.includes(test) || undefined,
    };
  });
}

export const isFailing = ({ now, unknown }: TestOutcome): boolean => isFailure(now) && !unknown;

/** Tests that fail at a wall, such as a server that is out of reach, are not blamed. Gives why they could not run. */
export function setAsideBlocked(now: SuiteRun, tests: readonly TestOutcome[]): CannotRun | undefined {
  const barrier = now.ok ? undefined : findBarrier(now.output, now.tests);
  if (!barrier) return undefined;
  const isBlocked = resultsByTest(barrier.tests);
  const blocked = tests.filter((test) => isFailing(test) && isBlocked(test));
  const isPartial = tests.some((test) => test.now === 'passed') && blocked.length > 0;
  const cause = new CannotRun(
    `${isPartial ? 'some cannot' : 'they cannot'} run in the copy (${barrier.line})`,
    barrier.fix,
  );
  if (!isPartial) throw cause;
  for (const test of blocked) test.unknown = `it cannot run in the copy (${barrier.line})`;
  return cause;
}

function whyBroken({ hung, unprepared, isMissing, output, tests }: SuiteRun): string {
  if (unprepared) return `did not run, because ${unprepared}`;
  if (hung) return 'ran into the time limit or the memory limit';
  if (isMissing)
    return `failed: ${
      output
        .trim()
        .split('\n')
        .findLast((line) => /not found|denied/.test(line)) ?? quoteError(output)
    }`;
  return tests.every(({ result }) => result === 'skipped') ? 'ran no test' : `failed: ${quoteError(output)}`;
}

/** Where no test passed, or the command failed though no test did, one result stands for the command. */
export function describeBroken(
  now: SuiteRun,
  tests: TestOutcome[],
  commands: readonly string[],
): Pick<Challenge, 'note' | 'tests'> | undefined {
  if (tests.some((test) => test.now === 'passed') && (now.ok || tests.some((test) => isFailure(test.now))))
    return undefined;
  const whole: TestOutcome = {
    name: commands.join('; '),
    file: null,
    now: 'error',
    without: 'absent',
    bites: null,
    isCommand: true,
  };
  const note = `In a copy of the repository, ${list(commands)} ${whyBroken(now)}`;
  return { note, tests: tests.some(isFailing) ? tests : [...tests, whole] };
}
