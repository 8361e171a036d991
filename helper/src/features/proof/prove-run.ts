import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../../core/failure.ts';
import { wholeLogPath } from '../../core/process/layout.ts';
import { mayRunTests } from '../../core/process/project-commands.ts';
import { startOf, type Receipt } from '../../core/process/record/record.ts';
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
import type { TestResult } from '../../testing/runners/found.ts';
import { plainOutput, publishable } from '../../testing/running/log.ts';
import { CannotRun, orCannotRun, type Project } from '../../testing/running/project.ts';
import { runCommand } from '../../testing/running/run-command.ts';
import { runInCheckout, type Limits, type TestsRan } from '../../testing/running/runs.ts';
import { effectsOf, readUncommitted } from './receipts/effects.ts';
import { failsOnBase } from './receipts/failed-before.ts';
import { hiddenEdits, judgeWithout, neededOutputs, newIgnoredCode } from './receipts/leftovers.ts';
import type { Observed, Outcome } from './receipts/outcome.ts';
import { shortLog } from './receipts/short-log.ts';

/** One call of `prove`. */
export interface ProofContext {
  call: Call;
  workspace: Workspace;
  id: string;
  project: Project;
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
  isKept = true,
): Promise<Receipt> {
  const all = publishable(text, workspace);
  const outside = wholeLogPath(id, receipt.evidence);
  const log = Buffer.from(shortLog(all, receipt, outside));
  const whole = isKept
    ? { ...receipt, evidenceDigest: evidenceDigestOf(log) }
    : { ...receipt, evidence: '', evidenceDigest: '' };
  await lockItem(call, workspace, id, ({ record }) => {
    writeFile(join(workspace.root, outside), all);
    if (isKept) writeFile(itemPath(workspace, id, receipt.evidence), log);
    else rmSync(itemPath(workspace, id, receipt.evidence), { force: true });
    record(whole);
  });
  return whole;
}

function assertGoingOn(signal: AbortSignal, { activity }: Job): void {
  if (signal.aborted) throw refusal(`Interrupted at ${activity}, which has no new receipt.`, 'Run this again.');
}

/** Bring-up and tear-down get no services. Any other command may run tests, whatever it is called. */
function projectFor(project: Project, { purpose }: Job): Project {
  return !purpose || purpose === 'red' ? project : { ...project, services: [], prepare: undefined };
}

async function runJob(project: Project, { command, keep }: Job, limits: Limits): Promise<TestsRan> {
  if (!keep) return runInCheckout(project, command, limits);
  const ran = await runCommand(project.root, command, { ...limits, env: project.env });
  keep(ran.release);
  return ran;
}

/** No lock is held while the command runs, so that a person can still decide meanwhile. */
export async function execute(context: ProofContext, job: Job, signal: AbortSignal): Promise<Receipt> {
  const { workspace, id } = context;
  const { activity, command, inputs, purpose } = job;
  const project = projectFor(context.project, job);
  const { seconds, say } = project;
  assertNoSecret(`The command of ${activity}`, command, searchForSecrets(workspace));
  const before = viewRepository(workspace, id);
  const { record, tree: treeOf, diff } = loadSnapshot(workspace, id, before);
  const subject = { type: 'receipt', activity, purpose, command, inputs, tree: treeOf(inputs) } as const;
  const earlier = readUncommitted(workspace.root, before);
  assertGoingOn(signal, job);
  say(`${activity}: ${oneLine(command)}`);
  const started = Date.now();
  const limits: Limits = {
    seconds,
    signal,
    onHeartbeat: (elapsed, bytes) => say(`${activity}: running for ${elapsed.toFixed(0)} s, ${bytes} bytes of output`),
  };
  const ran = await orCannotRun(runJob(project, job, limits));
  const took = ((Date.now() - started) / 1000).toFixed(1);
  assertGoingOn(signal, job);
  if (ran instanceof CannotRun) {
    const unrun = { outcome: 'could-not-run', reason: ran.message, fix: ran.fix } as const;
    say(`${activity}: could not run (${ran.message})`);
    const log = `${plainOutput(ran.log)}[could not run: ${ran.message}]\n`;
    return recordWithLog(context, { ...subject, ...unrun, evidence: job.evidence(unrun) }, log);
  }
  const isOutput = makeIsOutput(record, before);
  const effects = effectsOf(earlier, readUncommitted(workspace.root, viewRepository(workspace, id)), isOutput);
  const older = [...earlier].flatMap(([path, { isUntracked }]) => (isUntracked && isOutput(path) ? path : []));
  const kept = neededOutputs(workspace.root, workspace.specDir, [
    ...new Set([...older, ...Object.keys(effects.outputs)]),
  ]);
  const outputs = Object.fromEntries(Object.entries(effects.outputs).filter(([path]) => !kept.includes(path)));
  const changed = [...effects.changed, ...(purpose ? [] : kept)];
  const output = plainOutput(ran.output);
  const tests = ran.run.counts;
  let outcome = job.judge({ ...ran, output, tests, changed });
  const isProving = !purpose && outcome.outcome === 'passed';
  const uncommitted = isProving ? [...diff().prior, ...older, ...hiddenEdits(workspace.root)] : [];
  const ignored = isProving ? newIgnoredCode(workspace.root, Date.parse(startOf(record)?.at ?? ''), started) : [];
  let { unchecked } = ran;
  if (uncommitted.length + ignored.length > 0) {
    const names = list([...uncommitted, ...ignored], 3);
    say(`${activity}: again in a copy, without ${names}, which would not land`);
    const without = await orCannotRun(judgeWithout(project, { uncommitted, ignored }, command, limits));
    if (without instanceof CannotRun)
      unchecked = `${command} was not tried without ${names}, which would not land: ${without.message}.`;
    else outcome = without ?? outcome;
  }
  context.results.set(command, ran.run.tests ?? []);
  // A failure with a fix of its own, such as a server that is down, is the same on the base and says nothing of it.
  const isSuspect = job.isProjects && outcome.outcome === 'failed' && ran.exit !== 0;
  const mayBeOld = isSuspect && !outcome.fix && !ran.timedOutAfter && !ran.unprepared;
  if (mayBeOld) say(`${activity}: failed, so it is tried on the base too`);
  const onBase = mayBeOld && (await orCannotRun(failsOnBase(project, diff(), command, ran, limits)));
  if (onBase instanceof CannotRun) outcome.fix = `It was not tried on the base: ${onBase.message}.`;
  assertGoingOn(signal, job);
  say(
    `${activity}: ${outcome.outcome.replaceAll('-', ' ')}${outcome.reason ? ` (${outcome.reason})` : ''} in ${took} s`,
  );
  const facts = { ...subject, exit: ran.exit, tests, outputs, ...outcome, unchecked, ...(kept.length > 0 && { kept }) };
  const failedBefore = onBase === true || undefined;
  return recordWithLog(
    context,
    { ...facts, evidence: job.evidence(outcome), failedBefore, ...job.screenshots?.() },
    `$ ${ran.unprepared ? project.prepare : command}\n${output.trimEnd()}\n[${ran.timedOutAfter ? outcome.reason : `exit ${ran.exit}`}]\n`,
    // A linter or a build that passed has nothing to say that its receipt does not.
    !(
      job.isProjects &&
      /^V\d/.test(activity) &&
      isProving &&
      outcome.outcome === 'passed' &&
      !tests &&
      !mayRunTests(command)
    ),
  );
}
