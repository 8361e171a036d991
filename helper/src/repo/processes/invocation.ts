import { resolve } from 'node:path';

/** The folder and the variables that one call of the CLI or the hook runs with. */
export interface Invocation {
  /** A relative folder is taken from the process's own. */
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** The folder is `.` because `process.cwd()` throws in a folder that was removed, where `--help` must still work. */
export const THIS_PROCESS: Invocation = { cwd: '.', env: process.env };

// Each bundle of the hook has its own copy of this module, so the copies share the invocation through a global.
const KEY = Symbol.for('the-loop.invocation');
const shared = globalThis as { [KEY]?: Invocation };

function current(): Invocation {
  return shared[KEY] ?? THIS_PROCESS;
}

/** Sets what `currentEnv` and `currentFolder` give, and returns the way back. Two calls must not overlap in one thread. */
export function enterInvocation(invocation: Invocation): () => void {
  const outer = shared[KEY];
  shared[KEY] = invocation;
  return () => void (shared[KEY] = outer);
}

/** Use this instead of `process.env`, and pass it to every child process. */
export function currentEnv(): NodeJS.ProcessEnv {
  return current().env;
}

export function currentFolder(): string {
  return resolve(current().cwd);
}

// `node:os` is loaded only as a fallback, since the hook pays for every module that it loads.
export function homeFolder(env = current().env): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || process.getBuiltinModule('node:os').homedir();
}

export function tempFolder(): string {
  const { TMPDIR, TMP, TEMP } = current().env;
  const named = process.platform === 'win32' ? TEMP || TMP : TMPDIR || TMP || TEMP;
  return named || process.getBuiltinModule('node:os').tmpdir();
}

/** Windows cannot remove a folder that a process stands in, so a call that runs in the process's folder moves out first. */
export function stepOutTo(folder: string): void {
  if (process.platform === 'win32' && current().cwd === THIS_PROCESS.cwd) process.chdir(folder);
}
