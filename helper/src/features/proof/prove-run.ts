import { join, posix } from 'node:path';
import { refusal } from '../../core/failure.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import type { Receipt } from '../../core/process/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { assertNoSecret } from '../../core/secrets/redact.ts';
import { list, oneLine } from '../../core/text/words.ts';
import { writeFile } from '../../repo/files/write.ts';
import { makeIsOutput } from '../../repo/git/product.ts';
import { viewRepository } from '../../repo/git/repository.ts';
import { searchForSecrets } from '../../repo/secrets/known-secrets.ts';
import { evidenceDigestOf } from '../../repo/store/item-files.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { lockItem, type Call } from '../../repo/store/locate.ts';
import { itemPath } from '../../repo/store/workspace.ts';
import type { Observed, Outcome } from './outcome.ts';
import type { TestResult } from './runners/results.ts';
import { effectsOf } from './running/effects.ts';
import { failsOnBase } from './running/failed-before.ts';
import { hiddenEdits, judgeWithout, neededOutputs } from './running/leftovers.ts';
import { plainOutput, publishable } from './running/log.ts';
import { runCommand, type RunOptions } from './running/run-command.ts';
import type { Scratch } from './running/scratch.ts';
import { shortLog } from './running/short-log.ts';

/** One call of `prove`. */
export interface ProofContext {
  call: Call;
  workspace: Workspace;
  id: string;
  seconds: number;
  say: (line: string) => void;
  /** Command -> the tests that it named when this call ran it. */
  results: Map<string, TestResult[]>;
}

export interface Job extends Pick<Receipt, 'activity' | 'inputs' | 'purpose'> {
  command: string;
  judge: (seen: Observed) => Outcome;
  evidence: (outcome: Outcome) => string;
  /** Asked after the run, which may have taken them. */
  screenshots?: () => Pick<Receipt, 'screenshots' | 'oldScreenshots'>;
  /** A failure is tried on the base too. A plan's row is not, since it names what the item adds. */
  isProjects?: boolean;
  /** Takes over the ending of what the command leaves running. */
  keep?: (release: () => Promise<void>) => void;
}

export async function recordWithLog(
  { call, workspace, id }: ProofContext,
  receipt: Omit<Receipt, 'evidenceDigest'>,
  text: string,
): Promise<Receipt> {
  const all = publishable(text, workspace);
  const outside = `${RUN_DIR}/logs/${id}/${posix.basename(receipt.evidence)}`;
  const log = Buffer.from(shortLog(all, receipt, outside));
  const whole = { ...receipt, evidenceDigest: evidenceDigestOf(log) };
  await lockItem(call, workspace, id, ({ record }) => {
    writeFile(join(workspace.root, outside), all);
    writeFile(itemPath(workspace, id, receipt.evidence), log);
    record(whole);
  });
  return whole;
}

function assertGoingOn(signal: AbortSignal, { activity }: Job): void {
  if (signal.aborted) throw refusal(`Interrupted at ${activity}, which has no new receipt.`, 'Run this again.');
}

/** No lock is held while the command runs, so that a person can still decide meanwhile. */
export async function execute(context: ProofContext, job: Job, signal: AbortSignal): Promise<Receipt> {
  const { call, workspace, id, seconds, say } = context;
  const { activity, command, inputs, purpose } = job;
  assertNoSecret(`The command of ${activity}`, command, searchForSecrets(workspace));
  const before = viewRepository(workspace, id);
  const { record, tree: treeOf, diff } = loadSnapshot(workspace, id, before);
  const tree = treeOf(inputs);
  assertGoingOn(signal, job);
  say(`${activity}: ${oneLine(command)}`);
  const started = Date.now();
  const options: RunOptions = {
    env: call.env,
    seconds,
    signal,
    onHeartbeat: (elapsed, bytes) => say(`${activity}: running for ${elapsed.toFixed(0)} s, ${bytes} bytes of output`),
  };
  const ran = await runCommand(workspace.root, command, options);
  const took = ((Date.now() - started) / 1000).toFixed(1);
  if (job.keep) job.keep(ran.release);
  else await ran.release();
  assertGoingOn(signal, job);
  const after = viewRepository(workspace, id).scan();
  const isOutput = makeIsOutput(record, before);
  const effects = effectsOf(before.scan(), after, isOutput);
  const older = [...before.scan().dirty].flatMap(([path, { untracked }]) => (untracked && isOutput(path) ? path : []));
  const kept = neededOutputs(workspace.root, workspace.specDir, [
    ...new Set([...older, ...Object.keys(effects.outputs)]),
  ]);
  const outputs = Object.fromEntries(Object.entries(effects.outputs).filter(([path]) => !kept.includes(path)));
  const changed = [...effects.changed, ...(purpose ? [] : kept)];
  const output = plainOutput(ran.output);
  const tests = ran.run.counts;
  let outcome = job.judge({ ...ran, output, tests, changed });
  const leftovers =
    purpose || outcome.outcome !== 'passed' ? [] : [...diff().prior, ...older, ...hiddenEdits(workspace.root)];
  if (leftovers.length > 0) {
    say(`${activity}: again in a copy, without ${list(leftovers, 3)}, which would not land`);
    const passesIn = async (scratch: Scratch): Promise<boolean> => {
      const { exit } = await scratch.run(command, options);
      assertGoingOn(signal, job);
      return exit === 0;
    };
    outcome = (await judgeWithout(workspace.root, leftovers, passesIn)) ?? outcome;
  }
  context.results.set(command, ran.run.tests ?? []);
  const isSuspect = job.isProjects && outcome.outcome === 'failed' && ran.exit !== 0;
  if (isSuspect) say(`${activity}: failed, so it is tried on the base too`);
  const failedBefore = (isSuspect && (await failsOnBase(workspace.root, diff(), command, ran, options))) || undefined;
  assertGoingOn(signal, job);
  say(
    `${activity}: ${outcome.outcome.replaceAll('-', ' ')}${outcome.reason ? ` (${outcome.reason})` : ''} in ${took} s`,
  );
  const facts = {
    activity,
    purpose,
    command,
    inputs,
    tree,
    exit: ran.exit,
    tests,
    outputs,
    ...outcome,
    ...(kept.length > 0 && { kept }),
  };
  return recordWithLog(
    context,
    { type: 'receipt', ...facts, evidence: job.evidence(outcome), failedBefore, ...job.screenshots?.() },
    `$ ${command}\n${output.trimEnd()}\n[${ran.timedOutAfter ? outcome.reason : `exit ${ran.exit}`}]\n`,
  );
}
