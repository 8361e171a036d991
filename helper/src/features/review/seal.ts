import { todo, type Finding } from '../../core/documents/finding.ts';
import { contentAt, includes } from '../../core/process/content.ts';
import { unseenFlags } from './flags.ts';
import type { Node } from '../../core/process/graph.ts';
import type { Item } from '../../core/process/item.ts';
import { latest, standingSeal, startOf, type Entry, type Sealed } from '../../core/process/record.ts';
import { placeIn, type Change } from '../../core/process/snapshot.ts';
import type { Verdict } from '../../core/process/verdict.ts';

/** How a seal notes one changed file. */
export function sealedForm({ object, digest }: Change): string {
  return `${object.slice(0, 12)}:${digest.slice(0, 12)}`;
}

export function sealFor(item: Item, node: Node, verdicts: readonly Verdict[]): Sealed {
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
  };
}

export function sealed(item: Item, node: Node): Finding[] {
  const held = standingSeal(item.record);
  if (held?.tier === item.risk.tier && held.tree === item.tree() && includes(held, contentAt(item, node))) return [];
  return [
    todo('advance', 'unsealed', placeIn(item), `${item.id} is not sealed on this content.`, 'Run: the-loop advance'),
  ];
}

/** A person who sends the work back or halts it takes back the authority to land it. */
export function landingAuthority(record: readonly Entry[]): Entry | undefined {
  const last = latest(record, 'land-authorized', 'changes-requested', 'paused', 'abandoned', 'base-changed');
  return last?.type === 'land-authorized' ? last : undefined;
}

/** An authority that was given in advance does not cover a flag that came later. */
export function mayLand(item: Item): boolean {
  const authority = landingAuthority(item.record);
  return authority !== undefined && unseenFlags(item, authority.at).length === 0;
}

export function landed(item: Item): Finding[] {
  if (item.isLanded()) return [];
  const message = `${item.id} is not on ${startOf(item.record)?.baseBranch} yet.`;
  return mayLand(item)
    ? [todo('run', 'unlanded', placeIn(item), message, 'Run: the-loop land')]
    : [todo('ask', 'unlanded', placeIn(item), message, 'A person types /the-loop:land, or merges the branch.')];
}
