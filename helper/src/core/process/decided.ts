import type { Person } from './record.ts';
import type { ItemStatus } from './status.ts';

export interface Decided extends Person, Pick<ItemStatus, 'workItem' | 'currentNode' | 'codeLocked' | 'next'> {
  decision: string;
  summary: string;
}
