import type { Risk } from './graph/graph.ts';
import { latest, type Entry, type PullRequest } from './record/record.ts';

/** How an item's change to one other repository stands. */
export interface ChildItem {
  repository: string;
  state: 'no-checkout' | 'unstarted' | 'unreadable' | 'working' | 'waiting' | 'done';
  /** Relative to the root of the home repository. */
  folder: string;
  checkout?: string;
  /** Its node, or why it cannot be read. */
  detail?: string;
  pull?: PullRequest;
  /** The digest of that repository's product files; empty when they cannot be read here. */
  tree: string;
  /** The digest of its change, once that is sealed. */
  diff?: string;
}

/** What a child item knows of its parent. */
export interface ParentItem {
  repository: string;
  node: string;
  isAgreed: boolean;
  risk: Risk;
}

export function declaredRepositories(record: readonly Entry[]): string[] {
  return latest(record, 'repositories')?.repositories ?? [];
}

/**
 * The entries that a child item takes from its parent: the selection, and any pause, abandon or resume. It keeps its
 * own repository's verify commands.
 */
export function inherited(outer: readonly Entry[], own: readonly Entry[]): Entry[] {
  const verify = latest(own, 'selected', 'started')?.verify ?? [];
  return outer.flatMap((entry): Entry[] => {
    if (entry.type === 'selected') return [{ ...entry, verify }];
    return ['paused', 'abandoned', 'resumed'].includes(entry.type) ? [entry] : [];
  });
}

export function openingCommand(id: string, repository: string): string {
  return `the-loop start ${id} --repository ${repository}`;
}
