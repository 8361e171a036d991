import { withItem } from '../../repo/store/locate.ts';
import { isAgent, personBehind } from '../../repo/store/person.ts';
import { findCheckout } from '../../repo/store/workspace.ts';
import { makeCall, print, verb, wholeNumber } from '../../terminal/verb.ts';
import type { Command } from 'commander';
import { actionText } from '../progress/index.ts';
import { recordAnswer } from '../review/index.ts';
import { advance, type AdvanceOptions } from './advance.ts';
import { onceInContext } from './guidance.ts';
import { proposeLane, type ProposeOptions } from './propose.ts';

export function addAdvanceVerb(program: Command): void {
  verb(program, 'propose [id]', "the agent's proposal of a lane, after reading the code", [
    'propose --lane short --why "one new function in src/csv.js, and its tests"',
    'propose --lane short --bug --why "total rounds each line, and should round once"',
  ])
    .option('--lane <lane>', 'quick, short, standard or full')
    .option('--why <text>', 'one sentence for the person: what in the code calls for that lane')
    .option('--bug', 'a defect: bugfix.md, and a failing test before the fix')
    .action(async (id: string | undefined, options: ProposeOptions, command: Command) => {
      const call = makeCall(command, id);
      print(command, onceInContext(call, await proposeLane(call, options)), actionText);
    });

  verb(program, 'answer <comment> [text...]', "the agent's answer to a comment or a reviewer's finding", [
    'answer C1 "It now rounds once, and a test holds that"',
  ])
    .option('--id <id>', 'the item (default: the active one)')
    .allowUnknownOption()
    .action(async (ref: string, words: string[], { id }: { id?: string }, command: Command) => {
      const call = makeCall(command, id);
      const author = isAgent(call) ? undefined : personBehind(call, findCheckout(call.cwd).root, 'answer').by;
      await withItem(call, (locked) => recordAnswer(locked, ref, words.join(' '), author));
      print(command, onceInContext(call, await advance(call)), actionText);
    });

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
    .option('--clean-review <who>', 'record that this reviewer found nothing, in each review that is due')
    .option('--guidance', "print the step's guidance, even if this session has had it")
    .option('--tier <n>', 'raise the risk tier', wholeNumber)
    .action(async (id: string | undefined, options: AdvanceOptions, command: Command) => {
      const call = makeCall(command, id);
      print(command, onceInContext(call, await advance(call, options), options.guidance), actionText);
    });
}
