import type { Task } from '../../documents/facts.ts';
import { todo, type Finding } from '../../documents/finding.ts';
import { readClaims, TESTS_LIST } from '../../documents/test-claims.ts';
import { list } from '../../text/words.ts';
import { changesOnlyDocs, deltasOf } from '../capabilities.ts';
import { diffSince } from '../change/seen.ts';
import { entriesOf, latest, standingSeal } from '../record/record.ts';
import { placeIn, type Item } from '../snapshot.ts';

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

/** Ticked tasks are not enough: the implementation must also have changed a product file, or only capability docs. */
export function codeChanged(item: Item): Finding[] {
  const { chain, record } = item;
  const { changes, prior, unfinished } = item.diff();
  if (unfinished.length > 0) {
    const message = `${list(unfinished)} has uncommitted changes of its own, which could not land.`;
    return [
      todo('edit', 'submodule-unfinished', { file: unfinished[0] ?? '', line: 1 }, message, 'Commit them there.'),
    ];
  }
  if (changes.length > 0 || item.childItems().length > 0 || chain.tasks.some(({ done }) => !done)) return [];
  // A delta may have been written with the plan, and then it does not show that the work is done.
  const mayBePlanned =
    chain.criteria.length > 0 && chain.tasks.length === 0 && deltasOf(item).length > 0 && !latest(record, 'receipt');
  if (changesOnlyDocs(item) && !mayBePlanned) return [];
  const earlier =
    prior.length > 0 ? ` Edits from before it started (${list(prior, 3)}) count once they are committed.` : '';
  const docs = mayBePlanned ? ' If its deltas are the whole of it, run: the-loop prove' : '';
  const at = chain.tasks[0]?.at ?? placeIn(item);
  const fix = `Make the change.${earlier}${docs}`;
  return [todo('edit', 'diff-empty', at, `${item.id} has changed no product file.`, fix)];
}

/** After a criterion is reworded, some file must change too, unless the agent says that the old tests fit. */
export function rewordingBuilt(item: Item): Finding[] {
  const { reworded = [], files } = entriesOf(item.record, 'approved').findLast((approval) => approval.reworded) ?? {};
  const { claims } = files ? readClaims(item.testsList()) : { claims: [] };
  const open = reworded.filter((id) => !claims.some(({ ids, mark }) => mark && mark !== 'kept' && ids.includes(id)));
  if (!files || open.length === 0 || standingSeal(item.record)) return [];
  const paths = item.diff().changes.map(({ path }) => path);
  if (diffSince(item, files, paths).length > 0) return [];
  const fix = `Change its test and the code. If both say the new words already, write "- ${open[0]} reworded: TEST" in ${item.folder}/${TESTS_LIST}.`;
  return [todo('edit', 'rewording-unbuilt', placeIn(item), `${list(open)} changed after the code was written.`, fix)];
}
