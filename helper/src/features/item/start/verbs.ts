import { misuse } from '../../../core/failure.ts';
import { findCheckout, initIfEmpty } from '../../../repo/store/workspace.ts';
import { print, printNote, type Verbs } from '../../../terminal/verb.ts';
import { advance } from '../advance/advance.ts';
import { onceInContext } from '../advance/guidance.ts';
import { actionText, openedText } from '../advance/text.ts';
import { openChildItem } from '../kinds/child-items.ts';
import type { SplitOptions } from './plan.ts';
import type { ShipOptions } from './ship.ts';
import type { StartOptions } from './start.ts';

type StartFlags = StartOptions & { draft?: boolean; repository?: string; checkout?: string };

export const START_VERBS = {
  async start(call, options: StartFlags, words) {
    if (options.repository !== undefined) {
      const id = await openChildItem({ ...call, id: words[0] }, options.repository, options.checkout);
      return print(await advance({ ...call, id, repository: undefined }), actionText);
    }
    if (options.checkout) throw misuse('--checkout says where another repository is.', 'Add --repository OWNER/NAME.');
    if (words.length > 0) initIfEmpty(call.cwd);
    if (options.draft) {
      const { startDraft } = await import('./draft.ts');
      return print(startDraft(call, words.join(' '), options), actionText);
    }
    const { startAny } = await import('./start-any.ts');
    const opened = onceInContext(call, await startAny(call, words.join(' '), { ...options, onProgress: printNote }));
    print(opened, (_, style) => `${openedText(opened)}\n\n${actionText(opened, style)}`);
  },
  async ship(call, options: ShipOptions, words) {
    const { ship, shippedText } = await import('./ship.ts');
    const opened = onceInContext(call, await ship(call, words.join(' '), options));
    print(opened, (_, style) => `${shippedText(opened)}\n\n${actionText(opened, style)}`);
  },
  async plan(call, options: SplitOptions & { confirm?: boolean }, words) {
    const { confirmedText, confirmSplit, proposeSplit, readSplit, splitText } = await import('./plan.ts');
    const isProposing = words.length > 0 || (options.item ?? options.after ?? options.base) !== undefined;
    if (!options.confirm) {
      const split = isProposing ? proposeSplit(call, words.join(' '), options) : readSplit(findCheckout(call.cwd).root);
      return print(split, splitText);
    }
    if (isProposing)
      throw misuse('--confirm opens the plan that was shown, and takes nothing else.', 'Run it by itself.');
    const opened = onceInContext(call, await confirmSplit(call));
    print(opened, (_, style) => `${confirmedText(opened)}\n\n${actionText(opened, style)}`);
  },
} satisfies Verbs;
