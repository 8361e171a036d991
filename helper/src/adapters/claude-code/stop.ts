import type { GuardedCheckout } from '../../features/guard/guard-write.ts';
import { unfinishedAction } from '../../features/item/advance/keep-going.ts';
import { untoldBrief } from '../../features/item/index.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { unmarked } from '../../terminal/wrap.ts';
import type { Answer, Payload } from './payload.ts';

/** With more characters than this, Claude Code shows the person only a preview. */
const LONGEST_MESSAGE = 9000;

/** Puts the open brief before the person in the helper's own words, whatever the agent has made of it. */
async function tellPerson(root: string, session: string): Promise<Answer> {
  const brief = await untoldBrief({ cwd: root, session, route: 'typed', env: currentEnv() }).catch(() => undefined);
  if (!brief) return undefined;
  const text = `the-loop: ${unmarked(brief)}`;
  const end = `\n[Cut here: the page has all of it.]\n\n${text.split('\n\n').slice(-2).join('\n\n')}`;
  return { systemMessage: text.length > LONGEST_MESSAGE ? text.slice(0, LONGEST_MESSAGE - end.length) + end : text };
}

export async function stop({ checkout }: GuardedCheckout, payload: Payload): Promise<Answer> {
  const { session_id: session = '', prompt_id: prompt, permission_mode: mode, background_tasks: tasks } = payload;
  // Let the turn end: in plan mode the agent cannot act, and a background task will wake it anyway.
  const action = mode === 'plan' || tasks.length > 0 ? undefined : unfinishedAction(checkout.root, session, prompt);
  if (!action) return tellPerson(checkout.root, session);
  const reason = [
    `the-loop: ${action.workItem} is at ${action.node}, with nothing to wait for. ${action.summary}`,
    `Run ${action.resume}, and do what it says. If you need the person, park the question with --ask "..." and end your turn.`,
  ];
  return { decision: 'block', reason: reason.join('\n') };
}
