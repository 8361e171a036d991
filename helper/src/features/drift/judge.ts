import { groupBy } from '../../core/group-by.ts';
import type { Promised, PromiseRef, TestLink } from '../../core/process/record/promises.ts';
import { list } from '../../core/text/words.ts';
import { makeFollower, makeResultFinder, type Declaration, type Reported, type TestSources } from '../proof/index.ts';

export const STATES = ['failing', 'gone', 'edited', 'holds', 'superseded', 'unlinked'] as const;
export type DriftState = (typeof STATES)[number];

export interface DriftTest {
  /** Where it is now, if it was found. */
  name: string;
  file: string | null;
  /** Absent for a superseded criterion, whose tests are not looked for. */
  state?: DriftState;
  note?: string;
}

export interface DriftCriterion extends PromiseRef {
  text: string;
  state: DriftState;
  tests: DriftTest[];
  /** Why it is in that state, unless it holds. */
  note?: string;
}

/** One run of the project's tests. */
export interface TestsRun {
  commands: string[];
  results: Reported[];
  /** The commands that did not exit 0. */
  failed: string[];
}

/** Gives a function that says what became of a promise. */
export function makeJudge(
  { commands, results, failed }: TestsRun,
  sources: TestSources,
): (promise: Promised) => DriftCriterion {
  const follow = makeFollower(sources);
  const resultsOf = makeResultFinder(results, sources);
  const byFile = groupBy(results, ({ file }) => file ?? '');

  const whyUnreported = (
    { fingerprint, command }: TestLink,
    found: Declaration | undefined,
    file = '',
  ): [DriftState, string] => {
    const others = byFile.get(file) ?? [];
    if (fingerprint && !found) return ['gone', 'was removed'];
    if (others.some(({ name, result }) => result === 'error' && name === file)) return ['failing', 'cannot load'];
    if (found && others.some(({ result }) => result === 'failed'))
      return ['failing', 'did not run, and another test of its file failed'];
    if (others.length > 0) return ['gone', found ? 'no longer runs' : 'was removed'];
    if (command && !commands.includes(command) && sources.exists(file))
      return ['unlinked', `is run only by ${command}, which you can give with --command`];
    // A runner may stop at its first failure, or name nothing of a package that does not compile.
    if (failed.length > 0 && sources.exists(file)) return ['failing', `did not run, and ${list(failed)} failed`];
    return ['gone', found ? 'no longer runs' : 'was removed'];
  };

  const judgeTest = (link: TestLink): DriftTest => {
    const found = link.fingerprint && follow(link.file ?? '', link.fingerprint);
    const own = resultsOf(link, found);
    const file = found?.file ?? own[0]?.file ?? link.file;
    const as = (state: DriftState, note?: string): DriftTest => ({
      name: own[0]?.name ?? link.name,
      file: file ?? null,
      state,
      note,
    });
    if (own.length === 0) return as(...whyUnreported(link, found, file));
    if (own.some(({ result }) => result === 'failed' || result === 'error')) return as('failing', 'fails');
    if (own.every(({ result }) => result === 'skipped')) return as('gone', 'is skipped');
    return link.fingerprint?.body === found?.body
      ? as('holds')
      : as('edited', 'passes, but was edited, and no approval ended this criterion');
  };

  return ({ workItem, id, text, tests: links, reason, superseded }) => {
    if (superseded) {
      const tests = links.map(({ name, file = null }) => ({ name, file }));
      return { workItem, id, text, state: 'superseded', tests, note: superseded };
    }
    const tests = links.map(judgeTest);
    const state = STATES.find((each) => tests.some((test) => test.state === each)) ?? 'unlinked';
    const notes = tests.flatMap((test) => (test.state === state && test.note ? `"${test.name}" ${test.note}` : []));
    return { workItem, id, text, state, tests, note: notes.join('; ') || reason };
  };
}
