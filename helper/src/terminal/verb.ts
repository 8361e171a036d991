import { InvalidArgumentError, Option, type Command } from 'commander';
import { currentEnv, currentFolder } from '../repo/processes/invocation.ts';
import type { Call } from '../repo/store/locate.ts';
import { styleOf, type Style } from './style.ts';

interface Common {
  json?: boolean;
  specDir?: string;
  repository?: unknown;
}

const ON_CHILD_ITEMS = /^(start|advance|answer|status|trace|check|prove|pr|page|select|approve|request-changes|waive) /;

/** Declares a verb, with the flags that all of them take. */
export function verb(parent: Command, usage: string, description: string, examples: readonly string[]): Command {
  const lines = examples.map((example) => `  the-loop ${example}`).join('\n');
  const command = parent
    .command(usage)
    .description(description)
    .option('--json', 'print JSON')
    .option('--spec-dir <folder>', "where items' folders live (default: docs/specs)")
    .addHelpText('after', `\nExamples:\n${lines}`);
  return ON_CHILD_ITEMS.test(usage)
    ? command.option('--repository <name>', "the item's part in this other repository")
    : command;
}

export function makeCall(command: Command, id?: string): Call {
  const { specDir, repository } = command.optsWithGlobals<Common>();
  const child = typeof repository === 'string' ? repository : undefined;
  return { cwd: currentFolder(), specDir, id, repository: child, route: 'cli', env: currentEnv() };
}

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

export function print<Result>(
  command: Command,
  result: Result,
  text: (result: Result, style: Style) => string,
  ok = true,
): void {
  const { json } = command.optsWithGlobals<Common>();
  const run = currentVerbRun();
  const output = `${json ? JSON.stringify(result, null, 2) : text(result, styleOf(run.io.stdout, currentEnv()))}\n`;
  run.printed += output;
  run.io.stdout.write(output);
  if (!ok) run.exitCode = 1;
}

export type Format = 'table' | 'markdown' | 'json';

export function formatOption(): Option {
  return new Option('--format <format>', 'how to print').choices(['table', 'markdown', 'json']).default('table');
}

export function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It takes a whole number.');
  return Number(value);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function names(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').filter(Boolean)];
}
