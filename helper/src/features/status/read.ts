import { existsSync } from 'node:fs';
import { errorsIn } from '../../core/documents/finding.ts';
import { allVerdicts, type Position } from '../../core/process/evaluate.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import { assertTarget, hasReached } from '../../core/process/graph/targets.ts';
import type { Verdict } from '../../core/process/graph/verdict.ts';
import { RECORD, TICKET } from '../../core/process/layout.ts';
import { latest } from '../../core/process/record/record.ts';
import { statusOf, type ItemStatus } from '../../core/process/status.ts';
import { changedItemIds } from '../../repo/git/item-branches.ts';
import { readPosition, type Call } from '../../repo/store/locate.ts';
import { itemIds, itemPath, openWorkspace } from '../../repo/store/workspace.ts';
import { judgementsAt, traceOf, type ProofWord, type Trace } from '../proof/index.ts';
import { eachItem } from './each-item.ts';

export { statusOfAll } from './board.ts';

/** The commands in this file only read: they take no lock and write nothing. */
export interface CheckOptions {
  through?: string;
  failOn?: 'unmet' | 'block';
  changed?: boolean;
  /** The branch that `changed` compares with. */
  base?: string;
}

export interface CheckReport {
  workItem: string;
  currentNode: string;
  target: string;
  ok: boolean;
  nodes: Verdict[];
  /** Each criterion's word, once the item has been proved. For a landed item, `trace` has them. */
  criteria?: { id: string; proof: ProofWord }[];
}

export function status(call: Call): ItemStatus {
  return statusOf(readPosition(call));
}

export function trace(call: Call): Trace {
  return traceOf(readPosition(call));
}

export function reportOf(
  position: Position,
  { through: target = 'ready', failOn = 'unmet' }: CheckOptions,
): CheckReport {
  const { item, current, findings } = position;
  const isFault = errorsIn(findings).some(({ remedy }) => remedy === undefined);
  const ok = hasReached(position, target) || (failOn === 'block' && !isFault);
  const nodes = allVerdicts(position).map((verdict, index) =>
    index === 0 ? { ...verdict, findings: [...verdict.findings, ...item.warnings] } : verdict,
  );
  const isProved = !position.landed && !position.codeLocked && latest(item.record, 'challenged');
  const criteria = isProved ? [...judgementsAt(position)].map(([id, { proof }]) => ({ id, proof })) : undefined;
  return { workItem: item.id, currentNode: current.id, target, ok, nodes, criteria };
}

export function check(call: Call, options: CheckOptions = {}): CheckReport {
  assertTarget(WORK_ITEM, options.through ?? 'ready');
  return reportOf(readPosition(call), options);
}

/**
 * Checks every item or, with `changed`, those that this branch touches. Then drafts and folders with no record are left
 * out, so that they cannot fail a pull request.
 */
export function checkAll(call: Call, options: CheckOptions = {}): CheckReport[] {
  const target = options.through ?? 'ready';
  assertTarget(WORK_ITEM, target);
  const workspace = openWorkspace(call.cwd, call.specDir);
  const node = WORK_ITEM.nodes[0]?.id ?? '';
  const hasRecord = (id: string): boolean =>
    existsSync(itemPath(workspace, id, RECORD)) || existsSync(itemPath(workspace, id, TICKET));
  const ids = options.changed ? changedItemIds(workspace, options.base).filter(hasRecord) : itemIds(workspace);
  return eachItem(
    workspace,
    ids,
    (position) => reportOf(position, options),
    (finding, workItem) => ({
      workItem,
      currentNode: node,
      target,
      ok: false,
      nodes: [{ node, status: 'block', findings: [finding] }],
    }),
  );
}
