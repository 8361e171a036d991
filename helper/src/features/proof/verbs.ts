import type { Command } from 'commander';
import { misuse } from '../../core/failure.ts';
import { currentVerbRun, makeCall, print, printNote, verb, wholeNumber } from '../../terminal/verb.ts';
import type { ProveOptions } from './prove.ts';
import { proofText } from './text.ts';

export function addProveVerb(program: Command): void {
  verb(program, 'prove [id] [command...]', 'run the approved commands, and record a receipt for each', [
    'prove',
    'prove --row T2 --timeout 600',
    'prove --row T4 --could-not-run "there is no browser here"',
    'prove --red -- node --test test/total.test.js',
  ])
    .usage('[options] [id] [-- command...]')
    .option('--row <id>', 'only the activities of this test row')
    .option('--timeout <seconds>', 'the time limit of each command (default: 1800)', wholeNumber)
    .option('--could-not-run <reason>', 'record why the row cannot run here, for the person')
    .option('--red', "record a bug's failing test before its fix: the command after --, or that of --row")
    .action(async (_id: unknown, _words: unknown, options: ProveOptions, command: Command) => {
      // Commander drops the `--`, and with it the line between the id and the command.
      const { argv } = currentVerbRun();
      const words = argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : [];
      const [id, ...extra] = command.args.slice(0, command.args.length - words.length);
      if (extra.length > 0 || (options.red && id && !options.row && words.length === 0))
        throw misuse('A command goes after --.', 'Run: the-loop prove --red -- COMMAND');
      const { prove } = await import('./prove.ts');
      const proof = await prove(makeCall(command, id), {
        ...options,
        command: words,
        onProgress: printNote,
      });
      print(command, proof, proofText, proof.ok);
    });
}
