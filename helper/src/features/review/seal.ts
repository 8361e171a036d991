import { todo, type Finding } from '../../core/documents/finding.ts';
import { contentAt, includes } from '../../core/process/content.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { Node } from '../../core/process/graph.ts';
import type { Item } from '../../core/process/item.ts';
import { standingSeal, type Sealed } from '../../core/process/record.ts';
import { placeIn, type Change } from '../../core/process/snapshot.ts';
import { promisesToSeal } from '../proof/index.ts';

/** How a seal notes one changed file. */
export function sealedForm({ object, digest }: Change): string {
  return `${object.slice(0, 12)}:${digest.slice(0, 12)}`;
}

export function sealFor(position: Position): Sealed {
  const { item, current: node, verdicts } = position;
  const walked = verdicts.filter(({ status }) => status !== 'skipped');
  return {
    type: 'sealed',
    ...contentAt(item, node),
    tree: item.tree(),
    tier: item.risk.tier,
    notes: Object.fromEntries(walked.flatMap((verdict) => (verdict.note ? [[verdict.node, verdict.note]] : []))),
    waived: walked.filter(({ status }) => status === 'waived').map((verdict) => verdict.node),
    base: item.diff().base,
    files: Object.fromEntries(item.diff().changes.map((change) => [change.path, sealedForm(change)])),
    ...promisesToSeal(position),
  };
}

export function sealed(item: Item, node: Node): Finding[] {
  const held = standingSeal(item.record);
  if (held?.tier === item.risk.tier && held.tree === item.tree() && includes(held, contentAt(item, node))) return [];
  return [
    todo('advance', 'unsealed', placeIn(item), `${item.id} is not sealed on this content.`, 'Run: the-loop advance'),
  ];
}
