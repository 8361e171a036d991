import type { Environment } from '../../core/documents/environment.ts';
import { judgeExit } from './outcome.ts';
import { execute, type Job, type ProofContext } from './prove-run.ts';
import { SIGNALS } from './running/interrupt.ts';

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
