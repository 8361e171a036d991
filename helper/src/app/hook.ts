import { readFileSync, writeSync } from 'node:fs';
import { THIS_PROCESS } from '../repo/processes/invocation.ts';
import { answerHook } from './answer-hook.ts';

// This file runs on every tool call, so each heavier part is a bundle of its own, loaded only when it is needed.
const PARTS = {
  full: () => import('./full.ts'),
  shell: () => import('./hook-shell.ts'),
  compare: () => import('./hook-compare.ts'),
};

async function main(): Promise<void> {
  const output = await answerHook(readFileSync(0, 'utf8'), THIS_PROCESS, PARTS, process.argv[2]);
  if (output) writeSync(1, JSON.stringify(output));
}

// A crash would show the person an error on every tool call, and stop nothing.
main().catch((thrown: unknown) => writeSync(2, `the-loop: ${String(thrown).slice(0, 500)}\n`));
