import { errorsIn, saysUnwritten, todo, type Finding } from '../../documents/finding.ts';
import { sha256 } from '../../hash.ts';
import type { Node } from '../graph/graph.ts';
import { importOf } from '../handoff.ts';
import { documentsOf } from '../item.ts';
import { startOf } from '../record/record.ts';
import { placeIn, type Item } from '../snapshot.ts';

/**
 * Hashes the whole text. Unlike the document's digest, it changes with a note under `Review comments`, which shows that
 * someone has been through the document.
 */
export function textKey(text: string): string {
  return sha256(text.replace(/\r\n?/g, '\n'));
}

/** The import that is still due, and the command that makes it. */
export function dueImport(item: Item): { command: string; finding: Finding } | undefined {
  const { source, page } = startOf(item.record)?.handoff ?? {};
  if (!source || importOf(item)) return undefined;
  const from = /^https?:\/\/[\w./#:-]+$/.test(source) ? source : 'FILE';
  const command = `the-loop handoff import ${from} --id ${item.id}${page ? ' --artifact PAGE.html' : ''}`;
  const fix = page
    ? `Save the HTML of ${page} outside the repository, and run: ${command}. If the page is gone, give --no-artifact instead, and its documents are written anew.`
    : `Run: ${command}`;
  const message = `The handoff ${source} is not imported yet.`;
  return { command, finding: todo('run', 'handoff-unimported', placeIn(item), message, fix) };
}

export function handoffImported(item: Item): Finding[] {
  const due = dueImport(item);
  return due ? [due.finding] : [];
}

/**
 * Explains why the item is at this node although its document was handed off. The finding lasts until the document
 * changes.
 */
export function handoffFindings(item: Item, node: Node, ofDocument: readonly Finding[]): Finding[] {
  const imported = importOf(item);
  const [document] = documentsOf(item, node);
  const { name, key } = imported?.partial ?? {};
  const fault = imported?.faults.find((each) => each.node === node.id);
  if (!fault) {
    if (!document || document.name !== name || textKey(document.text) !== key) return [];
    const fix = 'Carry on from it with the person, and add what you settle. Do not draft it again.';
    return [todo('edit', 'handoff-partial', placeIn(item, name), `The handoff brought a partial ${name}.`, fix)];
  }
  const isAsItCame = document !== undefined && textKey(document.text) === fault.key;
  const errors = errorsIn(ofDocument);
  const [holds, fix] = {
    missing: [errors.some(saysUnwritten), 'Ask the person whether they still have it; if not, write it.'] as const,
    altered: [
      isAsItCame,
      'Go through it with the person and mend it; do not draft it again. If it is right as it is, say so under "## Review comments".',
    ] as const,
    incomplete: [isAsItCame && errors.length > 0, 'Mend the other findings, and keep the rest as it is.'] as const,
  }[fault.kind];
  const message = `The handoff is demoted to ${node.id}: ${fault.name} ${fault.reason}.`;
  return holds ? [todo('edit', 'handoff-demoted', placeIn(item, fault.name), message, fix)] : [];
}
