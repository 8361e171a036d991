import { oneLine } from '../text/words.ts';
import { declaredRepositories, type ChildItem } from './child-items.ts';
import { nextAction, type Action } from './coordinator.ts';
import { allVerdicts, type Position } from './evaluate.ts';
import { phaseOf } from './graph/graph.ts';
import { hasOwnSeal } from './graph/targets.ts';
import type { Verdict } from './graph/verdict.ts';
import { titleOf } from './item.ts';
import { childItemsDir, DRAFT_PREFIX } from './layout.ts';
import { hasOption, ON_PULL_REQUEST, pullRequestsOf } from './pull-requests.ts';
import { haltOf, latest, startOf } from './record/record.ts';
import type { Snapshot } from './snapshot.ts';

/** A requirement that this other item changes too. */
export interface Overlap {
  workItem: string;
  capability: string;
  requirement: string;
}

export interface ItemStatus {
  workItem: string;
  title: string;
  state: 'open' | 'paused' | 'abandoned' | 'sealed' | 'complete' | 'draft' | 'history';
  branch: string | null;
  /** The item that it builds on. */
  after: string | null;
  folder: string;
  currentNode: string;
  phase: string;
  lane: string | null;
  tier: number;
  tierReason: string;
  codeLocked: boolean;
  action: Action['action'];
  next: string;
  nodes: (Omit<Verdict, 'findings'> & { phase: string })[];
  repositories: Pick<ChildItem, 'repository' | 'state' | 'detail' | 'checkout'>[];
}

function stateOf(position: Position): ItemStatus['state'] {
  const { record, id } = position.item;
  if (!startOf(record)) return id.startsWith(DRAFT_PREFIX) ? 'draft' : 'history';
  if (position.landed) return 'complete';
  return haltOf(record)?.type ?? (hasOwnSeal(position) ? 'sealed' : 'open');
}

/** The last phase is reached only by landing. */
export function phaseAt({ item: { graph }, current, landed }: Position): string {
  return phaseOf(graph, current === graph.nodes.at(-1) && !landed ? (graph.nodes.at(-2) ?? current) : current);
}

export function repositoriesOf(item: Snapshot): ItemStatus['repositories'] {
  return item.childItems().map(({ repository, state, detail, checkout }) => ({ repository, state, detail, checkout }));
}

export function statusOf(position: Position): ItemStatus {
  const { item, current } = position;
  const { action, summary, findings } = nextAction(position);
  const state = stateOf(position);
  const fix = action === 'ASK_USER' && summary === findings[0]?.message ? ` ${findings[0].fix}` : '';
  const phases = item.graph.nodes.map((node) => phaseOf(item.graph, node));
  return {
    workItem: item.id,
    title: titleOf(item),
    state,
    branch: startOf(item.record)?.branch ?? null,
    after: startOf(item.record)?.after ?? null,
    folder: item.folder,
    currentNode: current.id,
    phase: phaseAt(position),
    lane: latest(item.record, 'selected')?.lane ?? null,
    tier: item.risk.tier,
    tierReason: item.risk.reason,
    codeLocked: position.codeLocked && state === 'open',
    action,
    next: `${summary}${fix}`,
    repositories: repositoriesOf(item),
    nodes: allVerdicts(position).map(({ node, status, note }, index) => ({
      node,
      phase: phases[index] ?? '',
      status,
      note,
    })),
  };
}

export function repositoryText({ repository, state, detail }: ItemStatus['repositories'][number]): string {
  return `${repository}: ${state}${detail ? ` (${oneLine(detail)})` : ''}`;
}

/**
 * The text of `work-item-state.json`, for other tools. No verdict reads it, and landing a sealed item does not change
 * it.
 */
export function renderState({ item, current }: Position, attempts: number): string {
  const state = {
    version: 1,
    workItem: item.id,
    currentNode: current.id,
    phase: phaseOf(item.graph, current),
    lane: latest(item.record, 'selected')?.lane ?? null,
    tier: item.risk.tier,
    attempts,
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
