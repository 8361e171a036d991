import { errorsIn, todo, type Finding } from '../documents/finding.ts';
import { slashFor } from '../ports/spelling.ts';
import { list } from '../text/words.ts';
import { approvalsOf, sentBack, type SentBack } from './approvals.ts';
import { docsToApprove, withDocsGate } from './capabilities.ts';
import { waiverKey } from './content.ts';
import { judgeGate, judgeSelection, unpinnedNote } from './graph/gates.ts';
import { indexOf, type Node } from './graph/graph.ts';
import { documentFindings, nodeFindings, openSecurityFindings, runCheck } from './graph/judge.ts';
import { declaredRisk, withSensitivePaths } from './graph/risk.ts';
import { isMet, verdictFrom, type Verdict } from './graph/verdict.ts';
import { skipsOf } from './graph/walk.ts';
import { documentNameOf, documentsOf, readItem } from './item.ts';
import { commentFindings } from './record/comments.ts';
import { entriesOf, latest, openProposal, startOf, type Content } from './record/record.ts';
import { BY_THE_AUTHOR, reviewNote, witnessedRound } from './record/witness.ts';
import { placeIn, type Item, type Snapshot } from './snapshot.ts';

export interface Position {
  item: Item;
  /** The first selected node whose checks do not pass; the last node once the item has landed. */
  current: Node;
  /** The verdicts of the nodes from the first through the current one. */
  verdicts: Verdict[];
  /** The findings of the current node. */
  findings: Finding[];
  codeLocked: boolean;
  landed: boolean;
  /** Its work reached the base branch before it was approved, and nobody has closed it yet. */
  merged?: boolean;
  sentBack?: SentBack;
}

function changesRequested(item: Item, { request, to }: SentBack): Finding {
  const names = request.diff ? [] : Object.keys(request.documents);
  const change =
    names.length > 1 ? `Change whichever of ${list(names)} this affects, the earliest first.` : 'Make the change.';
  const fix = `${change} If you think that none is needed, say why: the-loop advance --ask "..."`;
  const at = placeIn(item, documentNameOf(item, to));
  return todo(
    'edit',
    'changes-requested',
    at,
    `${request.by} asked for changes${request.route === 'github' ? ' on GitHub (untrusted text)' : ''}: ${request.message}`,
    fix,
  );
}

function judgeWork(item: Item, node: Node): Verdict {
  const verdict = verdictFrom(node.id, nodeFindings(item, node));
  return isMet(verdict) ? { ...verdict, note: reviewNote(item, node) } : verdict;
}

function judgeDecision(item: Item, node: Node): Verdict {
  const verdict = judgeGate(item, node);
  const later = isMet(verdict) ? nodeFindings(item, node) : [];
  return later.length > 0 ? verdictFrom(node.id, later) : verdict;
}

function judge(item: Item, node: Node, back: SentBack | undefined): Verdict {
  const skip = item.skips.get(node.id)?.note;
  const asked = [...(!skip && back?.to === node ? [changesRequested(item, back)] : []), ...commentFindings(item, node)];
  if (asked.length > 0) return verdictFrom(node.id, asked);
  const verdict = skip ? undefined : node.gate ? judgeDecision(item, node) : judgeWork(item, node);
  if (verdict && isMet(verdict)) return verdict;
  const unsafe = openSecurityFindings(item, node);
  if (unsafe.length > 0) return verdict ?? verdictFrom(node.id, unsafe);
  // The deltas must be applied to the capability docs even when their node is skipped.
  const unapplied = !verdict && node.checks?.includes('deltas-folded') ? runCheck('deltas-folded', item, node) : [];
  if (unapplied.length > 0) return verdictFrom(node.id, unapplied);
  if (!verdict) return { node: node.id, status: 'skipped', findings: [], note: skip };
  const waivers = entriesOf(item.record, 'waived').filter(({ nodes }) => node.id in nodes);
  const waiver = waivers.findLast(({ nodes }) => nodes[node.id] === waiverKey(item, node));
  return waiver
    ? { node: node.id, status: 'waived', findings: [], note: `waived by ${waiver.by}: ${waiver.reason}` }
    : verdict;
}

function judgeUntilUnmet(item: Item, nodes: readonly Node[], back: SentBack | undefined): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const node of nodes) {
    const verdict = judge(item, node, back);
    verdicts.push(verdict);
    if (!isMet(verdict)) break;
  }
  return verdicts;
}

function positionOf(item: Item, verdicts: Verdict[], back?: SentBack): Position {
  const { graph } = item;
  const passed = verdicts.filter(isMet).length;
  const current = graph.nodes[Math.min(passed, graph.nodes.length - 1)] as Node;
  return {
    item,
    current,
    verdicts,
    findings: verdicts[passed]?.findings ?? [],
    codeLocked: passed < indexOf(graph, graph.codeOpensAt),
    landed: passed === graph.nodes.length,
    sentBack: back?.to === current ? back : undefined,
  };
}

/** The gate that a conditional seal left open. Being merged does not show that anyone approved. */
function awaitedVerdict({ record }: Snapshot, seal: Content, node: string): Verdict {
  const names = [...new Set(approvalsOf(record, seal).map(({ by }) => by))];
  if (names.length > 0) return verdictFrom(node, [], `approved by ${list(names)}`);
  const note = 'left to the review of its pull request; the record does not say whether one was given';
  return { node, status: 'skipped', findings: [], note };
}

/** A landed item is never judged again: its verdicts are those that it was sealed with. */
function landedPosition(snapshot: Snapshot): Position {
  const seal = latest(snapshot.record, 'sealed');
  const read = readItem(snapshot, { tier: seal?.tier ?? snapshot.graph.risk.default, reason: 'as sealed' });
  const item = { ...read, skips: withDocsGate(snapshot, read.skips) };
  const verdicts = snapshot.graph.nodes.map(({ id, reviewer }): Verdict => {
    if (id === seal?.awaits) return awaitedVerdict(snapshot, seal, id);
    const note = item.skips.get(id)?.note ?? seal?.notes[id] ?? (reviewer && BY_THE_AUTHOR);
    return {
      node: id,
      status: item.skips.has(id) ? 'skipped' : seal?.waived.includes(id) ? 'waived' : 'pass',
      findings: [],
      note,
    };
  });
  return positionOf(item, verdicts);
}

export const MERGED_EARLY = 'merged before it was approved';

/**
 * The position of an item that was merged before approval. Its diff is now part of the base, so nothing after the plan
 * can be judged.
 */
function mergedPosition({ item, verdicts }: Position): Position {
  const closed = latest(item.record, 'closed');
  const message = `${item.id} was ${MERGED_EARLY}: its work is on ${startOf(item.record)?.baseBranch}.`;
  const fix = `A person types ${slashFor(item, 'approve')} to close it as that. More work on it is a new item.`;
  const findings = closed ? [] : [todo('ask', 'merged-unapproved', placeIn(item), message, fix)];
  const note = closed ? `waived by ${closed.by}: ${MERGED_EARLY}` : MERGED_EARLY;
  const current = item.graph.nodes.at(-1) as Node;
  const all = item.graph.nodes.map(({ id }, index): Verdict => {
    const [early, skip] = [verdicts[index], item.skips.get(id)?.note];
    if (early && isMet(early)) return early;
    if (skip) return { node: id, status: 'skipped', findings: [], note: skip };
    return id === current.id
      ? verdictFrom(id, findings, note)
      : { node: id, status: closed ? 'waived' : 'pending', findings: [], note };
  });
  return { item, current, verdicts: all, findings, codeLocked: false, landed: Boolean(closed), merged: !closed };
}

/** Evaluates only the nodes before code opens. It never calls git, which is what keeps the guard fast. */
export function evaluateUntilCode(snapshot: Snapshot): Position {
  const item = readItem(snapshot, declaredRisk(snapshot));
  const early = item.graph.nodes.slice(0, indexOf(item.graph, item.graph.codeOpensAt));
  const back = sentBack(item, true);
  const verdicts = judgeUntilUnmet(item, early, back);
  // A proposal lets the agent write the plan, and never opens the code. With no plan to approve, the lane is asked for.
  const isUnchosen = openProposal(item.record) && verdicts.every(isMet);
  return positionOf(item, isUnchosen ? [judgeSelection(item, early[0] as Node)] : verdicts, back);
}

export function evaluate(snapshot: Snapshot): Position {
  if (latest(snapshot.record, 'closed')) return mergedPosition(evaluateUntilCode(snapshot));
  if (snapshot.isLanded()) return landedPosition(snapshot);
  const early = evaluateUntilCode(snapshot);
  if (early.codeLocked) return early;
  if (snapshot.isMerged() && docsToApprove(snapshot).length === 0) return mergedPosition(early);
  const risk = withSensitivePaths(snapshot, early.item.risk);
  const item = { ...early.item, risk, skips: withDocsGate(snapshot, skipsOf(snapshot, risk.tier)) };
  const back = sentBack(item, false);
  const late = judgeUntilUnmet(item, item.graph.nodes.slice(early.verdicts.length), back);
  return positionOf(item, [...early.verdicts, ...late], back);
}

/**
 * The verdict of a node past the current one. The node is not judged, but any document that it already has is checked.
 */
function preview(item: Item, node: Node): Verdict {
  const skip = item.skips.get(node.id)?.note;
  const note = unpinnedNote(item, node);
  const ofDeltas = node.checks?.includes('deltas-folded')
    ? runCheck('deltas-folded', item, node).filter(({ remedy }) => !remedy)
    : [];
  if (skip && ofDeltas.length === 0) return { node: node.id, status: 'skipped', findings: [], note: skip };
  const findings = [
    ...(!skip && documentsOf(item, node).length > 0 && !witnessedRound(item, node) ? documentFindings(item, node) : []),
    ...ofDeltas,
  ];
  return { node: node.id, status: errorsIn(findings).length > 0 ? 'block' : 'pending', findings, note };
}

/** A verdict for every node of the graph. */
export function allVerdicts({ item, verdicts }: Position): Verdict[] {
  const isProposed = openProposal(item.record) !== undefined && verdicts.length > 1;
  return [
    ...verdicts.map((verdict, index): Verdict =>
      index === 0 && isProposed ? { ...verdict, status: 'pending' } : verdict,
    ),
    ...item.graph.nodes.slice(verdicts.length).map((node) => preview(item, node)),
  ];
}
