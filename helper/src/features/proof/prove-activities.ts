import type { Environment } from '../../core/documents/environment.ts';
import { evaluateUntilCode } from '../../core/process/evaluate.ts';
import type { Item } from '../../core/process/item.ts';
import type { Receipt } from '../../core/process/record.ts';
import { oneLine } from '../../core/text/words.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { lockItem } from '../../repo/store/locate.ts';
import { activitiesOf, screenshotsOf, type Run } from './activities.ts';
import { judgeActivity } from './outcome.ts';
import { withEnvironment } from './prove-environment.ts';
import { execute, recordWithLog, type ProofContext } from './prove-run.ts';
import { publishable } from './running/log.ts';

function itemNow({ workspace, id }: ProofContext): Item {
  return evaluateUntilCode(loadSnapshot(workspace, id)).item;
}

/** A receipt serves every activity with its command, so it binds the screenshots of them all. */
function hashScreenshots(item: Item, { activity, command }: Run): Receipt['screenshots'] {
  const served = command ? activitiesOf(item).filter(({ commands }) => commands.includes(command)) : [activity];
  const names = served.flatMap((each) => screenshotsOf(item, each)).flatMap((row) => row.names);
  return names.length > 0
    ? Object.fromEntries(names.map((name) => [name, item.evidenceDigest(name) ?? '']))
    : undefined;
}

function subjectOf(
  item: Item,
  { activity: { id, inputs }, command, evidence }: Run,
): Omit<Receipt, 'outcome' | 'evidenceDigest'> {
  return { type: 'receipt', activity: id, command, inputs, evidence, tree: item.tree(inputs) };
}

export async function recordUnrun(context: ProofContext, runs: readonly Run[], why: string): Promise<void> {
  const item = itemNow(context);
  const reason = oneLine(await publishable(why, context.workspace.root, context.call.env));
  for (const run of runs) {
    context.say(`${run.activity.id}: could not run (${reason})`);
    // A manual activity's own evidence file is not the helper's to write.
    const evidence = run.evidence.replace(/\.md$/, '.txt');
    const receipt = { ...subjectOf(item, run), outcome: 'could-not-run', reason, evidence } as const;
    await recordWithLog(context, receipt, `[could not run: ${reason}]\n`);
  }
}

function attest(context: ProofContext, run: Run): Promise<void> {
  const item = itemNow(context);
  const evidenceDigest = item.evidenceDigest(run.evidence) ?? '';
  context.say(`${run.activity.id}: attested by ${run.evidence}`);
  return lockItem(context.call, context.workspace, context.id, ({ record }) =>
    record({ ...subjectOf(item, run), outcome: 'attested', evidenceDigest, screenshots: hashScreenshots(item, run) }),
  );
}

export async function carryOut(context: ProofContext, environment: Environment, due: readonly Run[]): Promise<void> {
  for (const run of due) if (run.command === undefined) await attest(context, run);
  const runs = due.filter((run): run is Run & { command: string } => run.command !== undefined);
  if (runs.length === 0) return;
  await withEnvironment(context, environment, async (signal, failure) => {
    if (failure) return recordUnrun(context, runs, failure);
    for (const run of runs) {
      const { activity, command, evidence } = run;
      const job = { activity: activity.id, inputs: activity.inputs, command, judge: judgeActivity };
      const screenshots = (): Receipt['screenshots'] => hashScreenshots(itemNow(context), run);
      await execute(context, { ...job, evidence: () => evidence, screenshots }, signal);
    }
  });
}
