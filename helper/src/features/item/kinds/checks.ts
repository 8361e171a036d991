import { todo, toRun, type Finding } from '../../../core/documents/finding.ts';
import { openingCommand, type ChildItem } from '../../../core/process/child-items.ts';
import { placeIn, type Checks, type Item } from '../../../core/process/snapshot.ts';

function judgeChildItem({ id }: Item, { repository, state, folder, detail }: ChildItem): Finding[] {
  const at = { file: folder, line: 1 };
  const open = openingCommand(id, repository);
  switch (state) {
    case 'done':
      return [];
    case 'no-checkout': {
      const fix = `Clone it beside this repository, or run: ${open} --checkout PATH`;
      return [todo('ask', 'repository-missing', at, `No checkout of ${repository} was found.`, fix)];
    }
    case 'unstarted':
      return [toRun(open, 'repository-unstarted', at, `Work on ${repository} has not been started.`)];
    case 'unreadable': {
      const message = `The work on ${repository} cannot be read. ${detail}`;
      return [todo('ask', 'repository-unreadable', at, message, 'Mend it, or restore its folder from git.')];
    }
    case 'working':
    case 'waiting': {
      const remedy = state === 'working' ? 'advance' : 'wait';
      return [todo(remedy, 'repository-open', at, `${repository} is at ${detail}.`, 'Run: the-loop advance')];
    }
  }
}

/** A repository that was declared and never started is waited for like the others. */
function repositoriesDone(item: Item): Finding[] {
  return item.childItems().flatMap((child) => judgeChildItem(item, child));
}

function parentAgreed(item: Item): Finding[] {
  if (item.outer?.isAgreed) return [];
  const message = `${item.id} is at ${item.outer?.node}, and its plan is not agreed yet.`;
  return [todo('wait', 'outer-open', placeIn(item), message, "Run the-loop advance in the item's own repository.")];
}

export const REPOSITORY_CHECKS: Checks = {
  'repositories-done': repositoriesDone,
  'outer-agreed': parentAgreed,
};
