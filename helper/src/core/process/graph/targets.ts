import { misuse } from '../../failure.ts';
import { keyOf } from '../../hash.ts';
import { contentAt } from '../content.ts';
import type { Position } from '../evaluate.ts';
import { standingSeal } from '../record/record.ts';
import { indexOf, type Graph } from './graph.ts';

/** A target is one of the graph's, or any node. */
export function assertTarget(graph: Graph, target: string): void {
  if (Object.hasOwn(graph.targets, target) || indexOf(graph, target) >= 0) return;
  const fix = `Use one of ${Object.keys(graph.targets).join(', ')}, or a node from: the-loop graph show`;
  throw misuse(`"${target}" is no target.`, fix);
}

export function isSealed({ item, current, findings }: Position): boolean {
  return current === item.graph.nodes.at(-1) && findings.every(({ code }) => code === 'unlanded');
}

/** Whether the item is sealed, though its parent may still keep it from landing. */
export function hasOwnSeal({ item, current, findings }: Position): boolean {
  return (
    current === item.graph.nodes.at(-1) && findings.every(({ code }) => /^(unlanded|unfollowed|parent-)/.test(code))
  );
}

/** Whether it is at its last gate, with a seal that waits only for that. */
export function hasConditionalSeal({ item, current }: Position): boolean {
  return standingSeal(item.record)?.awaits === current.id;
}

/** The way forward for a landed item that a branch has picked. Only a person says where an item lands. */
export function howToPort({ id }: { id: string }): string {
  return `If this branch takes it to another base, a person runs: the-loop start ${id} --base BRANCH`;
}

export function hasReached(position: Position, target: string): boolean {
  const { graph } = position.item;
  if (position.landed) return true;
  if (position.merged) return false;
  if (target === 'ready') return isSealed(position);
  const index = indexOf(graph, graph.targets[target] ?? target);
  return index >= 0 && indexOf(graph, position.current.id) > index;
}

/** Stands for what the brief of a sealed item shows. */
export function sealedKey({ item, current }: Position): string {
  return keyOf([item.id, contentAt(item, current)]);
}
