import { todo, warning, type Finding } from '../documents/finding.ts';
import { blocks, fenced } from '../text/markdown.ts';
import { list } from '../text/words.ts';
import { latest, startOf, type Entry, type Followed } from './record/record.ts';
import { placeIn, type Snapshot } from './snapshot.ts';

/** Whether the item builds on another, or once did. */
export function hasHadParent(record: readonly Entry[]): boolean {
  return Boolean(startOf(record)?.after ?? latest(record, 'parent-changed'));
}

export function waitsForParent(item: Snapshot): boolean {
  return (item.parent()?.state ?? 'landed') !== 'landed';
}

/** The branch that the item's pull request goes into, so that it shows only the item's own change. */
export function pullRequestBase(item: Snapshot): string {
  return (waitsForParent(item) ? item.parent()?.branch : startOf(item.record)?.baseBranch) ?? '';
}

/** The git command that makes this move. */
export function followCommand({ commit, from }: Followed): string {
  const to = commit.slice(0, 12);
  return from ? `git rebase --autostash --onto ${to} ${from.slice(0, 12)}` : `git merge --autostash --no-edit ${to}`;
}

/** A finding that is told, and holds nothing up. */
export function asWarning({ code, file, line, message, fix }: Finding): Finding {
  return warning(code, { file, line }, message, fix);
}

/** What keeps the item from landing, as far as its parent goes. */
export function parentFindings(item: Snapshot): Finding[] {
  const [parent, at] = [item.parent(), placeIn(item)];
  const { id, branch } = parent ?? {};
  const alone = `To go on without it, a person types ${item.slash('work-on')} ${item.id} --no-after`;
  switch (parent?.state) {
    case 'open': {
      const message = `${item.id} builds on ${id}, which must land first.`;
      return [todo('wait', 'parent-unlanded', at, message, `To go on with that one: ${item.slash('work-on')} ${id}`)];
    }
    case 'abandoned': {
      const fix = `Resume it with ${item.slash('work-on')} ${id}. ${alone}`;
      return [todo('ask', 'parent-abandoned', at, `${item.id} builds on ${id}, which was abandoned.`, fix)];
    }
    case 'missing': {
      const message = `${item.id} builds on ${id}, which has not landed in this clone, and whose branch ${branch} is not here.`;
      const fix = `Fetch it, or restore it: git branch ${branch} ${item.diff().base.slice(0, 10)}. ${alone}`;
      return [todo('ask', 'parent-missing', at, message, fix)];
    }
    default: {
      const message = `${item.id} has yet to follow ${startOf(item.record)?.baseBranch}.`;
      return item.isOffItsBase() ? [todo('advance', 'unfollowed', at, message, 'Run: the-loop advance')] : [];
    }
  }
}

/** What a planned item was opened for, since the session that works on it may not have heard the request. */
export function plannedRequest({ id, record }: Snapshot): string | undefined {
  const planned = latest(record, 'planned');
  if (!planned) return undefined;
  const { items, part, request } = planned;
  return blocks(
    '# The request',
    `This item is part ${items.indexOf(id) + 1} of a plan: ${list(items, items.length)}. Do only its own part:`,
    fenced(part),
    request && `The whole request was:\n\n${fenced(request)}`,
  );
}
