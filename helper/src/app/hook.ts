import { readSync, writeSync } from 'node:fs';
import { codeOf } from '../repo/files/disk.ts';
import { THIS_PROCESS } from '../repo/processes/invocation.ts';
import { answerHook } from './answer-hook.ts';

// This file runs on every tool call, so each heavier part is a bundle of its own, loaded only when it is needed.
const PARTS = {
  full: () => import('./full.ts'),
  shell: () => import('./hook-shell.ts'),
  compare: () => import('./hook-compare.ts'),
};

/** A pipe that does not block has nothing to give while the host is still writing, and giving up then would let the call run. */
function readInput(): string {
  const chunks: Buffer[] = [];
  for (;;) {
    const chunk = Buffer.allocUnsafe(2 ** 16);
    try {
      const size = readSync(0, chunk);
      if (size === 0) break;
      chunks.push(chunk.subarray(0, size));
    } catch (thrown) {
      // Windows reports the end of a pipe as an error.
      if (codeOf(thrown) === 'EOF') break;
      if (codeOf(thrown) !== 'EAGAIN') throw thrown;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
  return Buffer.concat(chunks).toString();
}

async function main(): Promise<void> {
  const output = await answerHook(readInput(), THIS_PROCESS, PARTS, process.argv[2]);
  if (output) writeSync(1, JSON.stringify(output));
}

// A crash would show the person an error on every tool call, and stop nothing.
main().catch((thrown: unknown) => writeSync(2, `the-loop: ${String(thrown).slice(0, 500)}\n`));
