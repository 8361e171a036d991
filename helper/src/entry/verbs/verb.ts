import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Call } from '../../operations/call.ts';
import { styleOf, type Style } from '../text/style.ts';

interface Common {
  json?: boolean;
  specDir?: string;
}

/** Declares a verb, with the flags that all of them take. */
export function verb(parent: Command, usage: string, description: string, examples: readonly string[]): Command {
  const lines = examples.map((example) => `  the-loop ${example}`).join('\n');
  return parent
    .command(usage)
    .description(description)
    .option('--json', 'print JSON')
    .option('--spec-dir <folder>', "where items' folders live (default: docs/specs)")
    .addHelpText('after', `\nExamples:\n${lines}`);
}

export function callOf(command: Command, id?: string): Call {
  return { cwd: process.cwd(), specDir: command.optsWithGlobals<Common>().specDir, id, route: 'cli', env: process.env };
}

export function print<Result>(
  command: Command,
  result: Result,
  text: (result: Result, style: Style) => string,
  ok = true,
): void {
  const { json } = command.optsWithGlobals<Common>();
  process.stdout.write(
    `${json ? JSON.stringify(result, null, 2) : text(result, styleOf(process.stdout, process.env))}\n`,
  );
  if (!ok) process.exitCode = 1;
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
