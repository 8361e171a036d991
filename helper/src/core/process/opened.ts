import type { Action } from './coordinator.ts';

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
}
