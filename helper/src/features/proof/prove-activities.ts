import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../core/documents/activities.ts';
import { refusal } from '../../core/failure.ts';
import { classifyFile } from '../../core/process/change/file-kinds.ts';
import { evaluateUntilCode } from '../../core/process/evaluate.ts';
import { verifyCommands } from '../../core/process/graph/proposal.ts';
import { needsPreview } from '../../core/process/record/previews.ts';
import { entriesOf, type Receipt } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { oneLine } from '../../core/text/words.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { lockItem } from '../../repo/store/locate.ts';
import { itemPath } from '../../repo/store/workspace.ts';
import { SIGNALS, untilInterrupted } from '../../testing/running/interrupt.ts';
import { publishable } from '../../testing/running/log.ts';
import { activitiesOf, environmentOf, runsOf, screenshotsOf, type Run, areCommandsProved } from './activities.ts';
import { isChallengeDue } from './checks/criteria.ts';
import { freshChallenge } from './criteria/judge.ts';
import { challengeItem, readSavedChallenge } from './criteria/record-challenge.ts';
import { execute, recordWithLog, type Job, type ProofContext } from './prove-run.ts';
import { judgeActivity, judgeExit } from './receipts/outcome.ts';

function jobsOf(purpose: 'bring-up' | 'tear-down', commands: readonly string[]): Job[] {
  return commands.map((command, index) => ({
    activity: purpose,
    purpose,
    command,
    inputs: [],
    judge: judgeExit,
    evidence: () => `evidence/${purpose}${index > 0 ? `.${index + 1}` : ''}.txt`,
  }));
}

/**
 * Does `work` between bring-up and tear-down, and tells it why if bring-up failed.
 * Ctrl-C ends the running command and goes on to the tear-down; a second one ends that too.
 */
export async function withEnvironment<Result>(
  context: ProofContext,
  { bringUp, tearDown }: Environment,
  work: (signal: AbortSignal, failure?: string) => Promise<Result>,
): Promise<Result> {
  let controller = new AbortController();
  const interrupt = (): void => controller.abort();
  const releases: (() => Promise<void>)[] = [];
  const keep = (release: () => Promise<void>): void => void releases.push(release);
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    for (const job of jobsOf('bring-up', bringUp)) {
      const { outcome, reason, evidence } = await execute(context, { ...job, keep }, controller.signal);
      if (outcome !== 'passed') return await work(controller.signal, `bring-up failed (${reason}); see ${evidence}`);
    }
    return await work(controller.signal);
  } finally {
    controller = new AbortController();
    try {
      for (const job of jobsOf('tear-down', tearDown)) await execute(context, job, controller.signal);
    } finally {
      await Promise.all(releases.map((release) => release()));
      for (const name of SIGNALS) process.off(name, interrupt);
    }
  }
}

function itemNow({ workspace, id }: ProofContext): Item {
  return evaluateUntilCode(loadSnapshot(workspace, id)).item;
}

/** A receipt serves every activity with its command, so it binds the screenshots of them all. */
function hashScreenshots(
  { workspace }: ProofContext,
  item: Item,
  { activity, command }: Run,
): Pick<Receipt, 'screenshots' | 'oldScreenshots'> {
  const served = command ? activitiesOf(item).filter(({ commands }) => commands.includes(command)) : [activity];
  const names = served.flatMap((each) => screenshotsOf(item, each)).flatMap((row) => row.names);
  if (names.length === 0) return {};
  const writtenAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const shown = item.diff().changes.filter(({ path }) => /code|data/.test(classifyFile(path)));
  const changedAt = Math.max(0, ...shown.map(({ path }) => writtenAt(join(workspace.root, path))));
  // A checkout writes every file anew, so a time says nothing of a screenshot that a receipt has judged already.
  const judged = (name: string): Receipt | undefined =>
    entriesOf(item.record, 'receipt').findLast(
      ({ screenshots, oldScreenshots }) =>
        screenshots?.[name] === item.evidenceDigest(name) && !oldScreenshots?.includes(name),
    );
  const isOld = (name: string): boolean =>
    judged(name)?.tree !== item.tree(activity.inputs) && writtenAt(itemPath(workspace, item.id, name)) < changedAt;
  const old = names.filter(isOld);
  return {
    screenshots: Object.fromEntries(names.map((name) => [name, item.evidenceDigest(name) ?? ''])),
    oldScreenshots: old.length > 0 ? old : undefined,
  };
}

function subjectOf(
  item: Item,
  { activity: { id, inputs }, command, evidence }: Run,
): Omit<Receipt, 'outcome' | 'evidenceDigest'> {
  return { type: 'receipt', activity: id, command, inputs, evidence, tree: item.tree(inputs) };
}

export async function recordUnrun(context: ProofContext, runs: readonly Run[], why: string): Promise<void> {
  const item = itemNow(context);
  const reason = oneLine(publishable(why, context.workspace));
  for (const run of runs) {
    context.project.say(`${run.activity.id}: could not run (${reason})`);
    // A manual activity's own evidence file is not the helper's to write.
    const evidence = run.evidence.replace(/\.\w+$/, '.txt');
    const receipt = { ...subjectOf(item, run), outcome: 'could-not-run', reason, evidence } as const;
    await recordWithLog(context, receipt, `[could not run: ${reason}]\n`);
  }
}

function attest(context: ProofContext, run: Run): Promise<void> {
  const item = itemNow(context);
  const evidenceDigest = item.evidenceDigest(run.evidence) ?? '';
  context.project.say(`${run.activity.id}: attested by ${run.evidence}`);
  return lockItem(context.call, context.workspace, context.id, ({ record }) =>
    record({ ...subjectOf(item, run), outcome: 'attested', evidenceDigest, ...hashScreenshots(context, item, run) }),
  );
}

async function runAll(context: ProofContext, runs: readonly Run[], signal: AbortSignal): Promise<void> {
  for (const run of runs) {
    const { activity, command, evidence } = run;
    if (command === undefined) continue;
    const item = itemNow(context);
    const isProjects = verifyCommands(item).includes(command);
    const job = { activity: activity.id, inputs: activity.inputs, command, judge: judgeActivity, isProjects };
    await execute(
      context,
      { ...job, evidence: () => evidence, screenshots: () => hashScreenshots(context, itemNow(context), run) },
      signal,
    );
  }
}

/** Carries out the due activities, and then takes the change apart. `listDue` gives those that are due at that moment. */
export async function carryOut(
  context: ProofContext,
  item: Item,
  listDue: () => Run[],
  mayPause: () => boolean,
): Promise<void> {
  const due = listDue();
  for (const run of due) if (run.command === undefined) await attest(context, run);
  const runs = due.filter(({ command }) => command !== undefined);
  const needsRuns = async (now: Item): Promise<boolean> =>
    (isChallengeDue(now) || (areCommandsProved(runsOf(now)) && Boolean(freshChallenge(now)?.unchecked))) &&
    !(await readSavedChallenge(context.project, now));
  const challenge = async (signal: AbortSignal): Promise<void> => {
    const now = itemNow(context);
    if (isChallengeDue(now) || (await needsRuns(now))) await challengeItem(context, now, signal);
  };
  const preview = async (signal: AbortSignal): Promise<void> => {
    const now = itemNow(context);
    if (needsPreview(now) && areCommandsProved(runsOf(now)))
      await (await import('./previews/preview.ts')).previewItem(context, now, signal);
  };
  if (runs.length === 0) await untilInterrupted(preview);
  const needsEnvironment = runs.length > 0 || (await needsRuns(item));
  if (!needsEnvironment) return untilInterrupted(challenge);
  await withEnvironment(context, environmentOf(item), async (signal, failure) => {
    if (failure && runs.length === 0)
      throw refusal(`The tests could not be tried against the change: ${failure}.`, 'Mend that, and run this again.');
    if (failure) return recordUnrun(context, runs, failure);
    await runAll(context, runs, signal);
    // A file that a run made and the code needs has joined the item, so the content to prove is new.
    const isGrown = entriesOf(itemNow(context).record.slice(item.record.length), 'receipt').some(({ kept }) => kept);
    if (isGrown) await runAll(context, listDue(), signal);
    if (runs.length > 0) await preview(signal);
    if (runs.length === 0 || environmentOf(item).bringUp.length > 0 || !mayPause()) await challenge(signal);
  });
}
