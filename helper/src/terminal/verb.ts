import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Call } from '../repo/store/locate.ts';
import { styleOf, type Style } from './style.ts';

interface Common {
  json?: boolean;
  specDir?: string;
  repository?: unknown;
}

const ON_CHILD_ITEMS = /^(start|advance|status|trace|check|prove|pr|page|select|approve|request-changes|waive) /;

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
    ? command.option('--repository <name>', "the item's loop in this other repository")
    : command;
}

export function makeCall(command: Command, id?: string): Call {
  const { specDir, repository } = command.optsWithGlobals<Common>();
  const child = typeof repository === 'string' ? repository : undefined;
  return { cwd: process.cwd(), specDir, id, repository: child, route: 'cli', env: process.env };
}

let printed = '';

/** What the verb has put on standard output so far. */
export function printedText(): string {
  return printed;
}

export function print<Result>(
  command: Command,
  result: Result,
  text: (result: Result, style: Style) => string,
  ok = true,
): void {
  const { json } = command.optsWithGlobals<Common>();
  const output = `${json ? JSON.stringify(result, null, 2) : text(result, styleOf(process.stdout, process.env))}\n`;
  printed += output;
  process.stdout.write(output);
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
