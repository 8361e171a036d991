import type { Task } from '../../../core/documents/facts.ts';
import { oneLine } from '../../../core/text/words.ts';
import type { Box, Graph, Look } from './graph.ts';
import { linesOf } from './labels.ts';

const STATES = {
  done: { mark: '✓', look: { fill: 'var(--ok)', stroke: 'var(--ok)' } },
  ready: { mark: '▸', look: { fill: 'var(--accent)', stroke: 'var(--accent)', thick: true } },
  waiting: { mark: '○', look: { dashed: true } },
} satisfies Record<string, { mark: string; look: Look }>;

export function taskGraph(tasks: readonly Task[]): Graph {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  if (byId.size < tasks.length) throw new Error('Two tasks have the same id. `the-loop check` names them.');
  const boxes = tasks.map(({ id, title, done, dependsOn }): Box => {
    const state = done ? 'done' : dependsOn.every((other) => byId.get(other)?.done) ? 'ready' : 'waiting';
    const lines = linesOf(oneLine(title.replaceAll('`', '')).slice(0, 200), 170);
    const shown = `${lines.slice(0, 3).join('\n')}${lines.length > 3 ? '…' : ''}`;
    return { id, label: `${STATES[state].mark} ${id} · ${state}\n${shown}`, shape: 'box', look: STATES[state].look };
  });
  const links = tasks.flatMap(({ id, dependsOn }) =>
    dependsOn.map((from) => ({ from, to: id, label: '', look: {}, head: 'arrow' as const })),
  );
  for (const id of new Set(links.map(({ from }) => from)))
    if (!byId.has(id)) boxes.push({ id, label: `? ${id} · no such task`, shape: 'pill', look: { dashed: true } });
  return { direction: 'TB', boxes, links };
}
