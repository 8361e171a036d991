import type { Graph } from '../../core/process/graph/graph.ts';
import { ARMED_LABEL } from '../../core/process/layout.ts';
import { call, unlessStatus } from './api.ts';
import type { Connection } from './request.ts';

/** Returns the labels that it created. GitHub answers 422 for one that exists, and leaves it as it is. */
export async function createLabels(github: Connection, { nodes }: Graph): Promise<string[]> {
  const labels = [
    ...[...new Set(nodes.flatMap(({ phase }) => phase ?? []))].map((phase) => ({
      name: `loop:${phase}`,
      color: phase === 'complete' ? '0e8a16' : 'c5def5',
      description: 'The phase that the item is in. the-loop sets it.',
    })),
    {
      name: ARMED_LABEL,
      color: 'fbca04',
      description: 'With a "the-loop start" comment, lets the item run unattended.',
    },
  ];
  const made: string[] = [];
  for (const label of labels)
    if (await unlessStatus([422], call(github, 'POST', '/labels', label))) made.push(label.name);
  return made;
}
