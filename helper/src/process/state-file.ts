import type { Position } from './evaluate.ts';
import { phaseOf } from './graph.ts';
import { latest } from './record.ts';

/** `work-item-state.json`, for other tools. No verdict reads it. It is the same once sealed as once landed. */
export function renderState({ item, current }: Position): string {
  const state = {
    version: 1,
    workItem: item.id,
    currentNode: current.id,
    phase: phaseOf(item.graph, current),
    lane: latest(item.record, 'selected')?.lane ?? null,
    tier: item.risk.tier,
    skips: Object.fromEntries(item.skips),
    repos: [],
    pullRequests: [],
    claudeArtifact: false,
    surface: 'work-item',
  };
  return `${JSON.stringify(state, null, 2)}\n`;
}
