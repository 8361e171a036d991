import { withItem } from '../../../repo/store/locate.ts';
import { isAgent, personBehind } from '../../../repo/store/person.ts';
import { findCheckout } from '../../../repo/store/workspace.ts';
import { print, type Verbs } from '../../../terminal/verb.ts';
import { recordAnswer } from '../../review/index.ts';
import { advance, type AdvanceOptions } from './advance.ts';
import { onceInContext } from './guidance.ts';
import { proposeLane, type ProposeOptions } from './propose.ts';
import { actionText } from './text.ts';

export const ITEM_VERBS = {
  async propose(call, options: ProposeOptions) {
    print(onceInContext(call, await proposeLane(call, options)), actionText);
  },
  async answer(given, { id }: { id?: string }, [ref = '', ...words]) {
    const call = { ...given, id };
    const author = isAgent(call) ? undefined : personBehind(call, findCheckout(call.cwd).root, 'answer').by;
    await withItem(call, (locked) => recordAnswer(locked, ref, words.join(' '), author));
    print(onceInContext(call, await advance(call)), actionText);
  },
  async advance(call, options: AdvanceOptions) {
    print(onceInContext(call, await advance(call, options), options.guidance), actionText);
  },
} satisfies Verbs;
