import { expand, type Graph } from './graph/graph.ts';
import { isLeftOut } from './graph/walk.ts';
import type { Selection } from './record/record.ts';

export const CHECKLIST_MARKER = '<!-- the-loop:phase-selection -->';
/** The set whose nodes are chosen together, and so share one row of the checklist. */
const ONE_ROW = 'explainer';

/** Row name -> whether the proposal ticks it. */
function proposedRows(graph: Graph, proposal: Selection): Map<string, boolean> {
  const lane = graph.lanes[proposal.lane];
  const own = graph.nodes.filter(({ id }) => ![...graph.required, ...expand(graph, [ONE_ROW])].includes(id));
  return new Map([
    ...own.map(
      (node) => [node.id, !node.optIn && !isLeftOut(graph, node, proposal, lane?.tier ?? graph.risk.default)] as const,
    ),
    [ONE_ROW, !lane?.only && !lane?.skip?.includes(ONE_ROW)],
    ...graph.options.map((name) => [name, false] as const),
  ]);
}

export function checklistOf(graph: Graph, proposal: Selection): string {
  return [...proposedRows(graph, proposal)].map(([name, ticked]) => `- [${ticked ? 'x' : ' '}] ${name}`).join('\n');
}

export function ticksIn(text: string): Map<string, boolean> {
  const rows = text.matchAll(/^[ \t]*[-*+][ \t]+\[([ xX])\][ \t]+[`*]*([a-z][a-z-]*)/gm);
  return new Map([...rows].map(([, tick, name = '']) => [name, tick !== ' ']));
}

/** The selection that the ticks stand for: the proposed lane, with each changed row added or skipped. */
export function choiceFrom(graph: Graph, proposal: Selection, ticks: ReadonlyMap<string, boolean>): Partial<Selection> {
  const flipped = [...proposedRows(graph, proposal)].filter(([name, ticked]) => ticks.get(name) === !ticked);
  const namesOf = (wasTicked: boolean): string[] =>
    flipped.filter(([, ticked]) => ticked === wasTicked).map(([name]) => name);
  // Naming a lane drops the proposal's own skips, so those that stay unticked are named again.
  const kept = proposal.skip.filter((name) => ticks.get(name) !== true);
  return { lane: proposal.lane, skip: [...kept, ...namesOf(true)], with: namesOf(false) };
}
