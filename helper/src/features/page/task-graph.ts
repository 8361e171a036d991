import type { Task } from '../../core/documents/facts.ts';
import { oneLine } from '../../core/text/words.ts';

const LONGEST_TITLE = 70;
const MARKS = { done: '✓', ready: '▸', waiting: '○' };

/** Replaces the characters that mean something to Mermaid with its numeric codes, so that a title stays text. */
function escapeLabel(text: string): string {
  // Mermaid reads "$$" as the start of a formula even when it is encoded, so an invisible character splits the pair.
  const withoutFormulas = text.replace(/\$(?=\$)/g, '$\u2060');
  return withoutFormulas.replace(/["#%&*:<>\\_`]/g, (character) => `#${character.charCodeAt(0)};`);
}

function shortTitle({ title }: Task): string {
  const characters = Array.from(oneLine(title.replaceAll('`', '')));
  return characters.slice(0, LONGEST_TITLE).join('') + (characters.length > LONGEST_TITLE ? '…' : '');
}

/** The Mermaid source of the tasks' graph. Without any dependency there is none, as it would only repeat the list. */
export function taskGraph(tasks: readonly Task[]): string | undefined {
  if (tasks.every(({ dependsOn }) => dependsOn.length === 0)) return undefined;
  const ids = tasks.map(({ id }) => id);
  const unknown = [...new Set(tasks.flatMap(({ dependsOn }) => dependsOn))].filter((id) => !ids.includes(id));
  const boxIds = [...ids, ...unknown];
  const isDone = (id: string): boolean => tasks.some((task) => task.id === id && task.done);

  const lines = ['flowchart TB'];
  for (const [index, task] of tasks.entries()) {
    const state = task.done ? 'done' : task.dependsOn.every(isDone) ? 'ready' : 'waiting';
    lines.push(`t${index}["${MARKS[state]} ${escapeLabel(task.id)} · ${state}<br>${escapeLabel(shortTitle(task))}"]`);
    lines.push(`class t${index} task-${state}`);
    for (const id of task.dependsOn) lines.push(`t${boxIds.indexOf(id)} --> t${index}`);
  }
  for (const id of unknown) lines.push(`t${boxIds.indexOf(id)}(["? ${escapeLabel(id)} · no such task"])`);
  return lines.join('\n');
}
