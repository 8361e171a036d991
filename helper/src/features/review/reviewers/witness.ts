import { refusal } from '../../../core/failure.ts';
import { readReport, REPORT_FORM, type Report } from '../../../core/process/change/review-report.ts';
import { pathsToReview } from '../../../core/process/change/seen.ts';
import { evaluate, type Position } from '../../../core/process/evaluate.ts';
import { indexOf, isBeforeCode, nodeNamed, type Node } from '../../../core/process/graph/graph.ts';
import { documentsOf } from '../../../core/process/item.ts';
import { openComments } from '../../../core/process/record/comments.ts';
import { entriesOf } from '../../../core/process/record/record.ts';
import type { Reviewed } from '../../../core/process/record/review-entries.ts';
import { roundsOf } from '../../../core/process/record/witness.ts';
import { isReview } from '../../../core/process/together.ts';
import { plain } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';
import { locate, readPosition, withItem, type Call, type LockedItem } from '../../../repo/store/locate.ts';
import type { Caller } from '../../../repo/store/person.ts';
import {
  readAssignment,
  saveAssignment,
  saveBranchReport,
  type Assignment,
} from '../../../repo/store/run/assignments.ts';
import { saveVersions } from '../../../repo/store/run/versions.ts';
import { homeWorkspace, openWorkspace } from '../../../repo/store/workspace.ts';
import { withoutRoot } from '../../../testing/running/log.ts';
import { haveTestsPassed } from '../../proof/index.ts';
import { commentFacts } from '../comments.ts';
import { reviewSubject, writeRound } from '../stamp.ts';
import { branchBrief } from './branch-brief.ts';
import { reviewerBrief } from './brief.ts';

export interface Briefed {
  prompt: string;
  model?: string;
  assignment: Assignment;
}

const MOST_REDONE = 3;

/** The review that this reviewer can do now. The tests must have passed, so that it reads code that works. */
function dueNode(position: Position, reviewer: string): Node | undefined {
  const { item, current, codeLocked } = position;
  const isReached = (node: Node): boolean =>
    indexOf(item.graph, node.id) <= indexOf(item.graph, current.id) ||
    (node.document?.role === 'review' && (isReview(current) || (!codeLocked && haveTestsPassed(item))));
  return item.graph.nodes.find(
    (node) =>
      node.reviewer === reviewer &&
      !item.skips.has(node.id) &&
      isBeforeCode(item.graph, node) === codeLocked &&
      isReached(node),
  );
}

function briefAt(locked: LockedItem, call: Call, reviewer: string): Briefed | undefined {
  const { workspace, id } = locked;
  const position = evaluate(locked.load());
  const { item } = position;
  const node = position.landed ? undefined : dueNode(position, reviewer);
  if (!node) return undefined;
  const open = openComments(item.record).flatMap((comment) => (comment.node === node.id ? comment.ref : []));
  if (open.length > 0)
    throw refusal(`${list(open)} of this reviewer's last round must be answered first.`, 'Run: the-loop advance');
  const files = saveVersions(workspace, item, pathsToReview(item, !position.codeLocked));
  return {
    prompt: reviewerBrief(workspace, position, node),
    model: homeWorkspace(workspace).config.reviewModel?.toLowerCase(),
    assignment: {
      call: { cwd: call.cwd, id, repository: call.repository },
      node: node.id,
      subject: reviewSubject(item, node),
      files,
      redone: 0,
    },
  };
}

/** The brief for a reviewer that is about to start, on the item or on its part in another repository. */
export async function briefReviewer(call: Call, reviewer: string): Promise<Briefed> {
  const { item, current } = readPosition(call);
  const parts = item.childItems().flatMap(({ repository, checkout }) => (checkout ? { ...call, repository } : []));
  for (const each of [call, ...parts]) {
    const briefed = await withItem(each, (locked) => briefAt(locked, each, reviewer));
    if (briefed) return briefed;
  }
  throw refusal(
    `No ${reviewer} review is due: ${item.id} is at ${current.id}.`,
    'Run the-loop advance, and do what it says.',
  );
}

export function briefForBranch(root: string, call: Call, base: string | undefined): Briefed {
  const prompt = branchBrief(call, base);
  saveBranchReport(root);
  return {
    prompt,
    model: openWorkspace(call.cwd).config.reviewModel?.toLowerCase(),
    assignment: { call: { cwd: call.cwd }, node: '', files: {}, redone: 0 },
  };
}

function recordRound(
  locked: LockedItem,
  assignment: Assignment,
  who: Pick<Reviewed, 'agent' | 'model'>,
  { findings, breaks }: Report,
): void {
  const { workspace, load, record } = locked;
  const { item, landed } = evaluate(load());
  const node = nodeNamed(item.graph, assignment.node);
  const { subject } = assignment;
  if (
    landed ||
    !subject ||
    !node?.reviewer ||
    entriesOf(item.record, 'reviewed').some(({ agent }) => agent === who.agent)
  )
    return;
  const author = `the ${node.reviewer} reviewer`;
  // A design has no code to try.
  const isBuilt = !isBeforeCode(item.graph, node);
  const given = findings.map(({ test, ...finding }) => ({
    ...finding,
    ...(isBuilt && { test }),
    author,
    origin: 'reviewer' as const,
    node: node.id,
  }));
  const comments = commentFacts(workspace, item, given);
  // The findings are saved first, so that a crash can lose a pass and never a finding.
  record(...comments);
  writeRound(locked, item, node, {
    who: `${author}${who.model ? ` (${plain(who.model)})` : ''}, round ${roundsOf(item, node).length + 1} that the-loop witnessed`,
    findings: comments.map(({ ref, where, text }) => `${ref} ${plain(where)}: ${plain(text)}`),
  });
  const document = documentsOf(load(), node)[0]?.digest ?? '';
  record(
    {
      type: 'reviewed',
      node: node.id,
      reviewer: node.reviewer,
      ...who,
      document,
      files: assignment.files,
      findings: comments.map(({ ref }) => ref),
      ...(isBuilt && breaks.length > 0 && { breaks }),
    },
    { type: 'stamp', node: node.id, document, ...subject },
  );
}

/** Records a reviewer's first valid report. For a malformed one it gives what the reviewer is told, to make it again. */
export async function takeReport(
  root: string,
  caller: Caller,
  who: Pick<Reviewed, 'agent' | 'model'>,
  message: string,
): Promise<string | undefined> {
  const assignment = readAssignment(root, who.agent);
  if (!assignment || assignment.isClosed) return undefined;
  const call = { ...caller, ...assignment.call };
  // This also turns a path from the disk's root into one from the repository's.
  const report = readReport(withoutRoot(message, assignment.subject ? locate(call).workspace.root : root));
  if (typeof report === 'string') {
    const redone = assignment.redone + 1;
    saveAssignment(root, who.agent, { ...assignment, redone, isClosed: redone > MOST_REDONE });
    return redone > MOST_REDONE ? undefined : `Your report cannot be recorded. ${report}\n\n${REPORT_FORM}`;
  }
  if (assignment.subject) await withItem(call, (locked) => recordRound(locked, assignment, who, report));
  else saveBranchReport(root, message);
  saveAssignment(root, who.agent, { ...assignment, isClosed: true });
  return undefined;
}
