import type { TestWord } from '../../../core/process/record/challenge.ts';
import { splitInlineTests } from '../../../testing/file-kinds.ts';
import type { TestResult } from '../../../testing/runners/found.ts';
import { listHunks, partOf, type ChangedFile } from './change.ts';
import { isMissingCode, resultsByTest, type SuiteRun } from './lab.ts';
import type { Study } from './plan.ts';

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

/** Runs every test while these files have these texts, or the base's where none is given. */
export function runAllWith({ lab, control }: Study, texts: ReadonlyMap<string, string | undefined>): Promise<SuiteRun> {
  const suites = [...(control.direct ?? control.whole), ...control.others];
  return lab.withFiles(texts, () => lab.run(suites, Math.ceil(control.now.seconds * 5 + 10)));
}

function wordWithout(result: TestResult | undefined, run: SuiteRun): TestWord {
  if (!result) return run.ok ? 'absent' : 'error';
  return result.result === 'failed' && isMissingCode(result) ? 'error' : result.result;
}

/** The new tests on the base's code. A test that cannot load there is left undecided. */
export async function runWithout(study: Study): Promise<void> {
  study.plan.project.say('Running them without the change');
  const run = await runAllWith(study, swapped(study.plan.files, 'code'));
  const find = resultsByTest(run.tests);
  for (const test of study.tests.filter(({ unknown }) => !unknown)) {
    test.without = wordWithout(find(test), run);
    test.bites = test.now !== 'passed' || test.without === 'passed' ? false : test.without === 'failed' || null;
  }
}

/** The base's tests on the new code. Gives those that the change broke. */
export async function runOldTests(study: Study): Promise<TestResult[]> {
  const { files, project } = study.plan;
  if (!partOf(files, 'test').some((file) => listHunks(file).some(({ removed }) => removed.length > 0))) return [];
  project.say("Running the base's tests on the new code");
  const old = await runAllWith({ ...study, control: { ...study.control, others: [] } }, swapped(files, 'test'));
  const now = resultsByTest(study.control.now.tests);
  return old.tests.filter((test) => test.result === 'failed' && !isMissingCode(test) && now(test)?.result !== 'failed');
}
