import { keepingPreload, type Order } from '../additions.ts';
import { before } from './hook.ts';

export const isPackageManager = (script: string): boolean => /[\\/](?:npm|npm-cli|pnpm|yarn)(?:\.c?js)?$/.test(script);

/** Keeps the preload in the scripts that a package manager hands to the shell. */
export function hookPackageManager({ added }: Order): void {
  // Loaded only here, because every other Node process would pay for it too.
  const { ChildProcess } = require('node:child_process') as typeof import('node:child_process');
  before(ChildProcess.prototype, 'spawn', (_self, { args }: { args: string[] }) => {
    const script = args.at(-1);
    if (script && args.at(-2) === '-c') args[args.length - 1] = keepingPreload(script, added.NODE_OPTIONS);
  });
}
