import { todo, type Finding } from '../../documents/finding.ts';
import { contentAt, includes } from '../content.ts';
import type { Node } from '../graph.ts';
import type { Item } from '../item.ts';
import { latest, startOf, type Entry, type Sealed } from '../record.ts';
import { placeIn } from '../snapshot.ts';
import type { Verdict } from '../verdict.ts';

export function sealFor(item: Item, node: Node, verdicts: readonly Verdict[]): Sealed {
  const walked = verdicts.filter(({ status }) => status !== 'skipped');
  return {
    type: 'sealed',
    ...contentAt(item, node),
    tree: item.tree(),
    tier: item.risk.tier,
    notes: Object.fromEntries(walked.flatMap((verdict) => (verdict.note ? [[verdict.node, verdict.note]] : []))),
    waived: walked.filter(({ status }) => status === 'waived').map((verdict) => verdict.node),
  };
}

export function sealed(item: Item, node: Node): Finding[] {
  const held = latest(item.record, 'sealed');
  if (held?.tier === item.risk.tier && held.tree === item.tree() && includes(held, contentAt(item, node))) return [];
  return [
    todo('advance', 'unsealed', placeIn(item), `${item.id} is not sealed on this content.`, 'Run: the-loop advance'),
  ];
}

/** A person who sends the work back or halts it takes back the authority to land it. */
export function mayLand(record: readonly Entry[]): boolean {
  return latest(record, 'land-authorized', 'changes-requested', 'paused', 'abandoned')?.type === 'land-authorized';
}

export function landed(item: Item): Finding[] {
  if (item.isLanded()) return [];
  const message = `${item.id} is not on ${startOf(item.record)?.baseBranch} yet.`;
  return mayLand(item.record)
    ? [todo('run', 'unlanded', placeIn(item), message, 'Run: the-loop land')]
    : [todo('ask', 'unlanded', placeIn(item), message, 'A person types /the-loop:land, or merges the branch.')];
}
