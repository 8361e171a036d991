import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { port } from '../../repo/ports.ts';
import { endTree, listTree } from '../../repo/processes/process-tree.ts';
import type { Launch } from '../../repo/sandbox/sandbox.ts';
import type { TestRun, TestWatch } from '../runners/results.ts';
import { watchTests } from '../runners/watch.ts';
import { tidyIfKilled } from './watchdog.ts';

const HEAD = 1024 * 1024;
const TAIL = 3 * 1024 * 1024;

export interface Capture {
  add: (chunk: Buffer) => void;
  size: () => number;
  text: () => string;
}

/** Keeps the head and the tail of a stream, so that memory does not grow with what a command prints. */
function startCapture(): Capture {
  const head = Buffer.alloc(HEAD);
  const tail: Buffer[] = [];
  let [size, held] = [0, 0];
  return {
    size: () => size,
    add(chunk) {
      const taken = size < HEAD ? chunk.copy(head, size) : 0;
      size += chunk.length;
      held += chunk.length - taken;
      if (taken < chunk.length) tail.push(chunk.subarray(taken));
      while (tail[0] && held - tail[0].length >= TAIL) held -= tail.shift()?.length ?? 0;
    },
    text() {
      const [first, last] = [head.subarray(0, size), Buffer.concat(tail)];
      if (first.length + last.length === size) return Buffer.concat([first, last]).toString();
      // Only whole lines stay: half a secret would get past redaction.
      const start = first.subarray(0, first.lastIndexOf('\n') + 1);
      const end = last.subarray(last.indexOf('\n') + 1 || last.length);
      const note = `[${size - start.length - end.length} bytes left out: this log keeps the head and the tail]`;
      return `${start.toString()}${note}\n${end.toString()}`;
    },
  };
}

const HEARTBEAT_MS = 10_000;
/** How long output may still arrive from processes that outlive the command. */
const DRAIN_MS = 500;
const MEMORY_POLL_MS = 400;

export interface RunOptions {
  env: NodeJS.ProcessEnv;
  /** The checkout from whose root the tests' files are named. By default, the folder in which the command runs. */
  root?: string;
  /** Set for a run in a copy, where each start of a runner is recorded. `reports` is the folder that the runners write to. */
  confine?: (launch: Launch, reports: string) => Launch;
  /** Commands that must pass first. They run in the same shell, so that a sandbox keeps what they write. */
  first?: string[];
  seconds: number;
  /** Ends it as a time limit would, where the limit is not known at the start. */
  cutOff?: Promise<unknown>;
  /** The memory that its processes may hold together. */
  mostBytes?: number;
  signal: AbortSignal;
  onHeartbeat: (seconds: number, bytes: number) => void;
}

export interface Ran {
  exit: number;
  output: string;
  run: TestRun;
  /** The limit, if the command ran into it. */
  timedOutAfter?: number;
  /** The most memory that it was seen to hold, if it had a limit. It was ended if that is over the limit. */
  peakBytes: number;
  /** Ends whatever the command left running. */
  release: () => Promise<void>;
}

/** The command is the project's own, as a person approved it, so a shell reads it. */
function start(
  cwd: string,
  { command: last, env, folder }: TestWatch,
  { confine, first = [] }: RunOptions,
): { child: ChildProcessByStdio<null, Readable, Readable>; detach?: () => void } & Pick<
  Launch,
  'endsWhole' | 'measureFiles'
> {
  const shell = port('host').findShell(env);
  // A POSIX command may end in a comment, which only a line break ends.
  const closing = process.platform === 'win32' && !shell ? ')' : '\n)';
  const command = first.length > 0 ? [...first, last].map((each) => `(${each}${closing}`).join(' && ') : last;
  if (process.platform === 'win32')
    return {
      child: spawn(command, { cwd, env, shell: shell ?? true, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true }),
    };
  const plain: Launch = { argv: [shell ?? '/bin/sh', '-c', command], cwd, env };
  const { argv, attach, env: given, ...more } = confine?.(plain, folder) ?? plain;
  const child = spawn(argv[0] ?? '', argv.slice(1), {
    cwd,
    env: given,
    stdio: ['ignore', 'pipe', 'pipe', ...(attach ? ['ipc' as const] : [])],
    detached: true,
  }) as ChildProcessByStdio<null, Readable, Readable>;
  return { child, detach: attach?.(child), ...more };
}

async function runWatched(cwd: string, watch: TestWatch, options: RunOptions): Promise<Omit<Ran, 'run'>> {
  const { seconds, signal, onHeartbeat, mostBytes } = options;
  const { add } = watch;
  const { child, detach, endsWhole, measureFiles } = start(cwd, watch, options);
  const callOff = endsWhole ? () => {} : tidyIfKilled({ pid: child.pid });
  const capture = startCapture();
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream.on('data', capture.add);
  child.stdout.on('data', (chunk: Buffer) => add(chunk, 'stdout'));
  child.stderr.on('data', (chunk: Buffer) => add(chunk, 'stderr'));
  let ending: Promise<void> | undefined;
  let timedOutAfter: number | undefined;
  const end = (): void => {
    if (endsWhole) child.kill('SIGKILL');
    else if (child.pid) ending ??= endTree(child.pid, child.exitCode === null && child.signalCode === null);
  };
  const started = Date.now();
  const heartbeat = setInterval(() => onHeartbeat((Date.now() - started) / 1000, capture.size()), HEARTBEAT_MS);
  const timeOut = (): void => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    timedOutAfter = seconds;
    end();
  };
  const limit = setTimeout(timeOut, seconds * 1000);
  void options.cutOff?.then(timeOut);
  let peakBytes = 0;
  // Memory is measured, since a limit on address space breaks Java, WebAssembly and Go's race detector.
  const weigh = async (): Promise<void> => {
    const tree = await listTree(child.pid ?? 0);
    const inFiles = measureFiles?.([...tree.keys()]) ?? 0;
    peakBytes = Math.max(
      peakBytes,
      [...tree.values()].reduce((sum, bytes) => sum + bytes, inFiles),
    );
    if (mostBytes && peakBytes > mostBytes) end();
  };
  const scales = mostBytes ? setInterval(() => void weigh(), MEMORY_POLL_MS) : undefined;
  signal.addEventListener('abort', end);
  if (signal.aborted) end();
  const exit = await new Promise<number>((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code, killer) => {
      clearTimeout(limit);
      const status = code ?? 128 + (killer ? constants.signals[killer] : 0);
      const drain = setTimeout(() => setImmediate(resolve, status), DRAIN_MS);
      child.on('close', () => {
        clearTimeout(drain);
        resolve(status);
      });
    });
  }).finally(() => {
    clearInterval(heartbeat);
    clearInterval(scales);
    detach?.();
    clearTimeout(limit);
    signal.removeEventListener('abort', end);
    // Windows has no group that outlives the command, and may give its id to another process.
    if (process.platform === 'win32' || !child.pid) callOff();
  });
  const release = async (): Promise<void> => {
    end();
    await ending;
    callOff();
    for (const stream of streams) stream.destroy();
  };
  return { exit, output: capture.text(), timedOutAfter, peakBytes, release };
}

export async function runCommand(cwd: string, command: string, options: RunOptions): Promise<Ran> {
  const { root = cwd, confine } = options;
  const env = port('host').sandboxOf?.(options.env)?.mendedEnv ?? options.env;
  const watch = watchTests(command, { root, cwd, env, inCopy: Boolean(confine) });
  const ran = await runWatched(cwd, watch, options).catch((thrown: unknown) => {
    watch.finish();
    throw thrown;
  });
  return { ...ran, run: watch.finish() };
}
