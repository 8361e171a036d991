import type { Task } from '../../documents/facts.ts';
import { todo, type Finding } from '../../documents/finding.ts';
import { list } from '../../text/words.ts';
import type { Item } from '../item.ts';
import { placeIn } from '../snapshot.ts';

/** The open tasks whose dependencies are all done. */
export function readyTasks({ chain }: Item): Task[] {
  const open = new Set(chain.tasks.filter(({ done }) => !done).map(({ id }) => id));
  return chain.tasks.filter(({ id, dependsOn }) => open.has(id) && !dependsOn.some((other) => open.has(other)));
}

export function tasksDone({ chain }: Item): Finding[] {
  return chain.tasks
    .filter(({ done }) => !done)
    .map(({ id, title, at, openLine }) => {
      const fix = openLine ? `Do its open step on line ${openLine}, then tick that.` : 'Do it, then tick it: [x].';
      return todo('edit', 'task-open', at, `Task ${id} is open: ${title}`, fix);
    });
}

/** Ticked tasks are not enough: the implementation must also have changed a product file. */
export function codeChanged(item: Item): Finding[] {
  const { changes, prior } = item.diff();
  if (changes.length > 0 || item.childItems().length > 0 || item.chain.tasks.some(({ done }) => !done)) return [];
  const earlier =
    prior.length > 0 ? ` Edits from before it started (${list(prior, 3)}) count once they are committed.` : '';
  const at = item.chain.tasks[0]?.at ?? placeIn(item);
  return [todo('edit', 'diff-empty', at, `${item.id} has changed no product file.`, `Make the change.${earlier}`)];
}
