import { keyOf } from '../../core/hash.ts';
import { nextAction } from '../../core/process/coordinator.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { haltOf, latest } from '../../core/process/record.ts';
import { openRequest } from '../../core/process/request.ts';
import { withItem, type Call } from '../../repo/store/locate.ts';
import { readSession, updateSession } from '../../repo/store/sessions.ts';
import { findCheckout } from '../../repo/store/workspace.ts';
import { showBrief } from '../progress/index.ts';

/** The brief that waits for the person, unless this session has put the same one before them already. */
export async function untoldBrief(call: Call & { session: string }): Promise<string | undefined> {
  const { root } = findCheckout(call.cwd);
  const { shown, told, turn } = readSession(root, call.session);
  if (!turn && !shown) return undefined;
  return withItem(call, (locked) => {
    const position = evaluate(locked.load());
    const action = nextAction(position, turn?.target);
    const last = latest(position.item.record, 'brief', 'question');
    // A question is the agent's own to put.
    if (action.action !== 'ASK_USER' || last?.type !== 'brief' || haltOf(position.item.record)) return undefined;
    const brief = showBrief(locked, position, action);
    const key = openRequest(position)?.key ?? '';
    if (told?.key === key && told.text === keyOf(brief)) return undefined;
    updateSession(root, call.session, { told: { key, text: keyOf(brief) } });
    return brief;
  });
}
