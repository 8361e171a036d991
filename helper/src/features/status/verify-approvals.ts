import { join } from 'node:path';
import { refusal } from '../../core/failure.ts';
import { once } from '../../core/once.ts';
import type { ItemVerifier, Verification } from '../../core/ports/tracker.ts';
import { approvalsOf } from '../../core/process/approvals.ts';
import type { ChildItem } from '../../core/process/child-items.ts';
import { contentAt, includes } from '../../core/process/content.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import { howToPort } from '../../core/process/graph/targets.ts';
import { isProductPath, RECORD } from '../../core/process/layout.ts';
import { latest, standingSeal, type Approved } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { readText } from '../../repo/files/disk.ts';
import { readBaseBranch, type BaseBranch } from '../../repo/git/choose-base.ts';
import { resolveCommit } from '../../repo/git/git.ts';
import { holdsProduct } from '../../repo/git/pushed.ts';
import { viewRepository } from '../../repo/git/repository.ts';
import { holdsEarlierForm } from '../../repo/git/seals.ts';
import { port, slash } from '../../repo/ports.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import type { Call } from '../../repo/store/locate.ts';
import { parseRecord, withFacts } from '../../repo/store/record-file.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { APPROVE_AGAIN, checkApproval, unverifiable, type ApprovalCheck, type GateRules } from './approval-check.ts';
import { checkAll, reportOf, type CheckOptions, type CheckReport } from './read.ts';

// The last gate as GitHub has it now. The record was pushed before the review, so it need not hold the approval.

const REVIEW_AGAIN = "An authorized user approves the pull request's latest commit, after its brief.";

/** A rebase can leave the reviewed commit out of a clone. Then only a recorded review counts: the helper saw its commit. */
function faultOfCommit(workspace: Workspace, item: Item, commit: string, isRecorded: boolean): string | undefined {
  if (!resolveCommit(workspace.root, commit)) return isRecorded ? undefined : 'it is of a commit that this clone lacks';
  const isSame = holdsProduct(workspace, commit, item) || holdsEarlierForm(workspace, commit, item);
  return isSame ? undefined : 'it is of a commit with other content';
}

/** Judges the item with the approvals that GitHub bears out, and without those that have lapsed. `refused` says why not. */
async function withReviews(
  rules: GateRules,
  workspace: Workspace,
  position: Position,
  verifier: () => Promise<ItemVerifier>,
): Promise<{ position: Position; refused: ApprovalCheck[] }> {
  const { item, verdicts } = position;
  const gate = item.graph.nodes.find((node) => node.gate?.approves === 'result');
  const verdict = verdicts.find(({ node }) => node === gate?.id);
  if (!gate || !verdict || /skipped|waived/.test(verdict.status)) return { position, refused: [] };
  const content = contentAt(item, gate);
  const recorded = approvalsOf(item.record, content).filter(({ route }) => route === 'github');
  if (recorded.length === 0 && !standingSeal(item.record)?.awaits) return { position, refused: [] };

  const { verify, listReplies } = await verifier();
  const replies = (await listReplies(gate.id, content)).filter(
    ({ source }) => !recorded.some((each) => each.source === source),
  );
  const refused: ApprovalCheck[] = [];
  const dropped = new Set<object>();
  for (const approval of [...recorded, ...replies] as (Approved & { v?: number })[]) {
    const isRecorded = !replies.includes(approval);
    const said = await verify(approval);
    // Format 1 sealed only after the review, so it cannot tell on which base that was given.
    const fault =
      'commit' in said && said.commit && approval.v !== 1 && faultOfCommit(workspace, item, said.commit, isRecorded);
    const found: Verification = fault ? { fault, hasLapsed: true } : said;
    const check = await checkApproval(rules, () => Promise.resolve(found), approval);
    // A false claim stays in the record, and fails the gate there.
    if (isRecorded ? !('hasLapsed' in found) : check.status === 'verified') continue;
    dropped.add(approval);
    refused.push({ ...check, fix: REVIEW_AGAIN });
  }
  const isKept = (entry: object): boolean => !dropped.has(entry);
  const record = withFacts(item.record.filter(isKept), replies.filter(isKept));
  return { position: evaluate({ ...item, record }), refused };
}

export interface VerifiedReport extends CheckReport {
  /** Whether the item is at its target, whatever its approvals are worth. */
  reached: boolean;
  approvals: ApprovalCheck[];
}

export interface GateOptions extends CheckOptions {
  verifyApprovals?: boolean;
  requireItem?: boolean;
}

async function checkItem(
  rules: GateRules,
  { item, verdicts }: Position,
  verifier: () => Promise<ItemVerifier>,
): Promise<ApprovalCheck[]> {
  const gates = item.graph.nodes.filter(({ gate }) => gate && gate.approves !== 'selection');
  const gatesThat = (status: string): typeof gates =>
    gates.filter(({ id }) => verdicts.some((verdict) => verdict.node === id && verdict.status === status));
  const standing = new Set(gatesThat('pass').flatMap((gate) => approvalsOf(item.record, contentAt(item, gate))));
  // An approval in chat has no reply to verify. Drop it when a later gate has approved the same text again.
  const atGates = [...standing].filter(({ via }) => !via);
  for (const approval of standing)
    if (approval.via && atGates.some((later) => includes(later, approval))) standing.delete(approval);
  const checks: ApprovalCheck[] = [];
  for (const approval of standing)
    checks.push(await checkApproval(rules, async (each) => (await verifier()).verify(each), approval));
  for (const { id } of gatesThat('waived'))
    checks.push(unverifiable(rules.config, id, 'This gate was waived, not approved.', APPROVE_AGAIN));
  if (checks.length > 0) return checks;
  const fix = `Have another account approve at a gate. If the lane has none: the-loop select ${item.id} --with human-approval`;
  return [unverifiable(rules.config, 'phase-selection', 'Nobody has approved anything of this item.', fix)];
}

/** The approvals that a finished child item's seal rests on. They were given on its pull request. */
async function checkChildItem(
  rules: GateRules,
  { root }: Workspace,
  id: string,
  child: ChildItem,
): Promise<ApprovalCheck[]> {
  const { repository, folder, pull } = child;
  const file = `${folder}/${RECORD}`;
  const record = parseRecord(readText(join(root, file)) ?? '', file).entries;
  const seal = latest(record, 'sealed');
  const verifier = once(async () => (await rules.verifier()).forPullRequest({ repository, number: pull?.number ?? 0 }));
  const verify = once(async () => (await verifier()).forItem({ id, record }));
  const checks: ApprovalCheck[] = [];
  for (const approval of seal ? approvalsOf(record, seal) : [])
    checks.push(await checkApproval({ ...rules, verifier }, async (each) => (await verify()).verify(each), approval));
  if (checks.length === 0)
    checks.push(unverifiable(rules.config, 'human-approval', 'Nobody has approved what it sealed.', APPROVE_AGAIN));
  return checks.map((check) => ({ ...check, repository, message: `In ${repository}: ${check.message}` }));
}

/**
 * The changed product files that are in no item's diff. A record says where its item began, so a false one could leave
 * part of the pull request out of what was approved.
 */
function uncoveredPaths({ specDir }: Workspace, base: BaseBranch, positions: readonly Position[]): string[] {
  const covered = positions.flatMap(({ item }) => {
    const earlier = new Set(base.changedUntil(item.diff().base));
    return item.diff().changes.flatMap(({ path }) => (earlier.has(path) ? [] : path));
  });
  const known = new Set(covered);
  return base.changedUntil('HEAD').filter((path) => isProductPath(path, specDir) && !known.has(path));
}

/**
 * Adds to each report what GitHub says of its approvals. It uses the base branch's config, which a pull request cannot
 * change.
 */
async function verifyApprovals(
  call: Call,
  workspace: Workspace,
  base: BaseBranch,
  reports: readonly CheckReport[],
  options: CheckOptions,
): Promise<VerifiedReport[]> {
  const config = base.config();
  const rules = { config, verifier: once(() => port('tracker').openVerifier(workspace.root, call.env, config)) };
  const repository = viewRepository(workspace);
  const positions = reports
    .filter(({ workItem, nodes }) => !base.hasSeal(workItem) && nodes[0]?.findings[0]?.code !== 'item-unreadable')
    // Only the real base says what has landed. A record could name any branch that holds its seal.
    .map(({ workItem }) => loadSnapshot(workspace, workItem, { ...repository, hasSeal: () => false }))
    .map(evaluate);
  const uncovered = uncoveredPaths(workspace, base, positions);
  const verified: VerifiedReport[] = [];
  for (const report of reports) {
    const pushed = positions.find(({ item }) => item.id === report.workItem);
    if (!pushed) {
      verified.push({ ...report, reached: report.ok, approvals: [] });
      continue;
    }
    const verifier = once(async () => (await rules.verifier()).forItem(pushed.item));
    const { position, refused } = await withReviews(rules, workspace, pushed, verifier);
    const judged = reportOf(position, options);
    const approvals = [...(await checkItem(rules, position, verifier)), ...(judged.ok ? [] : refused)];
    if (!judged.ok && loadSnapshot(workspace, report.workItem, repository).isLanded())
      approvals.push({
        node: 'complete',
        status: 'failed',
        message: 'It has landed on another branch.',
        fix: howToPort(position.item),
      });
    for (const child of position.item.childItems())
      if (child.state === 'done') approvals.push(...(await checkChildItem(rules, workspace, report.workItem, child)));
    if (uncovered.length > 0) {
      const message = `The pull request changes ${list(uncovered)} outside any item's diff.`;
      approvals.push(unverifiable(config, 'complete', message, 'Move that change to a pull request of its own.'));
    }
    verified.push({
      ...judged,
      reached: judged.ok,
      ok: judged.ok && approvals.every(({ status }) => status !== 'failed'),
      approvals,
    });
  }
  return verified;
}

/** `check --changed`, as the gate of a pull request. */
export async function checkPullRequest(call: Call, options: GateOptions): Promise<CheckReport[]> {
  const reports = checkAll(call, options);
  const workspace = openWorkspace(call.cwd, call.specDir);
  const base = readBaseBranch(workspace, options.base);
  if (options.requireItem && reports.every(({ workItem }) => base.hasSeal(workItem))) {
    throw refusal(
      'This branch carries no open item, and --require-item asks for one.',
      `Start one with ${slash('work-on')} TITLE, and commit the item's folder with the change.`,
    );
  }
  return options.verifyApprovals ? verifyApprovals(call, workspace, base, reports, options) : reports;
}
