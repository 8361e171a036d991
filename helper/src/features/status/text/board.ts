import { groupBy } from '../../../core/group-by.ts';
import { MERGED_EARLY } from '../../../core/process/evaluate.ts';
import { blocks } from '../../../core/text/markdown.ts';
import { count, list } from '../../../core/text/words.ts';
import { slash } from '../../../repo/ports.ts';
import type { Style } from '../../../terminal/style.ts';
import { headerOf, resultCell, tableText } from '../../../terminal/table.ts';
import { paragraph, printable } from '../../../terminal/wrap.ts';
import { isFinished, type BoardItem } from '../turns.ts';
import { progressOf } from './status.ts';

/** Finished items are only counted. */
function finishedLine(finished: readonly BoardItem[]): string {
  const words: Record<string, string> = { complete: 'landed', history: 'with no record' };
  const tally = [...new Set(finished.map(({ state }) => state))].map(
    (state) => `${finished.filter((item) => item.state === state).length} ${words[state] ?? state}`,
  );
  return tally.length > 0 ? `${count(finished.length, 'finished item')}: ${list(tally)}.` : '';
}

function fateLine({ workItem, state, next, isUnapproved }: BoardItem): string[] {
  if (isUnapproved) return [`${workItem}: It was ${MERGED_EARLY}.`];
  return state === 'reverted' || state === 'deleted' ? [`${workItem}: ${next}`] : [];
}

/** Each item stands below the one that it builds on. Records from other branches could form a cycle, which comes last. */
function inLandingOrder(items: readonly BoardItem[]): BoardItem[] {
  const ids = new Set(items.map(({ workItem }) => workItem));
  const children = groupBy(items, ({ after }) => (after !== null && ids.has(after) ? after : ''));
  const below = (id: string): BoardItem[] => children.get(id)?.flatMap((item) => [item, ...below(item.workItem)]) ?? [];
  return [...new Set([...below(''), ...items])];
}

export function boardText(all: readonly BoardItem[], style: Style, isOnlyOpen: boolean): string {
  const items = inLandingOrder(all.filter((item) => !isFinished(item)));
  const room = { width: style.width, ids: items.map(({ workItem }) => workItem) };
  const start = `Start one with ${slash('work-on')} TITLE (in a shell: the-loop start TITLE).`;
  const none = `${all.length > 0 || isOnlyOpen ? 'No item is open.' : 'No item yet.'} ${start}`;
  const rows = items.map((item) => [
    item.workItem,
    resultCell(item.state, style),
    item.owner ?? '',
    item.currentNode === null ? '' : progressOf(item),
    item.currentNode ?? '',
    item.next,
  ]);
  const warnings = items.flatMap(({ workItem, overlaps }) =>
    overlaps.map(({ workItem: other, capability, requirement }) =>
      printable(`!! ${[workItem, other].sort().join(' and ')} both change "${requirement}" of ${capability}.`),
    ),
  );
  return blocks(
    tableText({ header: headerOf(['Item', 'State', 'Who', 'Phase', 'At', 'Next'], style), rows }, room) ||
      paragraph(none, room),
    paragraph(finishedLine(all.filter(isFinished)), room),
    all
      .flatMap(fateLine)
      .map((line) => style.yellow(paragraph(printable(line), room)))
      .join('\n'),
    [...new Set(warnings)].map((line) => style.yellow(paragraph(line, room))).join('\n'),
  );
}
