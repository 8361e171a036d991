import { NO_LINT, unformatted } from '../../core/documents/directives.ts';
import { titleOf } from '../../core/process/item.ts';
import { TICKET } from '../../core/process/layout.ts';
import { describeEntry, whoOf } from '../../core/process/record/history.ts';
import { isDecision, type Entry } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { blocks, plain, quoteInList } from '../../core/text/markdown.ts';
import { writeMarkdown } from '../../repo/files/renderings.ts';

function post(entry: Entry): string | undefined {
  const told = describeEntry(entry);
  if (!told || entry.type === 'brief') return undefined;
  const who = isDecision(entry) ? plain(whoOf(entry)) : 'the-loop';
  const line = `- ${entry.at.slice(0, 16).replace('T', ' ')} UTC · ${who}: ${plain(told.what)}`;
  return told.words ? `${line}\n${quoteInList(told.words)}` : line;
}

/** `ticket.md`: the record as a list, and the brief that waits for an answer. The record has the earlier briefs. */
function renderTicket(item: Item): string {
  const { record } = item;
  const last = record.findLast((entry) => entry.type === 'brief' || entry.type === 'proposed' || isDecision(entry));
  const notice = '<!-- Written by the-loop from record.jsonl. Edits here decide nothing, and are overwritten. -->';
  const thread = blocks(
    record.flatMap((entry) => post(entry) ?? []).join('\n'),
    last?.type === 'brief' && blocks('## Waiting for you', last.text),
  );
  return `${blocks(`# ${plain(titleOf(item))}`, `${notice} ${NO_LINT}`, unformatted(thread))}\n`;
}

/** Every item has this file, also when its ticket is an issue. */
export function writeTicket(workspace: Workspace, item: Item): void {
  writeMarkdown(workspace, item.id, TICKET, renderTicket(item));
}
