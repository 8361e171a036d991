import { isAgents, type Action } from './coordinator.ts';
import type { Position } from './evaluate.ts';
import { indexOf } from './graph/graph.ts';

/** Names the step that one fresh session takes: a node, or one task of it. */
export function stepOf({ repository, node, tasks }: Action): string {
  return [repository, node, tasks?.[0]?.id].filter(Boolean).join(' ');
}

/** Tells an unattended session to stop once the next action belongs to another step than its own. */
export function withinStep(action: Action, step: string | undefined): Action {
  if (!step || !isAgents(action) || stepOf(action) === step) return action;
  const { workItem, node, resume } = action;
  const summary = 'Your step is done. Commit it, and end your turn: a fresh session takes the next one.';
  return { action: 'WAIT', workItem, node, summary, findings: [], resume };
}

export function gatesAhead({ item: { graph, skips }, current, landed }: Position): string[] {
  const ahead = landed ? [] : graph.nodes.slice(indexOf(graph, current.id));
  return ahead.filter(({ id, gate }) => gate && !skips.has(id)).map(({ id }) => id);
}
