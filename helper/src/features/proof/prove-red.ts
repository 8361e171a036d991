import { error } from '../../core/documents/finding.ts';
import { refusal } from '../../core/failure.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { isBug } from '../../core/process/item.ts';
import { placeIn } from '../../core/process/snapshot.ts';
import { environmentOf } from './activities.ts';
import { withEnvironment } from './prove-activities.ts';
import { execute, type Job, type ProofContext } from './prove-run.ts';
import type { Proof } from './prove.ts';
import { judgeRed } from './receipts/outcome.ts';

/** Runs the command that is meant to show the bug. A plan that is not yet approved brings nothing up. */
export async function proveRed(context: ProofContext, { item, codeLocked }: Position, command: string): Promise<Proof> {
  if (!isBug(item))
    throw refusal(
      `${item.id} is not a bug, so it needs no red run.`,
      'If it is one, say so first: the-loop start --bug',
    );
  const job: Job = {
    activity: 'red',
    purpose: 'red',
    command,
    inputs: [],
    judge: judgeRed,
    evidence: ({ outcome }) => (outcome === 'failed' ? 'evidence/red.txt' : 'evidence/not-red.txt'),
  };
  const environment = codeLocked ? { bringUp: [], tearDown: [] } : environmentOf(item);
  const { outcome, reason, evidence, tests } = await withEnvironment(context, environment, (signal, failure) => {
    if (failure) throw refusal(`The red run could not start: ${failure}.`, 'Mend that, and run this again.');
    return execute(context, job, signal);
  });
  const ok = outcome === 'failed';
  const fix = 'Make the test load, run and fail on the bug itself, then run this again.';
  const run = { id: 'red', command, result: ok ? 'red' : 'not red', reason, tests, flaky: false, reused: false };
  return {
    workItem: item.id,
    ok,
    activities: [{ ...run, evidence: `${item.folder}/${evidence}` }],
    findings: ok ? [] : [error('not-red', placeIn(item, evidence), `This does not show the bug: ${reason}.`, fix)],
  };
}
