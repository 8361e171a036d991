import { keyOf } from '../hash.ts';
import { contentAt } from './content.ts';
import { misuse } from '../failure.ts';
import type { Position } from './evaluate.ts';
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
