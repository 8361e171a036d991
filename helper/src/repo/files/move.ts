import { cpSync, renameSync, rmSync } from 'node:fs';
import { codeOf } from './disk.ts';

/** On Windows a virus scanner or an indexer holds a new file for a moment, and a rename then fails with one of these. */
const HELD = new Set(['EPERM', 'EBUSY', 'EACCES']);
const PAUSES_MS = [10, 30, 100, 300, 600];

/** The helper's one rename. It is synchronous, as its callers are, so the libraries that retry do not fit. */
export function move(from: string, to: string, [pause, ...later]: readonly number[] = PAUSES_MS): void {
  try {
    renameSync(from, to);
  } catch (thrown) {
    if (codeOf(thrown) === 'EXDEV') return moveAcrossDisks(from, to);
    if (pause === undefined || !HELD.has(codeOf(thrown))) throw thrown;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    move(from, to, later);
  }
}

/** A worktree is beside the checkout, which in a container is often a mount of its own. */
function moveAcrossDisks(from: string, to: string): void {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, force: false, errorOnExist: true });
  rmSync(from, { recursive: true });
}
