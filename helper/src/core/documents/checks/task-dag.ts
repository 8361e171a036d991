import type { Task } from '../facts.ts';
import { error, type Finding } from '../finding.ts';
import { unreadFindings } from '../unread/findings.ts';
import { unreadTasks } from '../unread/tasks.ts';
import { duplicateIds, placeOf, type CheckInput } from './input.ts';

/**
 * Finds the dependency cycles. The search keeps its own stack, so that a long chain of tasks cannot overflow Node's.
 */
function cyclesIn(tasks: readonly Task[]): Task[][] {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const state = new Map<Task, 'open' | 'done'>();
  const cycles = new Map<Task, Task[]>();
  for (const root of tasks) {
    const path = state.has(root) ? [] : [{ task: root, next: 0 }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      state.set(top.task, 'open');
      const id = top.task.dependsOn[top.next++];
      const other = byId.get(id ?? '');
      if (id === undefined) state.set(path.pop()?.task ?? root, 'done');
      else if (other && !state.has(other)) path.push({ task: other, next: 0 });
      else if (other && state.get(other) === 'open' && !cycles.has(other)) {
        cycles.set(
          other,
          path.slice(path.findIndex(({ task }) => task === other)).map(({ task }) => task),
        );
      }
    }
  }
  return [...cycles.values()];
}

export function taskDag({ chain: { tasks }, document }: CheckInput): Finding[] {
  if (tasks.length === 0)
    return [
      error(
        'tasks-missing',
        placeOf(document, 'Task list'),
        'There is no task.',
        'Add one: - [ ] 1. What changes, and where',
      ),
    ];
  const known = new Set(tasks.map(({ id }) => id));
  return [
    ...duplicateIds('task', tasks),
    ...unreadFindings(
      'task-unread',
      'a task',
      unreadTasks(document),
      'Write it under Task list, in line with the other tasks, as "- [ ] 3. What changes", with its fields below it.',
    ),
    ...tasks.flatMap(({ id, dependsOn, at }) =>
      dependsOn
        .filter((other) => !known.has(other))
        .map((other) =>
          error(
            'task-unknown',
            at,
            `Task ${id} depends on ${other}, which is no task.`,
            'Name a task that exists, or "none".',
          ),
        ),
    ),
    ...tasks
      .filter(({ tickLine }) => !tickLine)
      .map(({ id, at }) =>
        error('task-unticked', at, `Task ${id} has no checkbox.`, 'Add a line under it: - [ ] Done'),
      ),
    ...cyclesIn(tasks).map((cycle) => {
      const [first] = cycle as [Task];
      const ids = [...cycle, first].map(({ id }) => id).join(' -> ');
      return error(
        'task-cycle',
        first.at,
        `Tasks depend on each other in a cycle: ${ids}.`,
        'Remove one of these dependencies.',
      );
    }),
  ];
}
