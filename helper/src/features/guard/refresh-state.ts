import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { explain, misuse } from '../../core/failure.ts';
import { approvedText } from '../../core/process/approvals.ts';
import { evaluateUntilCode, type Position } from '../../core/process/evaluate.ts';
import { indexOf, isBeforeCode } from '../../core/process/graph/graph.ts';
import { LOOPS } from '../../core/process/graph/loops.ts';
import { isBug } from '../../core/process/item.ts';
import { CONFIG_FILES, RECORD } from '../../core/process/layout.ts';
import { followCommand } from '../../core/process/parent.ts';
import { haltOf, landingAuthority, latest, startOf } from '../../core/process/record/record.ts';
import type { Checkout, Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import { operationInProgress, readBranch } from '../../repo/git/checkout.ts';
import { saveChangesAtCodeLock } from '../../repo/git/locked-tree.ts';
import { activeWorkspace } from '../../repo/kinds/linked-checkouts.ts';
import { readActiveItem, readActiveItemFile } from '../../repo/store/active-item-file.ts';
import { readActiveId } from '../../repo/store/active.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { readRecord, readRecordBackup } from '../../repo/store/record-file.ts';
import { activeItemFile, guardStateFile, itemRunFile } from '../../repo/store/run/run-files.ts';
import { homeWorkspace, itemPath, openLeniently } from '../../repo/store/workspace.ts';
import { cacheEntry, statFiles } from './state-cache.ts';
import { SILENT, type GuardState, type ItemGuardState } from './state.ts';

/** The documents that may not be written yet, being past the next unanswered gate. Those approved before stay open. */
function closedDocuments({ item, current, codeLocked }: Position): string[] {
  const ahead = item.graph.nodes.slice(indexOf(item.graph, current.id));
  const gate = ahead.findIndex(({ id, gate: isGate }) => isGate && !item.skips.has(id));
  if (!codeLocked || gate < 0) return [];
  return ahead
    .slice(gate)
    .flatMap(({ document }) => (document?.names ?? []).map((name) => ({ name, role: document?.role })))
    .filter(
      ({ name, role }) =>
        approvedText(item.record, name) === undefined && !(role === 'tasks' && item.documents.has(name)),
    )
    .map(({ name }) => name);
}

function guardStateAt(position: Position, specDir: string): ItemGuardState {
  const { item, current, codeLocked } = position;
  const followed = latest(item.record, 'followed');
  return {
    kind: 'item',
    specDir,
    id: item.id,
    node: current.id,
    atGate: current.gate !== undefined,
    codeLocked,
    closed: closedDocuments(position),
    bug: isBug(item),
    mayLand: landingAuthority(item.record) !== undefined,
    follows: followed && followCommand(followed),
    words: item.config.words,
  };
}

function sourcesOf(workspace: Workspace, id: string | undefined): string[] {
  const { root, gitDir } = workspace;
  const early = Object.values(LOOPS)
    .flatMap((graph) => graph.nodes.filter((node) => isBeforeCode(graph, node)))
    .flatMap(({ document }) => document?.names ?? []);
  const ofItem = id ? [RECORD, ...early].map((name) => itemPath(workspace, id, name)) : [];
  return [
    activeItemFile(root, readBranch(workspace)),
    ...CONFIG_FILES.map((file) => join(root, file)),
    join(PLUGIN_ROOT, 'helper', 'dist', 'hook.cjs'),
    // A commit or a fetch may have brought the item's seal to its base branch.
    ...['logs/HEAD', 'reftable/tables.list', 'FETCH_HEAD'].map((name) => join(gitDir, name)),
    ...ofItem,
    ...(id ? [itemRunFile(root, id, 'decisions.jsonl')] : []),
    ...(workspace.child ? sourcesOf(workspace.child.origin, id) : []),
  ];
}

function judge(workspace: Workspace, id: string | undefined): GuardState {
  const { specDir, config, root } = workspace;
  if (config.guard === 'off') return SILENT;
  const idle: GuardState = config.guard === 'always' ? { kind: 'no-item', specDir } : SILENT;
  const activeItem = activeItemFile(root, readBranch(workspace));
  if (id === undefined && existsSync(activeItem) && !readActiveItemFile(activeItem))
    throw misuse(`${activeItem} is damaged.`, 'Name the item again with: the-loop start ID');
  if (id === undefined) return idle;
  // A pause must hold even when nothing else of the item can be read.
  const origin = homeWorkspace(workspace);
  const halt = haltOf(unlessUnreadable(() => readRecord(origin, id).entries) ?? readRecordBackup(origin, id));
  if (halt) return halt.type === 'paused' ? SILENT : idle;
  const snapshot = loadSnapshot(workspace, id);
  if (!startOf(snapshot.record))
    throw misuse(`${snapshot.folder}/${RECORD} is missing.`, `Restore it from git, or run: the-loop start ${id}`);
  if (snapshot.isLanded()) return idle;
  const position = evaluateUntilCode(snapshot);
  if (!operationInProgress(workspace))
    unlessUnreadable(() => saveChangesAtCodeLock(workspace, id, position.codeLocked, snapshot.diff));
  return guardStateAt(position, specDir);
}

/** Works out the guard state from the files, and caches it. An item that cannot be read keeps its code locked. */
export function refreshGuardState(checkout: Checkout): GuardState {
  const here = openLeniently(checkout);
  const workspace = unlessUnreadable(() => activeWorkspace(here, openLeniently)) ?? here;
  const id = readActiveId(workspace);
  const outer = readActiveItem(here.root, readBranch(here))?.outer;
  // This child item's parent cannot be found now. Do not cache that: a change in the home repository may bring it back.
  if (outer && !workspace.child) return judge(here, undefined);
  const sources = sourcesOf(workspace, id);
  // Stat the files before reading them, so that one which changes meanwhile makes the cache a miss.
  const stamp = statFiles(sources);
  let guardState: GuardState;
  try {
    guardState = judge(workspace, id);
  } catch (thrown) {
    return { kind: 'unreadable', specDir: workspace.specDir, problem: explain(thrown) };
  }
  try {
    writeRunFile(
      checkout.root,
      guardStateFile(checkout.root, readBranch(checkout)),
      cacheEntry(guardState, sources, stamp),
    );
  } catch {
    // The cache is optional: a read-only checkout still works, only more slowly.
  }
  return guardState;
}
