import { evaluate } from '../process/evaluate.ts';
import { refusal } from '../process/failure.ts';
import { haltOf, startOf, type Fact } from '../process/record.ts';
import { unbind } from '../workspace/active.ts';
import { personBehind } from '../workspace/person.ts';
import { hold, locate, type Call } from './call.ts';
import { outcomeOf, type Decided } from './decision.ts';
import { settle } from './settle.ts';

/** Both lift the guard and delete nothing. `start` takes the item up again. */
export function halt(call: Call, verb: 'pause' | 'abandon', reason?: string): Promise<Decided> {
  const { workspace, id } = locate(call);
  const person = personBehind(call, workspace.root, verb);
  const fact: Fact = {
    type: verb === 'pause' ? 'paused' : 'abandoned',
    ...person,
    reason: reason?.trim() || undefined,
  };
  return hold(workspace, id, (held) => {
    const { item, landed } = evaluate(held.load());
    if (landed || !startOf(item.record)) throw refusal(`${id} is not under way.`, 'See what is: the-loop status --all');
    if (haltOf(item.record)?.type !== fact.type) held.record(fact);
    if (verb === 'abandon') unbind(workspace.root, id);
    return outcomeOf(verb, person, [fact], settle(held));
  });
}
