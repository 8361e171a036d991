import type { Document, Task } from '../facts.ts';
import { error, type Finding } from '../finding.ts';
import { descendants, parseCheckbox } from '../markdown/blocks.ts';
import { withoutCode } from '../markdown/inline.ts';
import { isUnder, linesCovered, linesIn, unread, unreadFindings, type Line, type Unread } from '../markdown/lines.ts';
import { idOf, taskSpans } from '../tasks.ts';
import { duplicateIds, placeOf, type CheckInput } from './input.ts';

const FIELD = /(?:^|[.·] |\s(?=[_*]))[_*]{0,2}(?:Depends on|Requirements)[_*]{0,2}[:：][_*]{0,2} *`?(?:none|[A-Z]*\d)/;

function hasField({ text, marker }: Line): boolean {
  return FIELD.test(withoutCode(text.replace(marker, '').trim()));
}

function unreadTasks(document: Document): Unread[] {
  const spans = taskSpans(document);
  const inTask = linesCovered(spans);
  const ids = new Set(spans.map(({ id }) => id.replace(/^T-?/, '')));
  const items = descendants(document.blocks).filter(({ kind }) => kind === 'item');
  const boxes = new Set(items.filter(parseCheckbox).map(({ line }) => line));
  // A numbered bullet or heading over tasks only groups them.
  const groups = new Set(
    items.filter((item) => descendants(item.children).some(parseCheckbox)).map(({ line }) => line),
  );
  const found: Unread[] = [];
  let isSaid = false;
  for (const line of linesIn(document)) {
    const { at, marker, words, hasBox } = line;
    const isListed = isUnder(line, 'task list');
    if (inTask.has(at.line)) {
      if (hasBox && !boxes.has(at.line) && (marker || idOf(words)) && marker !== '|') found.push(unread(line));
      isSaid = false;
      continue;
    }
    const id = (/\d/.exec(marker) ? /\d+/.exec(marker)?.[0] : idOf(words))?.replace(/^T-?/, '');
    const isNew = id !== undefined && !ids.has(id) && !marker.startsWith('#') && !groups.has(at.line);
    const isTask = hasBox
      ? isListed || (id !== undefined && !ids.has(id) && !/\d/.test(marker))
      : isListed && isNew && marker !== '';
    // Once a line is reported, the fields under it need no finding of their own.
    if (isTask || (hasField(line) && !isSaid)) found.push(unread(line));
    isSaid = isTask || hasField(line) || (isSaid && !marker.startsWith('#'));
  }
  return found;
}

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
