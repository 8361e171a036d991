// Runs the reviewers' experiments for an item. A finding's test joins the project once it passes in the sandbox.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readClaims } from '../../core/documents/test-claims.ts';
import { evaluateUntilCode } from '../../core/process/evaluate.ts';
import type { TestOutcome } from '../../core/process/record/challenge.ts';
import {
  experimentsKey,
  listBreaks,
  listTested,
  readableTestPath,
  trialOf,
  wasReproduced,
} from '../../core/process/record/experiments.ts';
import { latest } from '../../core/process/record/record.ts';
import type { FindingTest, TriedFinding } from '../../core/process/record/review-entries.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { readText } from '../../repo/files/disk.ts';
import { writeFile } from '../../repo/files/write.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { lockItem } from '../../repo/store/locate.ts';
import { withoutFiles } from '../../testing/copy/edits.ts';
import { isWithin } from '../../testing/copy/places.ts';
import { untilInterrupted } from '../../testing/running/interrupt.ts';
import { readChange, runExperiments } from '../challenge/index.ts';
import { testCommands } from './activities.ts';
import { findByName, matchId } from './criteria/match.ts';
import type { ProofContext } from './prove-run.ts';

function testsOfCriterion(item: Item, criterion: string, tests: readonly TestOutcome[]): readonly TestOutcome[] {
  if (tests.every(({ isCommand }) => isCommand)) return tests;
  const claims = readClaims(item.testsList()).claims.filter(({ ids }) => ids.includes(criterion));
  if (claims.length === 0) return matchId(tests, criterion).tests;
  return claims.flatMap(({ mark, text }) =>
    mark === 'untested' || mark === 'attested' ? [] : findByName(tests, text),
  );
}

/** Once a test has failed, only its passing ends the finding. */
function afterRetrial(earlier: TriedFinding | undefined, now: TriedFinding): TriedFinding {
  if (earlier?.state === 'not-reproduced' && now.state === 'not-tried') return earlier;
  if (!earlier || !wasReproduced(earlier)) return now;
  return now.state === 'not-reproduced' ? { ...earlier, isFixed: true } : { state: earlier.state, detail: now.detail };
}

/** Whether the project has the test now. Another file of that name is left alone. */
function addToProject(root: string, { file, content }: FindingTest): boolean {
  const path = join(root, file);
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  if (!existsSync(path) && isWithin(realpathSync.native(root), realpathSync.native(folder))) writeFile(path, content);
  return readText(path) === content;
}

export async function proveExperiments({ call, workspace, id, project }: ProofContext, item: Item): Promise<void> {
  const { record } = item;
  const { root } = workspace;
  const { base, changes, prior } = item.diff();
  const keyBefore = experimentsKey(item);
  const due = listTested(record);
  const tests = due.map((each) => ({
    ...(each.test as FindingTest),
    wasReproduced: wasReproduced(trialOf(record, each)),
  }));
  const files = await readChange({ root, base, paths: changes.map(({ path }) => path) });
  const outcomes = await untilInterrupted((signal) =>
    runExperiments(
      { workspace, project, base, files, commands: testCommands(item), setting: withoutFiles(prior), signal },
      { tests, breaks: listBreaks(record), testsOf: (criterion, all) => testsOfCriterion(item, criterion, all) },
    ),
  );
  await lockItem(call, workspace, id, (locked) => {
    const keyNow = (): string => experimentsKey(evaluateUntilCode(loadSnapshot(workspace, id)).item);
    // What was edited during the runs was not tried.
    if (keyNow() !== keyBefore) return;
    const findings = { ...latest(record, 'tried')?.findings };
    due.forEach((comment, at) => {
      const [test, earlier] = [comment.test as FindingTest, findings[comment.id]];
      const trial = afterRetrial(earlier, outcomes.findings[at] as TriedFinding);
      findings[comment.id] = trial;
      writeFile(join(root, readableTestPath(id, comment.ref)), `${test.file}\n\n${test.content}`);
      if (!trial.isFixed || earlier?.isFixed) return;
      const joins = addToProject(root, test);
      project.say(
        `${comment.ref} is fixed, ${joins ? 'and its test joins' : 'but its test cannot join'} the project as ${test.file}`,
      );
    });
    locked.record({ type: 'tried', key: keyNow(), findings, breaks: outcomes.breaks });
  });
}
