import type { Action } from './coordinator.ts';
import type { Person } from './record/record.ts';
import type { ItemStatus } from './status.ts';

export interface Opened extends Action {
  how: 'opened' | 'adopted' | 'resumed';
  branch: string;
  /** The branch that it lands on. */
  base?: string;
  /** The item that it builds on. */
  after?: string;
  folder: string;
  /** Where to work, when that is not the checkout that `start` was called in. */
  worktree?: string;
  /** Uncommitted files that are no part of it, and those of its own that were edited during a pause. */
  earlier?: { older: string[]; paused: string[] };
}

export interface Decided extends Person, Pick<ItemStatus, 'workItem' | 'currentNode' | 'codeLocked' | 'next'> {
  decision: string;
  summary: string;
}
