import { keyOf } from '../../core/hash.ts';
import type { Action } from '../../core/process/coordinator.ts';
import { blocks } from '../../core/text/markdown.ts';
import type { Call } from '../../repo/store/locate.ts';
import { isAgent, sessionName } from '../../repo/store/person.ts';
import { readSession, TERMINAL, updateSession } from '../../repo/store/sessions.ts';
import { findCheckout } from '../../repo/store/workspace.ts';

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
