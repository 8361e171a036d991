import { error, todo, warning, type Finding } from '../../../core/documents/finding.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { verifyCommands } from '../../../core/process/graph/proposal.ts';
import { isBug } from '../../../core/process/item.ts';
import { isTestFile } from '../../../core/process/layout.ts';
import { entriesOf } from '../../../core/process/record/record.ts';
import { placeIn, type Item } from '../../../core/process/snapshot.ts';
import { list } from '../../../core/text/words.ts';
import {
  activitiesOf,
  hasPlan,
  isOutdated,
  isVerifyActivity,
  redOf,
  runsOf,
  screenshotsOf,
  type Run,
  pointerIn,
  isPicture,
  testCommands,
} from '../activities.ts';
import { freshChallenge } from '../criteria/judge.ts';

const PROVE = 'Run: the-loop prove';
function judgeManual(item: Item, run: Run): Finding {
  const {
    activity: { id, at },
    evidence,
  } = run;
  const written = item.evidenceDigest(evidence);
  const outdated = isOutdated(item, run);
  const pointer = pointerIn(item, run);
  if (pointer) {
    const fix = 'Put the output in it, in a code block, or the picture beside it.';
    return todo(
      'edit',
      'evidence-elsewhere',
      placeIn(item, evidence),
      `${id} points to ${pointer}, which will not last.`,
      fix,
    );
  }
  if (written && !outdated) return todo('run', 'receipt-missing', at, `${id} is not attested yet.`, PROVE);
  const message = outdated
    ? `${id} was attested before the code last changed.`
    : `${id} is manual and has no evidence.`;
  return todo(
    'edit',
    'evidence-needed',
    at,
    message,
    isPicture(run.activity)
      ? `Save a picture of the present code as ${item.folder}/${evidence}.`
      : `Carry it out, and write what you did and saw in ${item.folder}/${evidence}.`,
  );
}

function screenshotNeeded(item: Item, { activity }: Run): Finding {
  if (isPicture(activity))
    return todo(
      'edit',
      'screenshot-needed',
      activity.at,
      `${activity.id} is no whole picture or recording.`,
      `Save it again. ${PROVE}`,
    );
  const rows = screenshotsOf(item, activity).flatMap(({ row, names }) => (names.length > 0 ? [] : [row]));
  const fix = `Save a picture or a recording such as ${item.folder}/evidence/${rows[0]}-page.png. ${PROVE}`;
  return todo('edit', 'screenshot-needed', activity.at, `No screenshot shows the UI of ${list(rows)}.`, fix);
}

function tearDownWarnings(item: Item): Finding[] {
  const all = entriesOf(item.record, 'receipt');
  const last = all.slice(all.findLastIndex(({ purpose, command }) => command && purpose !== 'tear-down') + 1);
  return last
    .filter(({ purpose, outcome }) => purpose === 'tear-down' && outcome !== 'passed')
    .map(({ evidence, reason }) =>
      warning('tear-down-failed', placeIn(item, evidence), `Tear-down failed: ${reason}.`, 'See what it left behind.'),
    );
}

/** `--verify` replaces the whole list, so a correction of one command would otherwise drop the others unnoticed. */
function correction(item: Item, { command }: Run): string {
  const others = verifyCommands(item).filter((each) => each !== command);
  const kept = others.length > 0 ? `, with a further --verify for each command to keep: ${list(others)}` : '';
  return `${slashFor(item, 'select')} --verify "COMMAND" --save${kept}`;
}

function judgeRun(item: Item, run: Run): Finding[] {
  const {
    activity: { id, at },
    command,
    evidence,
    receipt,
    result,
  } = run;
  if (result === 'passed' && run.flaky) {
    const message = `${id} is flaky: it failed and then passed on the same content.`;
    return [warning('flaky', at, message, 'Find out why. Its result is marked for the person.')];
  }
  if (result === 'passed' || result === 'attested' || result === 'waived') return [];
  if (result === 'could-not-run') {
    const correct = isVerifyActivity(item, run.activity) ? `, or ${correction(item, run)}` : '';
    const fix = `${receipt?.fix ? `${receipt.fix}\n` : ''}Once that is put right, the-loop prove tries again. Or a person types ${slashFor(item, 'waive')} --row ${id} --reason "..."${correct}.`;
    return [todo('ask', 'could-not-run', at, `${id} could not run: ${receipt?.reason}.`, fix)];
  }
  if (result === 'no screenshot') return [screenshotNeeded(item, run)];
  if (result === 'old screenshot') {
    const message = `${list(receipt?.oldScreenshots ?? [])} is from before the code last changed.`;
    return [todo('edit', 'screenshot-stale', at, message, `Take it again. ${PROVE}`)];
  }
  if (command === undefined) return [judgeManual(item, run)];
  const file = `${item.folder}/${receipt?.evidence ?? evidence}`;
  const name = `${id} (${command})`;
  switch (result) {
    case 'not run':
      return [todo('run', 'receipt-missing', at, `${name} has not been run by the helper.`, PROVE)];
    case 'stale':
      return [todo('run', 'receipt-stale', at, `${name} last ran on other content.`, PROVE)];
    case 'evidence-changed':
      return [
        todo(
          'run',
          'log-changed',
          at,
          item.evidenceDigest(receipt?.evidence ?? evidence) === receipt?.evidenceDigest
            ? `The screenshots of ${id} are not those of its run.`
            : `${file} is not the log that ${id} wrote.`,
          PROVE,
        ),
      ];
    case 'changed-files':
      return [todo('run', 'run-changed-files', at, `${name} ${receipt?.reason}, so it must run again.`, PROVE)];
    case 'failed':
      if (receipt?.failedBefore) {
        const fix = `${file} shows why. A person types ${slashFor(item, 'waive')} --row ${id} --reason "...", or corrects the command with ${correction(item, run)}.`;
        return [todo('ask', 'failed-before', at, `${name} failed before this item too: ${receipt.reason}.`, fix)];
      }
      return [
        error(
          'activity-failed',
          at,
          `${name} failed: ${receipt?.reason}.`,
          `Read ${file} and mend the cause, then run the-loop prove.${receipt?.fix ? ` ${receipt.fix}` : ''}`,
        ),
      ];
  }
}

/** Only a receipt for this very content proves an activity. Ticks and written results are not read. */
export function receipts(item: Item, runs: readonly Run[] = runsOf(item)): Finding[] {
  const activities = activitiesOf(item);
  if (activities.length === 0 && hasPlan(item)) {
    const fix = 'List at least one under Verification activities.';
    return [error('no-activities', placeIn(item, 'testing-plan.md'), 'The testing plan has no activity.', fix)];
  }
  const blind = activities.flatMap(({ id, inputs, at }) =>
    inputs
      .filter((glob) => item.matchesNothing(glob))
      .map((glob) =>
        error(
          'inputs-match-nothing',
          at,
          `${id}'s input ${glob} matches no product file.`,
          'Correct the glob, or remove it.',
        ),
      ),
  );
  return [...blind, ...redBeforeGreen(item), ...runs.flatMap((run) => judgeRun(item, run)), ...tearDownWarnings(item)];
}

const RED = 'the-loop prove --red -- COMMAND';

function hasRed(item: Item): boolean {
  const red = redOf(item);
  return red !== undefined && item.evidenceDigest(red.evidence) === red.evidenceDigest;
}

/** Asked for before the fix, while it is still cheap to get. */
export function redFirst(item: Item): Finding[] {
  if (!isBug(item) || item.skips.has('verification') || testCommands(item).length === 0) return [];
  if (hasRed(item)) return redBeforeGreen(item);
  if (item.diff().changes.some(({ path }) => !isTestFile(path))) return [];
  const message = 'Show the bug with a failing test before you fix it.';
  return [todo('edit', 'red-needed', placeIn(item), message, `Write the test, and record its failure with: ${RED}`)];
}

/** The red's command is an activity too, so its passing is judged with the others. */
function redBeforeGreen(item: Item): Finding[] {
  if (!isBug(item) || testCommands(item).length === 0) return [];
  const red = redOf(item);
  if (!red || !hasRed(item)) {
    // The run without the change shows the same as a red run, whichever came first.
    const challenged = freshChallenge(item);
    // Where that run could not be made, the person is told so.
    if (!challenged || challenged.isRed || (challenged.unchecked && !challenged.unchecked.isOfCommands)) return [];
    const message = red
      ? `${item.folder}/${red.evidence} is not the log that the red run wrote.`
      : 'No test fails on the bug without the fix.';
    const fix = `Write a test that loads on the old code and fails there, and run the-loop prove. Or a person types ${slashFor(item, 'waive')} --reason "why no test can show it".`;
    return [todo('edit', 'red-missing', placeIn(item), message, fix)];
  }
  if (red.tree !== item.tree()) return [];
  const message = `Nothing has changed since ${red.command} showed the bug.`;
  return [todo('edit', 'fix-missing', placeIn(item), message, 'Make the fix now.')];
}
