import type { Config } from '../../core/process/config.ts';

/** All that the guard needs to know of a checkout. It is cached, so that most hook calls parse nothing. */
export type GuardState =
  | { kind: 'silent' }
  /** `guard: always`, and no item is under way. */
  | { kind: 'no-item'; specDir: string }
  | { kind: 'unreadable'; specDir: string; problem: string }
  | ItemGuardState;

export interface ItemGuardState {
  kind: 'item';
  specDir: string;
  id: string;
  node: string;
  /** Whether the node is a gate, which waits for a person. */
  atGate: boolean;
  codeLocked: boolean;
  /** The item's documents that are downstream of an open gate. */
  closed: string[];
  bug: boolean;
  mayLand: boolean;
  /** The git command by which a dependent item follows its parent, which is allowed even while code is locked. */
  follows?: string;
  /** The team's own words, with which a comment may answer a gate. */
  words?: Config['words'];
}

export type ActiveGuardState = Exclude<GuardState, { kind: 'silent' }>;

/** The item that a refusal's commands are for. */
export function itemOf(guardState: GuardState): { id?: string } {
  return guardState.kind === 'item' ? guardState : {};
}

export const SILENT: GuardState = { kind: 'silent' };

export interface Permission {
  decision: 'allow' | 'ask' | 'deny';
  reason: string;
}

export function isCodeLocked(guardState: GuardState): guardState is ActiveGuardState {
  return guardState.kind === 'item' ? guardState.codeLocked : guardState.kind !== 'silent';
}
