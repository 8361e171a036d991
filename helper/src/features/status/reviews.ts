// The last gate as GitHub has it now. The record was pushed before the review, so it need not hold the approval.
import type { ItemVerifier, Verification } from '../../core/ports/tracker.ts';
import { approvalsOf } from '../../core/process/approvals.ts';
import { contentAt } from '../../core/process/content.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import type { Item } from '../../core/process/item.ts';
import { standingSeal, type Approved } from '../../core/process/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { resolveCommit } from '../../repo/git/git.ts';
import { holdsProduct } from '../../repo/git/pushed.ts';
import { holdsEarlierForm } from '../../repo/git/seals.ts';
import { withFacts } from '../../repo/store/record-file.ts';
import { checkApproval, type ApprovalCheck, type GateRules } from './approval-check.ts';

const REVIEW_AGAIN = "An authorized user approves the pull request's latest commit, after its brief.";

/** A rebase can leave the reviewed commit out of a clone. Then only a recorded review counts: the helper saw its commit. */
function faultOfCommit(workspace: Workspace, item: Item, commit: string, isRecorded: boolean): string | undefined {
  if (!resolveCommit(workspace.root, commit)) return isRecorded ? undefined : 'it is of a commit that this clone lacks';
  const isSame = holdsProduct(workspace, commit, item) || holdsEarlierForm(workspace, commit, item);
  return isSame ? undefined : 'it is of a commit with other content';
}

/** Judges the item with the approvals that GitHub bears out, and without those that have lapsed. `refused` says why not. */
export async function withReviews(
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
