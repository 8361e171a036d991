import { refusal } from '../../core/failure.ts';

export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Gives `work` a signal that fires on Ctrl-C, so that it can end its commands and tidy up before the process does. */
export async function untilInterrupted<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (): void => controller.abort();
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}

export function assertGoingOn(signal: AbortSignal): void {
  if (signal.aborted) throw refusal('Interrupted, so nothing is concluded from the last run.', 'Run this again.');
}

export const DEFAULT_SECONDS = 30 * 60;
