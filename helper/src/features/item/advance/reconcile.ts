import { join } from 'node:path';
import { withApprovalKeys, withoutApprovalKeys } from '../../../core/documents/edits.ts';
import { approvalsOfDocument, approvedText } from '../../../core/process/approvals.ts';
import { evaluate, type Position } from '../../../core/process/evaluate.ts';
import { nodesThrough } from '../../../core/process/graph/graph.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { declaredRisk, recordedRisk } from '../../../core/process/graph/risk.ts';
import { hasOwnSeal } from '../../../core/process/graph/targets.ts';
import { documentsOf, titleOf } from '../../../core/process/item.ts';
import { CAPABILITIES_DIR, STATE } from '../../../core/process/layout.ts';
import { pullRequestEntry, pullRequestsOf } from '../../../core/process/pull-requests.ts';
import { needsMigration } from '../../../core/process/record/carried.ts';
import { haltOf, standingSeal, type Fact } from '../../../core/process/record/record.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { renderState } from '../../../core/process/status.ts';
import { readText } from '../../../repo/files/disk.ts';
import { addFolderMarks } from '../../../repo/files/folder-marks.ts';
import { isFolderCommitted, writeJson, writeMarkdown } from '../../../repo/files/renderings.ts';
import { editTyped, exemptFromLinters } from '../../../repo/files/write.ts';
import { digestOf } from '../../../repo/git/changes.ts';
import { saveChangesAtCodeLock } from '../../../repo/git/locked-tree.ts';
import { port } from '../../../repo/ports.ts';
import { editDocument, removeScaffold } from '../../../repo/store/item-files.ts';
import type { LockedItem } from '../../../repo/store/locate.ts';
import { readAttempts } from '../../../repo/store/run/attempts.ts';
import { saveOwnWork } from '../../../repo/store/run/ownership.ts';
import { itemPath } from '../../../repo/store/workspace.ts';
import { planDeltas, textsOnOtherBranches } from '../../knowledge/index.ts';
import { hasResults, writeResults, keepPictures } from '../../proof/index.ts';
import { DERIVED, dueSeal, stampFor } from '../../review/index.ts';

function writeDerived({ workspace, id }: LockedItem, position: Position, name: string): boolean {
  const text = DERIVED[name]?.(position);
  return text !== undefined && writeMarkdown(workspace, id, name, text);
}

/** Rewrites the derived documents of the nodes reached. True if one was missing or out of date. */
function derive(locked: LockedItem, position: Position): boolean {
  const { graph, skips } = position.item;
  if (graph !== WORK_ITEM) return false;
  const names = nodesThrough(graph, position.current)
    .filter(({ id, document }) => document?.role === 'derived' && !skips.has(id))
    .flatMap(({ document }) => document?.names ?? []);
  const listed = pullRequestsOf(position.item.record).length > 0 ? [...names, 'evidence/pull-requests.md'] : names;
  return listed.filter((name) => writeDerived(locked, position, name)).length > 0;
}

/**
 * Records at once what a new delta was written against, and applies the deltas when the item reaches their node. True
 * if it did either.
 */
function applyDeltas({ workspace, record }: LockedItem, { item, findings }: Position): boolean {
  if (!item.isOnItsBranch()) return false;
  const isDue = findings[0]?.code === 'delta-unfolded';
  const { bases, files, folded } = planDeltas(item, (file) =>
    isDue ? textsOnOtherBranches(workspace.root, file) : [],
  );
  if (bases.length > 0) record(...bases);
  if (!isDue) return bases.length > 0;
  if (files.size > 0) exemptFromLinters(join(workspace.root, CAPABILITIES_DIR));
  for (const [file, text] of files) editTyped(join(workspace.root, file), () => text);
  record(...folded);
  return true;
}

/** Binds the approvals of an item from format 1 to where its edits apply now. */
function migrationFacts(item: Item): Fact[] {
  if (!needsMigration(item.record) || !item.isOnItsBranch()) return [];
  const { changes } = item.diff();
  return [{ type: 'carried', why: 'format', from: digestOf(changes, 'firstDigest'), to: digestOf(changes) }];
}

function dueFact(position: Position): Fact | undefined {
  const { item, current, findings } = position;
  const { tier } = declaredRisk(item);
  if (tier > recordedRisk(item).tier) return { type: 'tier-raised', tier };
  if (findings.some(({ code }) => code === 'review-unstamped')) return stampFor(item, current);
  const seal = dueSeal(position);
  if (seal) return seal;
  const listed = pullRequestsOf(item.record).map(({ url }) => url);
  const pull = item.childItems().find((child) => child.pull && !listed.includes(child.pull.url))?.pull;
  return pull && pullRequestEntry(pull, false);
}

/**
 * Copies the record's approvals into front matter, for readers. An adopted approval is left as it is until the record
 * has one.
 */
function mirrorApprovals({ workspace, id }: LockedItem, { item }: Position): void {
  for (const document of item.documents.values()) {
    if (approvedText(item.record, document.name) === undefined || document.faults.length > 0) continue;
    const approvals = approvalsOfDocument(item.record, document);
    const approvedBy = [...new Set(approvals.map(({ by }) => by))];
    const { status, approvedSha256 } = document.frontMatter;
    if (approvedBy.length > 0 ? status === 'approved' && approvedSha256 === document.digest : status !== 'approved')
      continue;
    editDocument(workspace, id, document.name, (now) =>
      approvedBy.length > 0
        ? withApprovalKeys(now, { approvedBy, digest: document.digest, via: approvals[0]?.via })
        : withoutApprovalKeys(now),
    );
  }
}

/** Removes the templates that nobody wrote in, and that the lane no longer asks for. */
function removeUnusedTemplates({ workspace, id }: LockedItem, { item }: Position): void {
  const skipped = item.graph.nodes.filter((node) => node.who === 'agent' && item.skips.has(node.id));
  for (const { name } of skipped.flatMap((node) => documentsOf(item, node)))
    removeScaffold(workspace, id, name, titleOf(item));
}

export function render({ workspace, id }: LockedItem, position: Position): void {
  addFolderMarks(itemPath(workspace, id));
  port('writeLocalTicket')(workspace, position.item);
  const [path, state] = [
    itemPath(workspace, id, STATE),
    renderState(position, readAttempts(workspace.root, id)?.streak ?? 0),
  ];
  const saved = readText(path);
  if (saved === state || (saved?.startsWith('{') && !saved.includes('\n=======') && isFolderCommitted(workspace, id)))
    return;
  writeJson(path, state);
}

/**
 * Does the helper's own work (derived documents, deltas, stamps, the seal) until the item waits for someone else. With
 * nothing new it writes nothing.
 */
export function reconcile(locked: LockedItem): Position {
  let position = evaluate(locked.load());
  if (position.item.isLanded() || position.merged) return position;
  locked.record(...migrationFacts(position.item));

  for (let steps = position.item.graph.nodes.length; steps > 0 && !haltOf(position.item.record); steps--) {
    const derived = applyDeltas(locked, position) || derive(locked, position);
    const fact = dueFact(position);
    if (fact?.type === 'sealed') keepPictures(locked, position.item);
    if (fact) locked.record(fact);
    if (!fact && !derived) break;
    position = evaluate(locked.load());
  }
  if (position.item.isOnItsBranch()) {
    const { root } = locked.workspace;
    saveChangesAtCodeLock(locked.workspace, locked.id, position.codeLocked, position.item.diff);
    if (!haltOf(position.item.record)) saveOwnWork(root, locked.id, position.item.diff().uncommitted);
  }

  if (hasResults(position)) writeResults(locked, position);
  removeUnusedTemplates(locked, position);
  // What was pushed for the review is what lands.
  if (!hasOwnSeal(position) || !standingSeal(position.item.record)?.awaits) mirrorApprovals(locked, position);
  render(locked, position);
  return position;
}
