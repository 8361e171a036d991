import { approvedInChat, describeImport, importOf } from '../../../core/process/handoff.ts';
import type { Item } from '../../../core/process/item.ts';
import { blocks, code, plain, quote } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';

/** What the selection ratifies besides the lane. */
export function handoffBrief(item: Item, skip: readonly string[]): string | undefined {
  const imported = importOf(item);
  if (!imported) return undefined;
  const approved = approvedInChat(item).map(({ name }) => name);
  const others = imported.carried.filter((name) => !approved.includes(name));
  return blocks(
    plain(describeImport(imported)),
    approved.length > 0 &&
      `The handoff says that you approved ${list(approved.map((name) => code(`${item.folder}/${name}`)))} in the chat. Choosing a lane ratifies that, and records your approval of the text as it was handed off.`,
    approved.length > 0 && imported.confirmation && quote(imported.confirmation.slice(0, 500)),
    others.length > 0 && `Still to be approved at a gate: ${list(others)}.`,
    skip.length > 0 && `The proposal skips ${list(skip)}: the next gate locks those documents too.`,
  );
}
