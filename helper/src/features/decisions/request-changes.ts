import { misuse, refusal } from '../../core/failure.ts';
import { slash } from '../../core/ports/wiring.ts';
import { contentAt, specsThrough } from '../../core/process/content.ts';
import type { Decided } from '../../core/process/decided.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { Fact } from '../../core/process/record.ts';
import type { Request } from '../../core/process/request.ts';
import { isSealed } from '../../core/process/targets.ts';
import type { Call } from '../../repo/store/locate.ts';
import { decide, recordFeedback, requestAt, type DecisionContext } from './decision.ts';

/** The request to send back: the open gate's or, for a sealed item that has not landed yet, the result's. */
function requestToRefuse(position: Position): Request {
  const { item } = position;
  const gate = item.graph.nodes.findLast((node) => node.gate?.approves === 'result');
  if (!gate || !isSealed(position)) return requestAt(position);
  return { gate, documents: specsThrough(item, gate), content: contentAt(item, gate), key: '', repairFirst: [] };
}

export function sendBack(context: DecisionContext, request: Request, words: string): Fact[] {
  const fact: Fact = {
    type: 'changes-requested',
    ...context.person,
    node: request.gate.id,
    ...request.content,
    message: words,
  };
  context.record(fact);
  recordFeedback(context, request, 'changes requested', words);
  return [fact];
}

export function requestChanges(call: Call, message: string | undefined): Promise<Decided> {
  const words = message?.trim();
  if (!words) throw misuse('request-changes needs to say what to change.', 'Add it: -m "Name the columns in R1".');
  return decide(call, 'request-changes', (context) => {
    const request = requestToRefuse(context.position);
    if (request.gate.gate?.approves === 'selection') {
      throw refusal(
        'There is nothing to change yet: the item waits for its lane.',
        `Choose another with ${slash('select')} --lane LANE.`,
      );
    }
    return sendBack(context, request, words);
  });
}
