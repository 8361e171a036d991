import type { Command } from 'commander';
import { misuse } from '../../core/failure.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import type { Call } from '../../repo/store/locate.ts';
import { styleOf, type Style } from '../../terminal/style.ts';
import { currentVerbRun, makeCall, print, printNote, verb, wholeNumber } from '../../terminal/verb.ts';
import type { ProveOptions } from './prove.ts';
import { proofText } from './text.ts';

export interface AfterProof {
  land?: boolean;
  commitMessage?: string;
}

/** `after` gives the text of what comes next. JSON is the proof alone, and changes nothing else. */
export function addProveVerb(
  program: Command,
  after: (call: Call, style: Style, options: AfterProof) => Promise<string>,
): void {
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
    .option('--land', 'then land, if a person has authorized that and nothing else is left')
    .option('--commit-message <text>', 'propose what land commits with')
    .action(async (_id: unknown, _words: unknown, options: ProveOptions & AfterProof, command: Command) => {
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
      const { io } = currentVerbRun();
      const isJson = command.optsWithGlobals<{ json?: boolean }>().json;
      if (!proof.ok || (isJson && !options.land && options.commitMessage === undefined)) return;
      const next = await after(makeCall(command, id), styleOf(io.stdout, currentEnv()), options);
      (isJson ? io.stderr : io.stdout).write(`\n${next}\n`);
    });
}
