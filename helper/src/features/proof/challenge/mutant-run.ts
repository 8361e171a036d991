import type { MutantOutcome, TestOutcome } from '../../../core/process/record/challenge.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import { partOf } from './change.ts';
import type { Study } from './plan.ts';
import { findChanged, listAssertions } from './test-source.ts';
import { tryMutants } from './try-mutants.ts';

const ASSERTION_FAILED = /Assertion|ERR_ASSERTION|\bassert |\bexpect\(|DID NOT RAISE|did not panic/;

/** In Go, ava and tape, a helper that is given `t` asserts for the test. */
const HANDS_ON_ITS_TESTER = /\w\(t[,)]/;
const CRASHED = /panic|TypeError|ReferenceError|threw|thrown/i;

const callsNothing = (body: string): boolean => !/\w\s*\(/.test(body.replace(/^.*?(=>|\{|:$)/m, ''));

/** Tries the mutants, and by them decides the tests that could not load without the change. */
export async function runMutants({ lab, plan, control, declared, passing, wanted }: Study): Promise<MutantOutcome[]> {
  const { files, budget } = plan;
  const { say } = plan.project;
  const testFiles = partOf(files, 'test').map(({ path }) => path);
  const isOwn = (test: TestOutcome): boolean =>
    wanted.includes(test) || (wanted.length === 0 && (!test.file || testFiles.includes(test.file)));
  const isTelling = (test: TestOutcome, { message = '' }: TestResult): boolean => {
    const body = findChanged(declared, test)?.body;
    if (body === undefined || listAssertions(body).length > 0 || ASSERTION_FAILED.test(message)) return true;
    return HANDS_ON_ITS_TESTER.test(body.slice(body.indexOf('\n'))) && !CRASHED.test(message);
  };
  const isEmpty = (test: TestOutcome): boolean => {
    const body = findChanged(declared, test)?.body;
    return body !== undefined && callsNothing(body);
  };
  const unloaded = passing.filter(({ bites, unknown }) => bites === null && !unknown);
  const pending = new Set(unloaded.filter(isOwn));
  say('Breaking each changed statement in turn');
  const { mutants, isExhausted, cutOff } = await tryMutants({ lab, control, files, budget, pending, isTelling, say });
  for (const test of unloaded) {
    if (isOwn(test) && !pending.has(test)) test.bites = true;
    else if (isOwn(test) && ((isExhausted && !cutOff.has(test)) || isEmpty(test))) test.bites = false;
    else if (cutOff.has(test))
      test.unknown = 'it cannot load without the change, and the runner stops before it when another test fails';
    else test.unknown = 'it cannot load without the change, and no mutant that was tried made it fail';
  }
  return mutants;
}
