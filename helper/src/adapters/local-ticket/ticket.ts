import { NO_LINT, unformatted } from '../../core/documents/directives.ts';
import { describeEntry, whoOf } from '../../core/process/history.ts';
import { titleOf, type Item } from '../../core/process/item.ts';
import { TICKET } from '../../core/process/layout.ts';
import { isDecision, type Entry } from '../../core/process/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { blocks, code, plain, quote } from '../../core/text/markdown.ts';
import { writeMarkdown } from '../../repo/files/renderings.ts';
import { itemPath } from '../../repo/store/workspace.ts';

function post(entry: Entry): string | undefined {
  const told = describeEntry(entry);
  if (!told) return undefined;
  const who = isDecision(entry) ? plain(whoOf(entry)) : 'the-loop';
  const heading = `## ${entry.at.slice(0, 16).replace('T', ' ')} UTC · ${who}`;
  if (entry.type === 'brief') return blocks(heading, entry.text);
  return blocks(heading, plain(told.what), told.words && quote(told.words));
}

/** `ticket.md`: the record as a thread, for a repository with no tracker. */
function renderTicket(item: Item): string {
  const notice = `The ticket of ${code(item.id)}, written from \`record.jsonl\`. Edits here decide nothing and are overwritten.`;
  const thread = blocks(notice, item.record.flatMap((entry) => post(entry) ?? []).join('\n\n'));
  return `${blocks(`# ${plain(titleOf(item))}`, NO_LINT, unformatted(thread))}\n`;
}

/** Every item has this file, also when its ticket is an issue. */
export function writeTicket(workspace: Workspace, item: Item): void {
  writeMarkdown(itemPath(workspace, item.id, TICKET), renderTicket(item));
}
