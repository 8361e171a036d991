import { keepingPreload, withReportFlags, type Order } from '../additions.ts';
import { withoutColours } from '../console/lines.ts';
import { startOf } from '../found.ts';
import type { Point } from '../results.ts';

/** What the preload gives to the code that listens inside one runner. */
export interface Context {
  /** The real path of the runner's script. */
  script: string;
  /** Where it may write. */
  folder: string;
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

export const isPackageManager = (script: string): boolean => /[\\/](?:npm|npm-cli|pnpm|yarn)(?:\.c?js)?$/.test(script);

/** Keeps the preload in, and asks for reports from, the scripts that a package manager hands to the shell. */
export function hookPackageManager({ added, folder }: Order): void {
  // Loaded only here, because every other Node process would pay for it too.
  const { ChildProcess } = require('node:child_process') as typeof import('node:child_process');
  before(ChildProcess.prototype, 'spawn', (_self, { args }: { args: string[] }) => {
    const script = args.at(-1);
    if (script && args.at(-2) === '-c')
      args[args.length - 1] = keepingPreload(withReportFlags(script, folder), added.NODE_OPTIONS);
  });
}
