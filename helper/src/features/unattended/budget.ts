import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';

export interface Caps {
  /** For each item. */
  maxSteps: number;
  maxMinutes: number;
  maxCost: number;
  /** The seconds between polls of the ticket, and the length of the first pause after a rate limit. */
  interval: number;
  jobs: number;
}

export type Exhausted = 'interrupted' | 'time' | 'cost';

/** What all the items of one run share. */
export interface Budget extends Caps {
  spent: number;
  /** Fires on Ctrl-C, and when the time is up. */
  signal: AbortSignal;
  /** After a rate limit, no job starts a session before this time. */
  restUntil: number;
  /** Lets only `jobs` sessions work at once. */
  limit: LimitFunction;
}

const LONGEST_REST_MS = 15 * 60_000;

export function exhaustion({ signal, spent, maxCost }: Budget): Exhausted | undefined {
  if (signal.aborted) return signal.reason as Exhausted;
  return spent >= maxCost ? 'cost' : undefined;
}

/** One session's cost limit: its share of what is left, since other jobs may run beside it. */
export function shareOf({ maxCost, spent, jobs }: Budget): number {
  return Math.max(0.01, (maxCost - spent) / jobs);
}

export async function rest({ signal }: Budget, ms: number): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => {});
}

/** Waits for a free job and for the end of any rate limit. Gives nothing if the budget ran out meanwhile. */
export function inTurn<Result>(budget: Budget, work: () => Promise<Result>): Promise<Result | undefined> {
  return budget.limit(async () => {
    while (!exhaustion(budget) && Date.now() < budget.restUntil) await rest(budget, 100);
    return exhaustion(budget) ? undefined : work();
  });
}

export function backOff(budget: Budget, tries: number, resetsAt: number): void {
  const pause = Math.min(LONGEST_REST_MS, budget.interval * 1000 * 2 ** (tries - 1));
  budget.restUntil = Math.max(budget.restUntil, resetsAt, Date.now() + pause);
}

export async function withBudget<Result>(caps: Caps, work: (budget: Budget) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const interrupt = (): void => controller.abort('interrupted');
  const timer = setTimeout(() => controller.abort('time'), Math.min(caps.maxMinutes * 60_000, 2 ** 31 - 1));
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const name of signals) process.on(name, interrupt);
  try {
    return await work({ ...caps, spent: 0, signal: controller.signal, restUntil: 0, limit: pLimit(caps.jobs) });
  } finally {
    clearTimeout(timer);
    for (const name of signals) process.off(name, interrupt);
  }
}
