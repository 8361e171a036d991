import { misuse } from '../failure.ts';
import { expand, type Graph } from './graph.ts';
import type { Selection } from './record.ts';

function assertKnown(kind: string, name: string, known: readonly string[]): void {
  if (!known.includes(name)) throw misuse(`"${name}" is no ${kind}.`, `Use one of: ${known.join(', ')}.`);
}

export function assertTier(tier: number): void {
  if (![1, 2, 3, 4, 5].includes(tier)) throw misuse('A tier is a whole number from 1 to 5.', 'Try --tier 4.');
}

export function assertSelectable(graph: Graph, choice: Partial<Selection>): void {
  const optional = graph.nodes.map(({ id }) => id).filter((id) => !graph.required.includes(id));
  const names = [...Object.keys(graph.sets), ...optional, ...graph.options];
  if (choice.lane !== undefined) assertKnown('lane', choice.lane, Object.keys(graph.lanes));
  for (const name of choice.skip ?? []) assertKnown('node or set that can be skipped', name, names);
  for (const name of choice.with ?? []) assertKnown('node, set or option that can be added', name, names);
  if (choice.tier !== undefined) assertTier(choice.tier);
  if (choice.verify?.some((command) => !command.trim())) {
    throw misuse('--verify got an empty command.', 'Give it the command in quotes: --verify "npm test".');
  }
}

/**
 * Applies a new choice to the last selection. It changes only what it names, except that naming a lane clears the
 * earlier `skip` and `with`.
 */
export function amendSelection(graph: Graph, before: Selection, choice: Partial<Selection>): Selection {
  const kept = choice.lane === undefined ? before : { skip: [], with: [] };
  const merged = (old: string[], added: string[] = [], removed: string[] = []): string[] => {
    const gone = new Set([...removed, ...expand(graph, removed)]);
    const split = old.flatMap((name) =>
      expand(graph, [name]).some((id) => gone.has(id)) ? expand(graph, [name]) : name,
    );
    return [...new Set([...split.filter((name) => !gone.has(name)), ...added])];
  };
  return {
    lane: choice.lane ?? before.lane,
    skip: merged(kept.skip, choice.skip, choice.with),
    with: merged(kept.with, choice.with, choice.skip),
    tier: choice.tier ?? before.tier,
    verify: choice.verify ?? before.verify,
  };
}
