import type { GuardedCheckout } from '../../features/guard/guard-write.ts';
import { unfinishedAction } from '../../features/item/keep-going.ts';
import type { Answer, Payload } from './payload.ts';

export function stop({ checkout }: GuardedCheckout, payload: Payload): Answer {
  const { session_id: session = '', prompt_id: prompt, permission_mode: mode, background_tasks: tasks } = payload;
  // Let the turn end: in plan mode the agent cannot act, and a background task will wake it anyway.
  if (mode === 'plan' || tasks.length > 0) return undefined;
  const action = unfinishedAction(checkout.root, session, prompt);
  if (!action) return undefined;
  const reason = [
    `the-loop: ${action.workItem} is at ${action.node}, with nothing to wait for. ${action.summary}`,
    `Run ${action.resume}, and do what it says. If you need the person, park the question with --ask "..." and end your turn.`,
  ];
  return { decision: 'block', reason: reason.join('\n') };
}
