import type { ChildProcess } from 'node:child_process';

/** A program to start. */
export interface Launch {
  argv: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Whether all that it starts ends with it, so that nothing has to be looked for. */
  endsWhole?: boolean;
  /** The memory that its files take, given the ids of its processes, outermost first. */
  measureFiles?: (pids: number[]) => number;
  /** Set where the program needs a message channel. It is called at the start, and gives what to do at the end. */
  attach?: (child: ChildProcess) => () => void;
}

/** What a confined program may touch. All paths are absolute, with their links resolved. */
export interface Policy {
  /** The only folders in which a write lasts. */
  writable: string[];
  /** Its own temporary folder, which is writable too. */
  temp: string;
  /** The folders that it reads, and may expect to write: the checkout, for one. No write to them lasts. */
  borrowed: string[];
  /** The only ports of this machine that it may reach, besides those that it opens itself. */
  ports: number[];
}

export interface Sandbox {
  name: 'bubblewrap' | 'sandbox-exec';
  /** Whether a write to a borrowed folder succeeds and is thrown away. Otherwise it is refused. */
  hasLayers: boolean;
  confine: (launch: Launch, policy: Policy) => Launch;
}

/** Whether this output is the sandbox's own complaint, so that the program in it never started. */
export function isSandboxError(output: string): boolean {
  return /^(bwrap|sandbox-exec): .*\n?$/.test(output);
}
