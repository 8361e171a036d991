import { isAgents, nextAction, progressKey, unlessStuck, type Action } from '../../../core/process/coordinator.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import { latest } from '../../../core/process/record/record.ts';
import { activeWorkspace } from '../../../repo/kinds/linked-checkouts.ts';
import { readActiveId } from '../../../repo/store/active.ts';
import { loadSnapshot } from '../../../repo/store/load.ts';
import { attemptsAt } from '../../../repo/store/run/attempts.ts';
import { forgetOldSessions, readSession, updateSession } from '../../../repo/store/run/sessions.ts';
import { findCheckout, openLeniently, openWorkspace } from '../../../repo/store/workspace.ts';

const MOST_TRIES = 3;

/** Marks this turn as working on the item. The Stop hook keeps the agent going only in such a turn. */
export function beginTurn(cwd: string, session: string, prompt: string, target: string): void {
  const workspace = activeWorkspace(openLeniently(findCheckout(cwd)));
  if (readActiveId(workspace) === undefined) return;
  forgetOldSessions(workspace.root);
  updateSession(workspace.root, session, { turn: { prompt, target, since: new Date().toISOString(), tries: 0 } });
}

/** The action that the agent has yet to do in this turn. Gives up after three reminders with no progress. */
export function unfinishedAction(root: string, session: string, prompt: string | undefined): Action | undefined {
  const { turn } = readSession(root, session);
  if (!turn || turn.prompt !== prompt) return undefined;
  const workspace = activeWorkspace(openWorkspace(root));
  const id = readActiveId(workspace);
  if (id === undefined) return undefined;
  const position = evaluate(loadSnapshot(workspace, id));
  if ((latest(position.item.record, 'question')?.at ?? '') >= turn.since) return undefined;
  const action = nextAction(position, turn.target);
  const progress = progressKey(position, action);
  if (!isAgents(unlessStuck(action, attemptsAt(root, id, progress)))) return undefined;
  const tries = turn.progress === progress ? turn.tries + 1 : 1;
  updateSession(root, session, { turn: { ...turn, progress, tries } });
  return tries > MOST_TRIES ? undefined : action;
}
