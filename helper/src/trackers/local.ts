import { titleOf, type Item } from '../process/item.ts';
import { blocks, code, plain, quote } from '../process/markdown.ts';
import { isDecision, type Entry } from '../process/record.ts';
import { describeEntry } from '../process/history.ts';

function post(entry: Entry): string | undefined {
  const told = describeEntry(entry);
  if (!told) return undefined;
  const who = isDecision(entry) ? `${plain(entry.by)} (${entry.route})` : 'the-loop';
  const heading = `## ${entry.at.slice(0, 16).replace('T', ' ')} UTC · ${who}`;
  if (entry.type === 'brief') return blocks(heading, entry.text);
  return blocks(heading, plain(told.what), told.words && quote(told.words));
}

/** `ticket.md`: the record as a thread, for a repository with no tracker. */
export function renderTicket(item: Item): string {
  const notice = `The ticket of ${code(item.id)}, written from \`record.jsonl\`. Edits here decide nothing and are overwritten.`;
  return `${blocks(`# ${plain(titleOf(item))}`, notice, item.record.flatMap((entry) => post(entry) ?? []).join('\n\n'))}\n`;
}
