import { keyOf } from '../../../core/hash.ts';
import { nextAction, type Action } from '../../../core/process/coordinator.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import { haltOf, latest } from '../../../core/process/record/record.ts';
import { openRequest } from '../../../core/process/request.ts';
import { tweakRequest } from '../../../core/process/tweak.ts';
import { blocks } from '../../../core/text/markdown.ts';
import { withItem, type Call } from '../../../repo/store/locate.ts';
import { isAgent, sessionName } from '../../../repo/store/person.ts';
import { readSession, TERMINAL, updateSession } from '../../../repo/store/run/sessions.ts';
import { findCheckout } from '../../../repo/store/workspace.ts';
import { showBrief } from './step.ts';
import { writePage } from './synced-step.ts';

/** Leaves out the guidance that this session's context holds already. A terminal has no context, and gets it each time. */
export function onceInContext<Given extends Action>(call: Call, action: Given, again = false): Given {
  const session = sessionName(call);
  if (!action.guidance) return action;
  // Whoever is at a terminal chooses the lane, and needs no advice on proposing one.
  if (session === TERMINAL)
    return action.action === 'ASK_USER' && !isAgent(call) ? { ...action, guidance: undefined } : action;
  const { root } = findCheckout(call.cwd);
  const { guided = [] } = readSession(root, session);
  const parts = action.guidance.split(/\n\n(?=# )/).map((text) => ({ text, key: keyOf(text).slice(0, 12) }));
  const fresh = parts.filter(({ key }) => again || !guided.includes(key));
  if (fresh.length > 0)
    updateSession(root, session, { guided: [...new Set([...guided, ...fresh.map(({ key }) => key)])] });
  const reminder =
    fresh.length < parts.length && `Earlier guidance still holds. To see it again: the-loop advance --guidance`;
  return { ...action, guidance: blocks(...fresh.map(({ text }) => text), reminder) };
}

/** For when the host has cleared or compacted the session's context. */
export function forgetGuidance(root: string, session: string): void {
  if (readSession(root, session).guided) updateSession(root, session, { guided: undefined });
}

/** The brief that waits for the person, unless this session has put the same one before them already. */
export async function untoldBrief(call: Call & { session: string }): Promise<string | undefined> {
  const { root } = findCheckout(call.cwd);
  const { shown, told, turn } = readSession(root, call.session);
  if (!turn && !shown) return undefined;
  return withItem(call, async (locked) => {
    const position = evaluate(locked.load());
    const action = nextAction(position, turn?.target);
    const last = latest(position.item.record, 'brief', 'question');
    // A question is the agent's own to put.
    const tweak = tweakRequest(position);
    if (!tweak && (action.action !== 'ASK_USER' || last?.type !== 'brief' || haltOf(position.item.record)))
      return undefined;
    const brief = showBrief(locked, position, action);
    const key = (tweak ?? openRequest(position))?.key ?? '';
    if (told?.key === key && told.text === keyOf(brief)) return undefined;
    updateSession(root, call.session, { told: { key, text: keyOf(brief) } });
    if (tweak) await writePage(locked);
    return brief;
  });
}
