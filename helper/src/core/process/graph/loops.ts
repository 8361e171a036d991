import contribution from '../../../../generated/contribution.json';
import pullRequest from '../../../../generated/pull-request.json';
import workItem from '../../../../generated/work-item.json';
import { startOf, type Entry } from '../record/record.ts';
import type { Graph } from './graph.ts';

export const WORK_ITEM = workItem as Graph;

export const LOOPS = {
  'work-item': WORK_ITEM,
  'pull-request': pullRequest as Graph,
  contribution: contribution as Graph,
};

export function graphOf(record: readonly Entry[]): Graph {
  return LOOPS[startOf(record)?.loop ?? 'work-item'];
}

/**
 * Whether the item is a contribution, a guest on someone else's thread: it sets no label, commits none of its own
 * files, and closes nothing.
 */
export function isContribution({ record }: { record: readonly Entry[] }): boolean {
  return startOf(record)?.loop === 'contribution';
}
