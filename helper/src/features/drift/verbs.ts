import type { Command } from 'commander';
import { makeCall, print, printNote, repeated, verb } from '../../terminal/verb.ts';
import { printable } from '../../terminal/wrap.ts';
import { driftText } from './drift-text.ts';
import type { Mended } from './mend.ts';
import type { RunTestsOptions } from './run-tests.ts';
import { whyText } from './why-text.ts';
const COMMAND = ['--command <command>', "runs the tests; repeat it for several (default: the project's own)"] as const;

const withProgress = (options: RunTestsOptions): RunTestsOptions => ({
  ...options,
  onProgress: (line) => printNote(printable(line)),
});
const mendedText = ({ summary }: Mended): string => printable(summary);

export function addDriftVerbs(program: Command): void {
  verb(program, 'why <place>', 'the item that brought a line or a file, with its criteria, tests and approvals', [
    'why src/total.js:12',
    'why src/total.js --json',
  ]).action(async (place: string, _: unknown, command: Command) => {
    const { why } = await import('./why.ts');
    print(command, why(makeCall(command), place), whyText);
  });

  const parent = verb(program, 'drift', 'run the tests once, and report which landed criteria still hold', [
    'drift',
    'drift --all --command "pytest -q"',
  ])
    .option(...COMMAND, repeated)
    .option('--all', 'list every criterion, and not only those that need attention')
    .action(async (options: RunTestsOptions & { all?: boolean }, command: Command) => {
      const { drift } = await import('./drift.ts');
      const report = await drift(makeCall(command), withProgress(options));
      print(command, report, (_, style) => driftText(report, style, options.all), report.ok);
    });

  verb(parent, 'link <id> <criterion> [test...]', 'a person says which tests show a landed criterion from now on', [
    'drift link csv-export R1.2 "quotes a field with a comma"',
    'drift link csv-export R1.2',
  ])
    .option(...COMMAND, repeated)
    .action(async (id: string, criterion: string, names: string[], _: unknown, command: Command) => {
      const { relink } = await import('./mend.ts');
      const options = withProgress(command.optsWithGlobals());
      print(command, await relink(makeCall(command, id), criterion, names, options), mendedText);
    });

  verb(parent, 'retire <id> <criterion>', 'a person says that a landed criterion no longer has to hold', [
    'drift retire csv-export R1.2 --reason "fields are always quoted now"',
  ])
    .option('--reason <text>', 'why')
    .action(async (id: string, criterion: string, { reason }: { reason?: string }, command: Command) => {
      const { retire } = await import('./mend.ts');
      print(command, await retire(makeCall(command, id), criterion, reason), mendedText);
    });
}
