import { declaredRepositories } from './child-items.ts';
import type { Position } from './evaluate.ts';
import { phaseOf } from './graph.ts';
import { childItemsDir } from './layout.ts';
import { hasOption, ON_PULL_REQUEST, pullRequestsOf } from './pull-requests.ts';
import { latest } from './record.ts';

/**
 * The text of `work-item-state.json`, for other tools. No verdict reads it, and landing a sealed item does not change
 * it.
 */
export function renderState({ item, current }: Position): string {
  const state = {
    version: 1,
    workItem: item.id,
    currentNode: current.id,
    phase: phaseOf(item.graph, current),
    lane: latest(item.record, 'selected')?.lane ?? null,
    tier: item.risk.tier,
    skips: Object.fromEntries(item.skips),
    repos: declaredRepositories(item.record),
    pullRequests: pullRequestsOf(item.record).map(({ repository, number, url, state }) => ({
      ref: `github:${repository}#${number}`,
      repository,
      number,
      url,
      stateDir: declaredRepositories(item.record).includes(repository)
        ? `${childItemsDir(repository)}/pr-${number}`
        : null,
      state,
    })),
    claudeArtifact: hasOption(item.record, 'claude-artifact'),
    surface: hasOption(item.record, ON_PULL_REQUEST) ? 'pull-request' : 'work-item',
  };
  return `${JSON.stringify(state)}\n`;
}
