import { errorsIn } from '../documents/finding.ts';
import type { Position } from './evaluate.ts';
import { indexOf, type Node } from './graph/graph.ts';
import { nodeFindings } from './graph/judge.ts';
import { documentsOf } from './item.ts';
import { openComments } from './record/comments.ts';
import { roundsOf } from './record/witness.ts';

export function isReview({ reviewer }: Node): boolean {
  return reviewer !== undefined;
}

/** Whether the agent has this node's document still to write, or to renew. */
function isDue({ item }: Position, node: Node): boolean {
  return nodeFindings(item, node).some(({ remedy }) => remedy === 'edit');
}

/**
 * The current node, and those after it whose documents are handed over in the same action: the specs that one reply
 * approves, or the reviews of one diff.
 */
export function dueTogether(position: Position): Node[] {
  const { item, current, sentBack } = position;
  const role = current.document?.role;
  const isAlike = (node: Node): boolean =>
    node.document?.role === role && (role === 'spec' || (role === 'review' && isReview(node)));
  if (sentBack || openComments(item.record).length > 0 || !isAlike(current)) return [current];
  const later = item.graph.nodes.slice(indexOf(item.graph, current.id) + 1).filter(({ id }) => !item.skips.has(id));
  const end = later.findIndex((node) => !isAlike(node));
  return [current, ...later.slice(0, end < 0 ? undefined : end).filter((node) => isDue(position, node))];
}

/** The reviews that can begin while the mutants run, since the tests have passed. */
export function dueBesideMutants(position: Position): Node[] {
  const { item, findings } = position;
  if (errorsIn(findings).some(({ code }) => code !== 'challenge-due') || findings.length === 0) return [];
  // Only the mutants' run tells whether a later edit is of comments alone.
  const isFirst = (node: Node): boolean => roundsOf(item, node).length === 0 && documentsOf(item, node).length === 0;
  return item.graph.nodes.filter(
    (node) => isReview(node) && node.document?.role === 'review' && !item.skips.has(node.id) && isFirst(node),
  );
}
