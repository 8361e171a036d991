import type { Command } from 'commander';
import { misuse } from '../../core/failure.ts';
import { makeCall, print, printNote, verb } from '../../terminal/verb.ts';
import { advance, onceInContext, type StartOptions } from '../item/index.ts';
import { actionText, openedText } from '../progress/index.ts';
import { openChildItem } from '../repositories/index.ts';

type StartFlags = StartOptions & { draft?: boolean; repository?: string; checkout?: string };

export function addStartVerb(program: Command): void {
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
}
