import { todo, type Finding } from '../../core/documents/finding.ts';
import type { Ports } from '../../core/ports/wiring.ts';
import type { Item } from '../../core/process/item.ts';
import { placeIn } from '../../core/process/snapshot.ts';
import { planDeltas } from './apply-deltas.ts';

/** Passes once the capability docs contain all of the item's deltas. */
export function deltasApplied(item: Item): Finding[] {
  const { findings, files, folded } = planDeltas(item);
  if (findings.length > 0 || files.size + folded.length === 0) return findings;
  const message = 'The changes in specs/ are not applied to the capability docs yet.';
  return [todo('advance', 'delta-unfolded', placeIn(item), message, 'Run: the-loop advance')];
}

export const KNOWLEDGE_CHECKS: Ports['checks'] = { 'deltas-folded': deltasApplied };
