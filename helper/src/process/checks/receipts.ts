import { error, todo, type Finding } from '../../documents/finding.ts';
import { activitiesOf, hasPlan, runsOf, type Run } from '../activities.ts';
import type { Item } from '../item.ts';
import { placeIn } from '../snapshot.ts';

const PROVE = 'Run: the-loop prove';

function nothingToRun(item: Item): Finding {
  if (hasPlan(item)) {
    const fix = 'List at least one under Verification activities.';
    return error('no-activities', placeIn(item, 'testing-plan.md'), 'The testing plan has no activity.', fix);
  }
  const example = item.detectedCommands()[0] ?? 'COMMAND';
  const fix = `A person types /the-loop:select --verify "${example}", or /the-loop:waive --reason "why no proof is needed".`;
  return todo('ask', 'no-verify-command', placeIn(item), 'No command is known that would prove this change.', fix);
}

function judgeManual(item: Item, { activity: { id, at }, evidence, receipt, result }: Run): Finding {
  const written = item.evidenceDigest(evidence);
  const outdated = result === 'stale' && written === receipt?.evidenceDigest;
  if (written && !outdated) return todo('run', 'receipt-missing', at, `${id} is not attested yet.`, PROVE);
  const message = outdated
    ? `${id} was attested before the code last changed.`
    : `${id} is manual and has no evidence.`;
  return todo(
    'edit',
    'evidence-needed',
    at,
    message,
    `Carry it out, and write what you did and saw in ${item.folder}/${evidence}.`,
  );
}

function judgeRun(item: Item, run: Run): Finding[] {
  const {
    activity: { id, at },
    command,
    evidence,
    receipt,
    result,
  } = run;
  if (result === 'passed' || result === 'attested') return [];
  if (command === undefined) return [judgeManual(item, run)];
  const file = `${item.folder}/${receipt?.evidence ?? evidence}`;
  const name = `${id} (${command})`;
  switch (result) {
    case 'not run':
      return [todo('run', 'receipt-missing', at, `${name} has not been run by the helper.`, PROVE)];
    case 'stale':
      return [todo('run', 'receipt-stale', at, `${name} last ran on other content.`, PROVE)];
    case 'evidence-changed':
      return [todo('run', 'log-changed', at, `${file} is not the log that ${id} wrote.`, PROVE)];
    case 'changed-files':
      return [todo('run', 'run-changed-files', at, `${name} ${receipt?.reason}, so it must run again.`, PROVE)];
    case 'failed':
      return [
        error(
          'activity-failed',
          at,
          `${name} failed: ${receipt?.reason}.`,
          `Read ${file} and mend the cause. ${PROVE}`,
        ),
      ];
  }
}

/** Only a receipt for this very content proves an activity. Ticks and written results are not read. */
export function receipts(item: Item): Finding[] {
  const activities = activitiesOf(item);
  if (activities.length === 0) return [nothingToRun(item)];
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
  return [...blind, ...runsOf(item).flatMap((run) => judgeRun(item, run))];
}
