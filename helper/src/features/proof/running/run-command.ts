import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { port } from '../../../core/ports/wiring.ts';
import { endTree } from '../../../repo/processes/process-tree.ts';
import type { TestRun, TestWatch } from '../runners/results.ts';
import { watchTests } from '../runners/watch.ts';
import { startCapture } from './capture.ts';
import { tidyIfKilled } from './watchdog.ts';

const HEARTBEAT_MS = 10_000;
/** How long output may still arrive from processes that outlive the command. */
const DRAIN_MS = 500;

export interface RunOptions {
  env: NodeJS.ProcessEnv;
  /** The checkout from whose root the tests' files are named. By default, the folder in which the command runs. */
  root?: string;
  /** Whether that checkout is a scratch copy, where each start of a runner is recorded. */
  inCopy?: boolean;
  seconds: number;
  signal: AbortSignal;
  onHeartbeat: (seconds: number, bytes: number) => void;
}

export interface Ran {
  exit: number;
  output: string;
  run: TestRun;
  /** The limit, if the command ran into it. */
  timedOutAfter?: number;
  /** Ends whatever the command left running. */
  release: () => Promise<void>;
}

/** The command is the project's own, as a person approved it, so a shell reads it. */
async function runWatched(
  cwd: string,
  { command, env, add }: TestWatch,
  options: RunOptions,
): Promise<Omit<Ran, 'run'>> {
  const { seconds, signal, onHeartbeat } = options;
  const child = spawn(command, {
    cwd,
    env,
    shell: port('host').findShell(env) ?? true,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
    detached: process.platform !== 'win32',
  });
  const callOff = tidyIfKilled({ pid: child.pid });
  const capture = startCapture();
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream.on('data', capture.add);
  child.stdout.on('data', (chunk: Buffer) => add(chunk, 'stdout'));
  child.stderr.on('data', (chunk: Buffer) => add(chunk, 'stderr'));
  let ending: Promise<void> | undefined;
  let timedOutAfter: number | undefined;
  const end = (): void => {
    if (child.pid) ending ??= endTree(child.pid, child.exitCode === null && child.signalCode === null);
  };
  const started = Date.now();
  const heartbeat = setInterval(() => onHeartbeat((Date.now() - started) / 1000, capture.size()), HEARTBEAT_MS);
  const limit = setTimeout(() => {
    timedOutAfter = seconds;
    end();
  }, seconds * 1000);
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
  return { exit, output: capture.text(), timedOutAfter, release };
}

export async function runCommand(cwd: string, command: string, options: RunOptions): Promise<Ran> {
  const { root = cwd, inCopy } = options;
  const env = port('host').sandboxOf?.(options.env)?.mendedEnv ?? options.env;
  const watch = watchTests(command, { root, cwd, env, inCopy });
  const ran = await runWatched(cwd, watch, options).catch((thrown: unknown) => {
    watch.finish();
    throw thrown;
  });
  return { ...ran, run: watch.finish() };
}
