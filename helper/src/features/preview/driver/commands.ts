import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, openSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import type { PlanEntry } from '../plan.ts';
import type { Take } from './job.ts';

const LARGEST_OUTPUT = 8 * 1024 * 1024;

export interface Running {
  child: ChildProcess;
  output: () => string;
}

/** Its output goes to a file, which keeps the order of its two streams, and which nothing that it leaves behind holds open. */
export function startCommand(command: string, log: string, env: NodeJS.ProcessEnv): Running {
  const file = openSync(log, 'w');
  const child = spawn(command, { shell: true, env, stdio: ['pipe', file, file], windowsHide: true });
  const output = (): string =>
    statSync(log).size > LARGEST_OUTPUT ? '[over 8 MB of output]' : stripVTControlCharacters(readFileSync(log, 'utf8'));
  return { child, output };
}

/** Gives its exit status, or nothing if it was still running at the limit. */
export async function endOf({ child }: Running, seconds: number): Promise<number | undefined> {
  child.stdin?.end();
  const exit = once(child, 'exit').then(([code]) => (code as number | null) ?? 128);
  const status = await Promise.race([exit, sleep(seconds * 1000, undefined, { ref: false })]);
  child.kill('SIGKILL');
  return status;
}

export const lastLines = (output: string): string => output.trim().split('\n').slice(-8).join('\n');

export async function takeCommand(
  { run = '', exit: wanted = 0, line }: PlanEntry,
  stem: string,
  env: NodeJS.ProcessEnv,
  seconds: number,
): Promise<Take> {
  mkdirSync(stem);
  const running = startCommand(run, `${stem}.log`, { ...env, THE_LOOP_OUT: stem });
  const exit = await endOf(running, seconds);
  const text = `${running.output().trimEnd()}${exit ? `\n[exit ${exit}]` : ''}`;
  const written = readdirSync(stem)
    .sort()
    .map((name) => join(stem, name));
  const images = written.filter((path) => /\.(png|jpe?g|gif|webp)$/i.test(path));
  const fault =
    exit === undefined
      ? `line ${line}: the command still ran after ${seconds} s. If it needs longer, raise "timeout".`
      : exit !== wanted && `line ${line}: the command exited with ${exit}. If it should, add "exit: ${exit}".`;
  return {
    text,
    allText: text,
    image: images.at(-1),
    frames: images.slice(0, -1),
    video: written.find((path) => /\.(webm|mp4)$/i.test(path)),
    errors: fault ? [fault] : [],
    isCutShort: Boolean(fault),
  };
}
