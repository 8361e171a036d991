import { latest, type Entry, type PullRequest } from './record.ts';
import type { Risk } from './risk.ts';

/** How an item's change to one other repository stands. */
export interface ChildItem {
  repository: string;
  state: 'no-checkout' | 'unstarted' | 'unreadable' | 'working' | 'waiting' | 'done';
  /** Relative to the origin's root. */
  folder: string;
  checkout?: string;
  /** Its node, or why it cannot be read. */
  detail?: string;
  pull?: PullRequest;
  /** The digest of that repository's product files; empty when they are not at hand. */
  tree: string;
  /** The digest of its change, once that is sealed. */
  diff?: string;
}

/** What an inner loop knows of its item. */
export interface ParentItem {
  repository: string;
  node: string;
  isAgreed: boolean;
  risk: Risk;
}

export function declaredRepositories(record: readonly Entry[]): string[] {
  return latest(record, 'repositories')?.repositories ?? [];
}

/** An inner loop walks in its item's lane and halts with it, and is proved by its own repository's commands. */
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
