import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../demo/scratch.ts';

export interface Command {
  argv: string[];
  cwd: string;
  input?: string;
  env?: NodeJS.ProcessEnv;
  /** What every run must print, so that a crash or a wrong answer cannot pass for speed. */
  prints: RegExp;
  /** What it may print on stderr. By default, nothing. */
  progress?: RegExp;
  /** Untimed work before each run. */
  prepare?: () => void;
}

export interface Cost {
  wallMs: number;
  cpuMs: number;
}

export interface Case {
  title: string;
  command: Command;
  baseline: { name: string; command: Command };
  /** The most that `command` may cost, as a multiple of the baseline. */
  target: number;
  /** What it may take on top of that. */
  extraMs?: number;
  /** The most that it may take, whatever the baseline does. */
  milliseconds?: number;
  megabytes?: number;
  rounds?: number;
  /** What else the runs showed, to print under the table. */
  remark?: () => string;
}

// Node cannot tell a child's CPU time, and its own cost of spawning would flatter every ratio.
const TIMER = `TIMEFORMAT='%3U %3S'; from=$EPOCHREALTIME; { time "$@" 2>&4; } 4>&2 2>&3; status=$?
echo "$from $EPOCHREALTIME" >&3; exit $status`;

/** Gives what the run wrote to descriptor 3. The environment is empty but for the PATH that finds git. */
function run(
  { cwd, env, input = '', prints, progress = /^$/, prepare }: Command,
  [program = '', ...args]: string[],
): string {
  prepare?.();
  const { status, stdout, stderr, output, error } = spawnSync(program, args, {
    cwd,
    input,
    env: { PATH: process.env.PATH, ...env },
    maxBuffer: 2 ** 28,
    encoding: 'utf8',
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  if (status !== 0 || !progress.test(stderr) || !prints.test(stdout)) {
    throw new Error(`Expected ${prints} from ${args.join(' ')}, and got: ${error?.message ?? stdout + stderr}`);
  }
  return output[3] ?? '';
}

function timeOnce(command: Command): Cost {
  const report = run(command, ['bash', '--norc', '-c', TIMER, 'timer', ...command.argv]);
  const [user = 0, system = 0, from = 0, to] = report.trim().split(/\s+/).map(Number);
  if (to === undefined) throw new Error('The benchmark needs bash 5 or later. Put one first on the PATH.');
  return { wallMs: (to - from) * 1000, cpuMs: (user + system) * 1000 };
}

/** CPU time comes in whole milliseconds, too coarse for a median, so it is the mean of the middle half. */
function typical(runs: Cost[]): Cost {
  const sorted = (key: keyof Cost): number[] => runs.map((cost) => cost[key]).sort((a, b) => a - b);
  const quarter = Math.floor(runs.length / 4);
  const middle = sorted('cpuMs').slice(quarter, runs.length - quarter);
  return {
    wallMs: sorted('wallMs')[Math.floor(runs.length / 2)] ?? NaN,
    cpuMs: middle.reduce((sum, ms) => sum + ms, 0) / middle.length,
  };
}

/** The two take turns, so that whatever else the machine does slows both alike. */
export function compare({ command, baseline, rounds = 31 }: Case): { cost: Cost; base: Cost } {
  const round = (): [Cost, Cost] => [timeOnce(command), timeOnce(baseline.command)];
  // Fills the caches, the stance's included.
  round();
  const runs = Array.from({ length: rounds }, round);
  return { cost: typical(runs.map(([cost]) => cost)), base: typical(runs.map(([, base]) => base)) };
}

/** The peak of a Node process, taken in a run of its own because the probe costs time. */
export function peakMegabytes(command: Command): number {
  const probe = join(scratchFolder('probe'), 'peak.cjs');
  writeFileSync(probe, `process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));`);
  // A process inherits the peak of the one that forked it, so a small shell stands between this one and it.
  const argv = ['bash', '--norc', '-c', '"$@"; exit $?', 'peak', ...command.argv.toSpliced(1, 0, '--require', probe)];
  return (Number(run(command, argv)) * 1024) / 1e6;
}
