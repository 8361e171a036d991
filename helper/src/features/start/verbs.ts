import type { Command } from 'commander';
import type { AdvanceOptions } from '../item/advance.ts';
import type { ProveOptions } from '../proof/prove.ts';
import type { StartOptions } from '../item/start.ts';
import { misuse } from '../../core/failure.ts';
import { actionText, openedText } from '../progress/text.ts';
import { proofText } from '../proof/text.ts';
import { makeCall, print, verb, wholeNumber } from '../../terminal/verb.ts';

type StartFlags = StartOptions & { draft?: boolean; repository?: string; checkout?: string };

export function addWorkVerbs(program: Command): void {
  verb(program, 'start [title...]', 'open, adopt or resume an item, and make it active', [
    'start "add CSV export"',
    'start --bug "totals are off by a cent"',
    'start add-csv-export',
    'start https://github.com/acme/shop/issues/42',
  ])
    .option('--id <id>', "the item's id (default: the title's slug)")
    .option('--bug', 'a defect: bugfix.md, and a failing test before the fix')
    .option('--brainstorm', 'begin with a brainstorm')
    .option('--draft', 'only make a draft folder: no branch, and nothing is locked')
    .option('--base <branch>', "the branch to land on (default: the config's, else the one that the work was cut from)")
    .option('--here', 'stay on this branch')
    .option('--worktree', 'work in a worktree of its own, which land removes')
    .option('--checkout <path>', 'with --repository: where it is cloned (default: beside this one)')
    .action(async (words: string[], options: StartFlags, command: Command) => {
      if (options.repository !== undefined) {
        const { openChildItem } = await import('../repositories/repositories.ts');
        const { advance } = await import('../item/advance.ts');
        const id = await openChildItem(makeCall(command, words[0]), options.repository, options.checkout);
        return print(command, await advance({ ...makeCall(command, id), repository: undefined }), actionText);
      }
      if (options.checkout)
        throw misuse('--checkout says where another repository is.', 'Add --repository OWNER/NAME.');
      if (options.draft) {
        const { startDraft } = await import('./draft.ts');
        return print(command, startDraft(makeCall(command), words.join(' '), options), actionText);
      }
      const { startAny } = await import('../item/start-issue.ts');
      const opened = await startAny(makeCall(command), words.join(' '), options);
      print(command, opened, (_, style) => `${openedText(opened)}\n\n${actionText(opened, style)}`);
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
    .option('--tier <n>', 'raise the risk tier', wholeNumber)
    .action(async (id: string | undefined, options: AdvanceOptions, command: Command) => {
      const { advance } = await import('../item/advance.ts');
      print(command, await advance(makeCall(command, id), options), actionText);
    });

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
      const words = process.argv.includes('--') ? process.argv.slice(process.argv.indexOf('--') + 1) : [];
      const [id, ...extra] = command.args.slice(0, command.args.length - words.length);
      if (extra.length > 0 || (options.red && id && !options.row && words.length === 0))
        throw misuse('A command goes after --.', 'Run: the-loop prove --red -- COMMAND');
      const { prove } = await import('../proof/prove.ts');
      const proof = await prove(makeCall(command, id), {
        ...options,
        command: words,
        onProgress: (line) => process.stderr.write(`${line}\n`),
      });
      print(command, proof, proofText, proof.ok);
    });

  verb(program, 'pr [id]', "open the item's pull request, or list another one", ['pr', 'pr --add acme/api#17'])
    .option('--add <pull>', 'another pull request that delivers the item: a number, owner/name#number or a URL')
    .action(async (id: string | undefined, { add }: { add?: string }, command: Command) => {
      const { pullRequest } = await import('../landing/pull-request.ts');
      print(command, await pullRequest(makeCall(command, id), add), ({ summary }) => summary);
    });

  verb(
    program,
    'finish [id]',
    'tidy up after a merge, and close the ticket once every pull request is merged or closed',
    ['finish issue-42'],
  ).action(async (id: string | undefined, _: unknown, command: Command) => {
    const { finish } = await import('../landing/land.ts');
    const landing = await finish(makeCall(command, id));
    print(command, landing, ({ summary }) => summary, landing.closed !== false);
  });
}
