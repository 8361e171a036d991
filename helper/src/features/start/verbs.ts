import { findCheckout } from '../../repo/store/workspace.ts';
import type { SplitOptions } from './plan.ts';
import type { Command } from 'commander';
import { misuse } from '../../core/failure.ts';
import { makeCall, print, printNote, repeated, verb } from '../../terminal/verb.ts';
import { advance, onceInContext, type StartOptions } from '../item/index.ts';
import { actionText, openedText } from '../progress/index.ts';
import { openChildItem } from '../repositories/index.ts';

type StartFlags = StartOptions & { draft?: boolean; repository?: string; checkout?: string };

export function addStartVerb(program: Command): void {
  verb(program, 'start [title...]', 'open, adopt or resume an item, and make it active', [
    'start "add CSV export"',
    'start --bug "totals are off by a cent"',
    'start add-csv-export',
    'start "export to a file" --after add-csv-export',
    'start https://github.com/acme/shop/issues/42',
  ])
    .option('--id <id>', "the item's id (default: the title's slug)")
    .option('--bug', 'a defect: bugfix.md, and a failing test before the fix')
    .option('--brainstorm', 'begin with a brainstorm')
    .option('--draft', 'only make a draft folder: no branch, and nothing is locked')
    .option('--base <branch>', "the branch to land on (default: the config's, else the one that the work was cut from)")
    .option('--after <id>', "build on this item's branch, and land after it")
    .option('--no-after', "drop the item's parent, and take the parent's work off its branch")
    .option('--here', 'stay on this branch')
    .option('--worktree', 'work in a worktree of its own, which land removes')
    .option('--private', 'keep its documents and record out of git')
    .option('--no-private', 'commit them, whatever the config says')
    .option('--checkout <path>', 'with --repository: where it is cloned (default: beside this one)')
    .action(async (words: string[], options: StartFlags, command: Command) => {
      if (options.repository !== undefined) {
        const id = await openChildItem(makeCall(command, words[0]), options.repository, options.checkout);
        return print(command, await advance({ ...makeCall(command, id), repository: undefined }), actionText);
      }
      if (options.checkout)
        throw misuse('--checkout says where another repository is.', 'Add --repository OWNER/NAME.');
      if (options.draft) {
        const { startDraft } = await import('./draft.ts');
        return print(command, startDraft(makeCall(command), words.join(' '), options), actionText);
      }
      const { startAny } = await import('./start-any.ts');
      const call = makeCall(command);
      const opened = onceInContext(call, await startAny(call, words.join(' '), { ...options, onProgress: printNote }));
      print(command, opened, (_, style) => `${openedText(opened)}\n\n${actionText(opened, style)}`);
    });
  addPlanVerb(program);
}

function addPlanVerb(program: Command): void {
  verb(program, 'plan [request...]', 'split a large request into items that build on each other', [
    "plan 'export entries' --item 'Format CSV\n    Quote commas.' --item 'Add an export command\n    It prints that CSV.'",
    'plan --confirm',
  ])
    .option('--item <text>', 'a title and, on the lines below, its part of the request; repeat it in order', repeated)
    .option('--after <id>', 'the item that the first one builds on')
    .option('--base <branch>', 'the branch to land on')
    .option('--confirm', "a person's decision: open the items, and start the first")
    .action(async (words: string[], options: SplitOptions & { confirm?: boolean }, command: Command) => {
      const { confirmedText, confirmSplit, proposeSplit, readSplit, splitText } = await import('./plan.ts');
      const call = makeCall(command);
      const isProposing = words.length > 0 || (options.item ?? options.after ?? options.base) !== undefined;
      if (!options.confirm) {
        const split = isProposing
          ? proposeSplit(call, words.join(' '), options)
          : readSplit(findCheckout(call.cwd).root);
        return print(command, split, splitText);
      }
      if (isProposing)
        throw misuse('--confirm opens the plan that was shown, and takes nothing else.', 'Run it by itself.');
      const opened = onceInContext(call, await confirmSplit(call));
      print(command, opened, (_, style) => `${confirmedText(opened)}\n\n${actionText(opened, style)}`);
    });
}
