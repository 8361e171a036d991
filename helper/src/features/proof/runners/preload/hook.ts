import { withoutColours } from '../console/lines.ts';
import { startOf } from '../found.ts';
import type { Point } from '../tree.ts';

/** What the preload gives to the code that listens inside one runner. */
export interface Context {
  /** The real path of the runner's script. */
  script: string;
  report: (test: Omit<Point, 'depth'> & { depth?: number }) => void;
  /** From now on, the processes that this one starts belong to its tests, and are not watched. */
  seal: () => void;
}

export function messageOf(thrown: unknown): string {
  if (typeof thrown === 'string') return startOf(withoutColours(thrown));
  const { name, message } = (thrown ?? {}) as { name?: unknown; message?: unknown };
  return messageOf([name, message].filter((part) => typeof part === 'string' && part).join(': '));
}

/** Nothing that goes wrong in the preload may change the run. */
export function quietly(act: () => void): void {
  try {
    act();
  } catch {
    // The console's totals then stand in for the report.
  }
}

/** Calls `listener` before each call of a method, until the returned function is called. */
export function before<Self, Args extends unknown[]>(
  owner: object,
  method: string,
  listener: (self: Self, ...args: Args) => void,
): () => void {
  const methods = owner as Record<string, (this: Self, ...args: Args) => unknown>;
  const original = methods[method];
  if (!original) return () => {};
  methods[method] = function (...args) {
    quietly(() => listener(this, ...args));
    return original.apply(this, args);
  };
  return () => void (methods[method] = original);
}
