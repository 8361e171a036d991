import { misuse, refusal } from '../../../core/failure.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { waiverKey } from '../../../core/process/content.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import { indexOf, nodeNamed } from '../../../core/process/graph/graph.ts';
import { openSecurityFindings } from '../../../core/process/graph/judge.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { floorOf } from '../../../core/process/graph/walk.ts';
import type { Decided } from '../../../core/process/opened.ts';
import { latest, type Fact } from '../../../core/process/record/record.ts';
import { list } from '../../../core/text/words.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { withFacts } from '../../../repo/store/record-file.ts';
import { decide, type DecisionContext } from './decision.ts';
import { assertChoice, selectionFacts } from './select.ts';
import { assertReason } from './waive.ts';

function assertSelected({ position: { item } }: DecisionContext): void {
  if (!latest(item.record, 'selected'))
    throw refusal(`${item.id} has no lane yet.`, `Choose one first: ${slashFor(item, 'select')} --lane LANE`);
}

/** Leaves nodes out until a lane is chosen again, whatever the content becomes. */
export function skipNodes(call: Call, skip: string[], given: string | undefined): Promise<Decided> {
  const reason = assertReason('graph skip', given);
  if (skip.length === 0)
    throw misuse('graph skip needs a node.', 'For example: the-loop graph skip critic-review --reason "..."');
  assertChoice({ skip });
  return decide(call, 'graph skip', (context) => {
    assertSelected(context);
    const { graph, risk } = context.position.item;
    const kept = skip.filter((name) => !Object.hasOwn(graph.sets, name) && floorOf(graph, risk.tier).includes(name));
    if (kept.length > 0) {
      throw refusal(
        `Tier ${risk.tier} (${risk.reason}) does not let ${list(kept)} be skipped.`,
        'Do the step, or waive it for the present content when it comes.',
      );
    }
    const facts = selectionFacts(context, { skip }).map((fact) => ({ ...fact, reason }));
    context.record(...facts);
    return facts;
  });
}

/**
 * Waives every unmet node before `to`, for the present content only. It cannot pass a gate that the tier requires, or
 * an open security finding.
 */
export function forceTo(call: Call, to: string | undefined, given: string | undefined): Promise<Decided> {
  const reason = assertReason('graph force', given);
  if (to !== undefined && !nodeNamed(WORK_ITEM, to))
    throw misuse(`"${to}" is no node.`, 'See them with: the-loop graph show');
  return decide(call, 'graph force', (context) => {
    assertSelected(context);
    const snapshot = context.load();
    const { graph } = snapshot;
    const goal = to === undefined ? indexOf(graph, context.position.current.id) + 1 : indexOf(graph, to);
    const waiver = { type: 'waived', ...context.person, nodes: {} as Record<string, string>, reason } satisfies Fact;
    for (
      let { item, current } = context.position;
      indexOf(graph, current.id) < goal && !(current.id in waiver.nodes);
    ) {
      const isFloor = current.gate && floorOf(graph, item.risk.tier).includes(current.id);
      if (isFloor || current === graph.nodes.at(-1) || openSecurityFindings(item, current).length > 0) {
        throw refusal(
          `${current.id} cannot be forced at tier ${item.risk.tier}, so nothing was recorded.`,
          `Force no further than it: --to ${current.id}`,
        );
      }
      waiver.nodes[current.id] = waiverKey(item, current);
      ({ item, current } = evaluate({ ...snapshot, record: withFacts(snapshot.record, [waiver]) }));
    }
    if (Object.keys(waiver.nodes).length === 0) {
      throw refusal(
        `${snapshot.id} is at ${context.position.current.id} already, which is not before ${to}.`,
        'To go back, edit the document, or use request-changes.',
      );
    }
    context.record(waiver);
    return [waiver];
  });
}
