import type { VerbName } from '../core/commands.ts';
import { currentEnv } from '../repo/processes/invocation.ts';
import type { Call } from '../repo/store/locate.ts';
import { styleOf, type Style } from './style.ts';

/** What a verb does. It names the type of its own options, which are the flags of its entry in `core/commands.ts`. */
export type Verb = (call: Call, options: never, operands: string[]) => void | Promise<void>;
export type Verbs = Partial<Record<VerbName, Verb>>;
export type Format = 'table' | 'markdown' | 'json';

type Output = NodeJS.WritableStream & { isTTY?: boolean; columns?: number };

/** The standard streams of one call of the CLI. `process` is such an object. */
export interface Io {
  stdin: NodeJS.ReadableStream & { isTTY?: boolean };
  stdout: Output;
  stderr: Output;
}

/** One call of the CLI: what it was given, and what its verb has made of it so far. */
export interface VerbRun {
  argv: readonly string[];
  io: Io;
  verb?: VerbName;
  isJson?: boolean;
  printed: string;
  exitCode: number;
}

/** Thrown when a person answers a question with Ctrl-C. The CLI then ends without a message. */
export class Interrupted extends Error {}

let running: VerbRun | undefined;

export function startVerbRun(argv: readonly string[], io: Io): VerbRun {
  return (running = { argv, io, printed: '', exitCode: 0 });
}

export function currentVerbRun(): VerbRun {
  if (!running) throw new Error('A verb can only run inside main.');
  return running;
}

/** Prints progress or a warning on standard error, which leaves the verb's result as it is. */
export function printNote(line: string): void {
  currentVerbRun().io.stderr.write(`${line}\n`);
}

export function print<Result>(result: Result, text: (result: Result, style: Style) => string, ok = true): void {
  const run = currentVerbRun();
  const output = `${run.isJson ? JSON.stringify(result, null, 2) : text(result, styleOf(run.io.stdout, currentEnv()))}\n`;
  run.printed += output;
  run.io.stdout.write(output);
  if (!ok) run.exitCode = 1;
}
