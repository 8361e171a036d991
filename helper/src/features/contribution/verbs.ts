import { print, type Verbs } from '../../terminal/verb.ts';
import { actionText, openedText } from '../item/index.ts';

export const CONTRIBUTION_VERBS = {
  async 'contribute-to'(call, { goal, criterion }: { goal?: string; criterion?: string[] }, [thread = '']) {
    const { contributeTo } = await import('./contribute.ts');
    const opened = await contributeTo(call, thread, { goal, criteria: criterion });
    print(opened, (_, style) => `${openedText(opened)}\n\n${actionText(opened, style)}`);
  },
} satisfies Verbs;
