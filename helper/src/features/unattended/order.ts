import { entriesOf, latest } from '../../core/process/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { findRecord } from '../../repo/store/find-record.ts';
import type { Ran } from './run-item.ts';

/** Why an item cannot be worked on yet, given how the run of its parent ended. It needs its parent's code to build on. */
export function parentObstacle(workspace: Workspace, after: string, ran: Ran | undefined): string | undefined {
  if (ran?.stopped === 'done') return undefined;
  if (ran && !ran.ok) return `It waits for ${after}, whose run was cut short.`;
  const record = findRecord(workspace, after);
  const isProved = entriesOf(record, 'receipt').some(({ purpose, outcome }) => !purpose && outcome === 'passed');
  return isProved || latest(record, 'sealed', 'closed') ? undefined : `It waits for ${after}, which is not proved yet.`;
}
