import { existsSync } from 'node:fs';
import { error, errorsIn, type Finding } from '../../core/documents/finding.ts';
import { Failure, messageOf } from '../../core/failure.ts';
import { allVerdicts, evaluate, type Position } from '../../core/process/evaluate.ts';
import { RECORD, TICKET } from '../../core/process/layout.ts';
import { WORK_ITEM } from '../../core/process/loops.ts';
import { latest } from '../../core/process/record.ts';
import { statusOf, type ItemStatus } from '../../core/process/status.ts';
import { assertTarget, hasReached } from '../../core/process/targets.ts';
import type { Verdict } from '../../core/process/verdict.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { changedItemIds } from '../../repo/git/changed-items.ts';
import { resolveCommit } from '../../repo/git/git.ts';
import { viewRepository } from '../../repo/git/repository.ts';
import { worktreeIds } from '../../repo/git/worktrees.ts';
import { listActiveItems, readActiveId } from '../../repo/store/active.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { readPosition, type Call } from '../../repo/store/locate.ts';
import { isPrivate, itemIds, itemPath, openWorkspace } from '../../repo/store/workspace.ts';
import { findOverlaps } from '../knowledge/index.ts';
import { judgementsAt, traceOf, type ProofWord, type Trace } from '../proof/index.ts';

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

/** An item that could not be judged from this checkout. */
export type Unjudged = Pick<ItemStatus, 'workItem' | 'next' | 'overlaps'> & {
  state: 'asleep' | 'unreadable';
  currentNode: null;
  phase: null;
  lane: null;
  tier: null;
  codeLocked: false;
};

/** Reports on each item, so that one unreadable item does not hide the others. */
function eachItem<Report>(
  workspace: Workspace,
  ids: readonly string[],
  report: (position: Position) => Report,
  unreadable: (finding: Finding, id: string) => Report,
): Report[] {
  const repository = viewRepository(workspace);
  return ids.map((id) => {
    try {
      return report(evaluate(loadSnapshot(workspace, id, repository)));
    } catch (thrown) {
      const fix = thrown instanceof Failure ? thrown.fix : 'Run: the-loop doctor';
      return unreadable(
        error('item-unreadable', { file: `${workspace.specDir}/${id}`, line: 1 }, messageOf(thrown), fix),
        id,
      );
    }
  });
}

export function status(call: Call): ItemStatus {
  return statusOf(readPosition(call));
}

function unjudged(workItem: string, state: Unjudged['state'], next: string): Unjudged {
  return { workItem, state, currentNode: null, phase: null, lane: null, tier: null, codeLocked: false, next };
}

export function statusOfAll(call: Call): (ItemStatus | Unjudged)[] {
  const workspace = openWorkspace(call.cwd, call.specDir);
  // A private item's folder stays when its branch is left, and its code does not.
  const elsewhere = listActiveItems(workspace.root).filter(
    ({ id }) =>
      isPrivate(workspace, id) &&
      id !== readActiveId(workspace) &&
      !unlessUnreadable(() => loadSnapshot(workspace, id).isLanded()),
  );
  const ids = itemIds(workspace).filter(
    (id) => !elsewhere.some((other) => other.id === id && resolveCommit(workspace.root, other.branch)),
  );
  const here = eachItem<ItemStatus | Unjudged>(workspace, ids, statusOf, ({ message, fix }, id) =>
    unjudged(id, 'unreadable', `${message} ${fix}`),
  );
  const worktrees = worktreeIds(workspace.root);
  const asleep = listActiveItems(workspace.root)
    .filter(({ id }) => !ids.includes(id) && !worktrees.includes(id))
    .map(({ id, branch }) => unjudged(id, 'asleep', `It is on ${branch}. Wake it with: the-loop start ${id}`));
  const apart = worktrees
    .filter((id) => !ids.includes(id))
    .map(
      (id) =>
        unlessUnreadable(() => status({ ...call, id })) ?? unjudged(id, 'unreadable', `See why: the-loop status ${id}`),
    );
  const open = here.filter(({ state }) => !['complete', 'history', 'abandoned'].includes(state));
  const overlaps = findOverlaps(
    workspace,
    new Set(ids),
    open.map(({ workItem }) => workItem),
  );
  return [...here, ...apart, ...asleep].map((each) => ({ ...each, overlaps: overlaps.get(each.workItem) ?? [] }));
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
