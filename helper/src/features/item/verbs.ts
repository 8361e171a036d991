import type { Command } from 'commander';
import { makeCall, print, verb, wholeNumber } from '../../terminal/verb.ts';
import { actionText } from '../progress/index.ts';
import type { AdvanceOptions } from './advance.ts';

export function addAdvanceVerb(program: Command): void {
  verb(program, 'advance [id]', "do the helper's part, and print the one action that comes next", [
    'advance',
    'advance --through agreed',
    'advance --ask "Should archived entries be exported too?"',
  ])
    .option('--through <target>', 'stop at agreed, built, proven, ready, landed (default), or after any node')
    .option('--ask <text>', 'park a question for the person')
    .option('--note <text>', 'put a note on the ticket, such as their answer')
    .option('--artifact <url>', 'where the review page was published, or "none" if the host cannot')
    .option('--commit-message <text>', "propose what land commits with, in the repository's style")
    .option('--tier <n>', 'raise the risk tier', wholeNumber)
    .action(async (id: string | undefined, options: AdvanceOptions, command: Command) => {
      const { advance } = await import('./advance.ts');
      print(command, await advance(makeCall(command, id), options), actionText);
    });
}
